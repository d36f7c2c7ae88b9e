import type { Scope } from "../call/call.js";
import { bind } from "../call/pipeline.js";
import { unknownIn } from "../call/resolve.js";
import { ToolError } from "../errors/tool-error.js";
import { fileTooLarge } from "../results/fit-result.js";
import { surfaceOf } from "../surface/create-surface.js";
import type { QualifiedTool } from "../surface/surface.js";
import { check } from "./check.js";
import { offeredIn, sessionOf, toolIn, visitOf } from "./session.js";
import type { OpenToolbox } from "./toolbox.js";

/** Opening costs the same for any number of tools, since each is bound when it is asked for. */
export function openToolbox(scope: Scope): OpenToolbox {
  const { settings, catalog, opened } = scope;
  const bound = new Map<string, QualifiedTool>();

  const resolve = (name: string): QualifiedTool => {
    const tool = toolIn(scope, name);
    if (!tool) throw unknownIn(scope, name);
    if (!bound.has(name)) bound.set(name, bind(scope, tool));
    return bound.get(name) as QualifiedTool;
  };
  const bindAll = (tools: readonly QualifiedTool[]) =>
    tools.map(({ qualifiedName }) => resolve(qualifiedName));

  let tools: readonly QualifiedTool[] | undefined;
  let offered: readonly QualifiedTool[] | undefined;
  const toolbox: OpenToolbox = {
    user: opened.user,
    get tools() {
      return (tools ??= Object.freeze(bindAll(catalog.surface.tools)));
    },
    get offered() {
      return (offered ??= Object.freeze(bindAll(offeredIn(scope))));
    },
    resolve,
    check: (name, args = {}) => check(scope, name, args),
    select: (selection) => surfaceOf(bindAll(catalog.surface.select(selection).tools)),
    search: (query, options) =>
      bindAll(catalog.surface.search(query, { limit: options?.limit ?? settings.search?.limit })),
    file: (reference) => settings.resultsOf(opened).file(reference),
    async keep(file) {
      if (file.size > settings.maxFileBytes)
        throw new ToolError(`${fileTooLarge(file.size, settings.maxFileBytes)}.`);
      const bytes = new Uint8Array(await file.arrayBuffer());
      return settings.resultsOf(opened).keepFile({ name: file.name, type: file.type }, bytes);
    },
    async session({ context = opened.context, signal, host }, runtime) {
      const call = { context, signal, host };
      return sessionOf(scope, () => toolbox, await visitOf(settings, call, runtime), call, runtime);
    },
  };
  return Object.freeze(toolbox);
}
