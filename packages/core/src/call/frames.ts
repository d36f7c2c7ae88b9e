import type { ScriptTools } from "../code/script-calls.js";
import type { CallOptions } from "../tools/call-options.js";
import type { Host } from "../tools/host.js";
import type { Trail } from "./call.js";
import type { Runtime } from "./runtime.js";
import type { ToolCall } from "./session.js";

/**
 * The call in which a tool is running. A toolbox's tool can be called like any other, through `tool.call`: by a
 * wrapper, from a selection, or by another tool. It finds the run again by the `host` that it is handed.
 */
export interface Frame {
  readonly runtime: Runtime;
  readonly request: ToolCall;
  readonly trail: Trail;
  /** The id of its record, if it has one. */
  readonly id?: string;
  readonly scriptTools?: () => ScriptTools;
}

const frames = new WeakMap<Host, Frame>();

export function hostIn(frame: Frame, host: Host): Host {
  frames.set(host, frame);
  return host;
}

export function frameOf({ host }: CallOptions): Frame | undefined {
  return host && frames.get(host);
}
