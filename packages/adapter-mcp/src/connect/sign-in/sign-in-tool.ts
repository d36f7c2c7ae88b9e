import { type CallOptions, type Pack, type Tool, ToolError, definePack, defineTool } from "@namepack/core";
import { SignInError } from "@namepack/http/internal";
import { checkUser } from "../calls/adoptable.js";
import { SIGN_IN } from "../calls/call-error.js";

export interface SignInTarget {
  readonly title: string;
  readonly user: string | undefined;
  /** Whether the server has refused the connection for want of a sign-in. It asks nobody. */
  readonly isSignedOut: () => boolean;
  /** Looks anew whether a sign-in, or a further scope, is needed. */
  readonly isNeeded: () => Promise<boolean>;
  readonly start: (call: CallOptions) => Promise<URL>;
}

function refusal(message: string): ToolError {
  return new ToolError(message, { code: "unauthorized" });
}

async function addressFor(target: SignInTarget, call: CallOptions): Promise<URL | undefined> {
  checkUser(target.user, call.user);
  if (!(await target.isNeeded())) return undefined;
  return target.start(call).catch((error: unknown) => {
    throw error instanceof SignInError ? refusal(error.message) : error;
  });
}

/** What a model calls while a server's own tools cannot be listed. The toolbox pauses before it runs, so it only reports. */
export function signInTool(target: SignInTarget): Tool {
  const { title } = target;
  return defineTool({
    name: SIGN_IN,
    title: "Sign in",
    description: `Asks the user to sign in to ${title}, or to grant it more access. Its tools can be used after that.`,
    input: { type: "object", properties: {} },
    readOnly: true,
    origin: { signIn: true },
    connection: { signIn: (call) => addressFor(target, call) },
    async execute(_input, call) {
      checkUser(target.user, call.user);
      if (!(await target.isNeeded()))
        return `The user is signed in to ${title}, and its tools can be used now.`;
      throw refusal(
        `this run cannot pause for a sign-in. Ask the user to sign in to ${title} in the application, which gets the address from startSignIn.`,
      );
    },
  });
}

const pausing = new WeakMap<Pack, Pack>();

/** The same pack, whose tools pause for a sign-in when a call finds that the grant has ended. */
export function withSignIn(pack: Pack, target: SignInTarget): Pack {
  if (pack.tools.every(({ origin }) => origin?.signIn)) return pack;
  let result = pausing.get(pack);
  if (!result) {
    const signIn = async (call: CallOptions) => (target.isSignedOut() ? addressFor(target, call) : undefined);
    const tools = pack.tools.map((tool) => ({ ...tool, connection: { signIn, ...tool.connection } }));
    pausing.set(pack, (result = definePack({ ...pack, tools })));
  }
  return result;
}
