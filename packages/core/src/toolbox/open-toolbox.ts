import { throwIfAny } from "../errors/declaration-error.js";
import { ToolError } from "../errors/tool-error.js";
import { splitName } from "../names/grammar.js";
import { labelFor } from "../names/label.js";
import { fileTooLarge } from "../results/fit-result.js";
import { surfaceOf } from "../surface/create-surface.js";
import type { QualifiedTool } from "../surface/surface.js";
import { NO_SCOPES } from "../tools/tool.js";
import { needsPolicy } from "./option-issues.js";
import { ownNames, ownTool } from "./own-tools.js";
import { bind, runCall } from "./pipeline.js";
import { unknownIn } from "./resolve-call.js";
import type { Session } from "./session.js";
import type { OpenToolbox } from "./toolbox.js";

/** The surface of one session. Opening costs the same for any number of tools, since each is bound when asked for. */
export function openToolbox(session: Session): OpenToolbox {
  const { settings, catalog, opened, loads } = session;
  const own = ownNames(session);
  const bound = new Map<string, QualifiedTool>();
  const has = (name: string) => catalog.entry(name) !== undefined || own.includes(name);
  const names = () => [...own, ...catalog.names()];

  const resolve = (name: string): QualifiedTool => {
    if (!has(name)) throw unknownIn(session, name);
    if (!bound.has(name))
      bound.set(name, bind(session, catalog.entry(name)?.shown ?? ownTool(session, name)));
    return bound.get(name) as QualifiedTool;
  };
  const bindAll = (tools: readonly QualifiedTool[]) =>
    tools.map(({ qualifiedName }) => resolve(qualifiedName));

  const absent = (name: string): QualifiedTool => ({
    name: splitName(name)?.tool ?? name,
    pack: splitName(name)?.pack ?? "",
    qualifiedName: name,
    label: labelFor(name),
    title: undefined,
    description: name,
    provider: undefined,
    baseUrl: undefined,
    readOnly: false,
    scopes: NO_SCOPES,
    inputSchema: { type: "object" },
    origin: { toolbox: true },
    call: (args, call) => runCall(session, name, args, call),
  });

  let tools: readonly QualifiedTool[] | undefined;
  let offered: readonly QualifiedTool[] | undefined;
  const toolbox: OpenToolbox = {
    user: opened.user,
    get tools() {
      return (tools ??= Object.freeze(bindAll(catalog.surface.tools)));
    },
    get offered() {
      if (!settings.search) return (offered ??= Object.freeze([...toolbox.tools, ...own.map(resolve)]));
      if (!loads)
        throwIfAny(needsPolicy(settings.options, "Outside packMiddleware a search dispatches, and that"));
      return (offered ??= Object.freeze([...own.map(resolve), ...bindAll(catalog.alwaysVisible)]));
    },
    resolve,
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
    forAdapters: { has, names, absent },
  };
  return Object.freeze(toolbox);
}
