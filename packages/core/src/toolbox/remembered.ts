import type { QualifiedTool } from "../surface/surface.js";
import { digest } from "../tools/digest.js";
import type { CallOptions } from "../tools/tool.js";
import { failureIssue } from "../errors/report.js";
import type { Settings } from "./settings.js";

/** An approval is remembered for a thread, so a call that has none remembers nothing. */
function keyOf({ qualifiedName, packId }: QualifiedTool, { host, user }: CallOptions): string | undefined {
  return host?.thread === undefined
    ? undefined
    : `namepack/1/remember/${digest(host.thread, user, packId, qualifiedName)}`;
}

export async function isRemembered(
  settings: Settings,
  tool: QualifiedTool,
  call: CallOptions,
): Promise<boolean> {
  const key = keyOf(tool, call);
  try {
    return key !== undefined && Boolean((await settings.recordsOf(call).mget([key]))[0]);
  } catch (error) {
    settings.report(
      failureIssue("store_failed", "store", "The store could not be read, so a person is asked", error),
    );
    return false;
  }
}

export async function remember(settings: Settings, tool: QualifiedTool, call: CallOptions): Promise<void> {
  const key = keyOf(tool, call);
  try {
    if (key !== undefined) await settings.recordsOf(call).mset([[key, new TextEncoder().encode("1")]]);
  } catch (error) {
    settings.report(failureIssue("store_failed", "store", "The store could not remember an approval", error));
  }
}
