import { ToolError } from "../errors/tool-error.js";
import { splitName } from "../names/grammar.js";
import { unknownTool } from "../surface/unknown-tool.js";
import { defineTool } from "../tools/define-tool.js";
import type { CallRecord } from "./call-record.js";
import { type Entry, NO_PRESETS } from "../catalog/catalog.js";
import { CALL_NAME, ownNames, ownTool } from "./own-tools.js";
import type { Session } from "./session.js";

export interface Target {
  readonly entry: Entry;
  readonly args: unknown;
  /** False for the toolbox's own tools, which layers and rules do not see. */
  readonly judged: boolean;
}

function own(tool: Entry["tool"], args: unknown): Target {
  return { entry: { tool, shown: tool, presets: NO_PRESETS }, args, judged: false };
}

/** A sign-in that has worked is gone from its pack by the time that the run resumes. */
function signedIn(pack: string): Target {
  const tool = defineTool({
    name: "sign_in",
    description: "Signs in.",
    input: {},
    readOnly: true,
    execute: () => `Signed in. The tools of ${pack} can be used now.`,
  });
  return own({ ...tool, pack, qualifiedName: `${pack}__sign_in`, label: `${pack} · sign in` }, {});
}

/** The answer to a name that this user lacks. A pack that waits for a sign-in may well have it afterwards. */
export function unknownIn(session: Session, name: string): ToolError {
  const { catalog } = session;
  const prefix = `${splitName(name)?.pack}__`;
  const signIn = `${prefix}sign_in`;
  // A pack that only lacks a scope offers a sign-in too, beside its tools.
  const isListed = () => catalog.names().some((each) => each !== signIn && each.startsWith(prefix));
  if (!catalog.entry(signIn)?.tool.origin?.signIn || isListed())
    return unknownTool(name, [...ownNames(session), ...catalog.names()]);
  return new ToolError(`this pack has no tools until the user has signed in. Call ${signIn} first.`, {
    code: "unknown_tool",
    suggestions: [signIn],
  });
}

/** The tool that a call is for, among this user's. For `tools__call`, that is the tool inside. */
export async function resolveCall(
  session: Session,
  name: string,
  args: unknown,
  record: CallRecord,
): Promise<Target> {
  const { catalog } = session;
  const entry = catalog.entry(name);
  const pack = splitName(name)?.pack ?? "";
  if (record.wasSignIn && name !== CALL_NAME && !entry?.tool.origin?.signIn && catalog.hasPack(pack))
    return signedIn(pack);
  if (entry) return { entry, args, judged: true };

  const names = ownNames(session);
  if (!names.includes(name)) throw unknownIn(session, name);
  const tool = ownTool(session, name);
  if (name !== CALL_NAME) return own(tool, args);

  const inner = (await tool.parser?.parse(args, { repair: true }))?.args as { name: string; args?: unknown };
  if (names.includes(inner.name))
    throw new ToolError(`call ${inner.name} directly.`, { code: "invalid_input" });
  return resolveCall(session, inner.name, inner.args ?? {}, record);
}
