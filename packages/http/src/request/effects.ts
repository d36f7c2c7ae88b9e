import { ToolError } from "@namepack/core";

/** What one execution's writes may have done so far. */
export interface Effects {
  /** Attempts that are under way, or that ended without showing whether they were carried out. */
  inDoubt: number;
  /** Whether a write was answered as a success. */
  written: boolean;
  /** Requests of any kind that have not ended, or that the time-out cut off. */
  unfinished: number;
}

export function noEffects(): Effects {
  return { inDoubt: 0, written: false, unfinished: 0 };
}

/** An error of any other class is left alone: it may be a framework's signal, and its effect counts as unknown. */
function withEffect(error: unknown, effect: ToolError["effect"]): unknown {
  if (!ToolError.isInstance(error) || error.effect === effect) return error;
  const { message, code, status, cause, suggestions, origin } = error;
  return new ToolError(message, { code, status, cause, suggestions, origin, effect });
}

/** A request's error, with the effect of the whole execution: an earlier write may have gone through. */
export function requestFailure(error: unknown, { inDoubt, written }: Effects): unknown {
  return withEffect(error, inDoubt > 0 || written ? "unknown" : "none");
}

/**
 * An execution's error. One that the tool's own code threw stands unless a write is in doubt, since it is
 * the tool's reading of the answers. So does a time-out in that code, which may do more than send requests.
 */
export function executionFailure(error: unknown, effects: Effects): unknown {
  const cutOff = effects.unfinished > 0 && ToolError.isInstance(error) && error.code === "timeout";
  return cutOff || effects.inDoubt > 0 ? requestFailure(error, effects) : error;
}
