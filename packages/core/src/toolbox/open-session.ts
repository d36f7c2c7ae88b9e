import { plainSession } from "../call/plain-session.js";
import type { Runtime } from "../call/runtime.js";
import type { Session } from "../call/session.js";
import { DeclarationError } from "../errors/declaration-error.js";
import { createSurface } from "../surface/create-surface.js";
import type { QualifiedTool, Surface, ToolSource } from "../surface/surface.js";
import type { CallOptions } from "../tools/tool.js";
import { type Toolbox, isOpenToolbox, isToolbox } from "./toolbox.js";

const sessions = new WeakMap<Surface, Session>();

/** The session of any source. Given a surface or a toolbox, its cost does not grow with the number of tools. */
export async function openSession(
  source: ToolSource | Toolbox,
  call: CallOptions = {},
  runtime: Runtime = {},
): Promise<Session> {
  if (isToolbox(source) || isOpenToolbox(source)) return source.session(call, runtime);
  const surface = createSurface(source);
  if (!sessions.has(surface)) sessions.set(surface, plainSession(surface));
  return sessions.get(surface) as Session;
}

/** What a model is shown of a source at the start, for an adapter that lists its tools before any run. */
export function offeredTools(source: ToolSource | Toolbox): readonly QualifiedTool[] {
  if (!isToolbox(source)) return isOpenToolbox(source) ? source.offered : createSurface(source).tools;
  const offered = source.declared.offered();
  if (offered) return offered;
  const message =
    "This toolbox has a function among its sources, so its tools depend on the user. Use packMiddleware(toolbox), or pass await toolbox.open({ context }).";
  throw new DeclarationError([{ code: "unsupported", name: "", message }]);
}
