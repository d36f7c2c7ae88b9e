import { type CallOptions, ToolError } from "@namepack/core";
import { throwIfAny, unknownOptions } from "@namepack/core/internal";
import type { PerCall } from "@namepack/http";
import { valueFor } from "@namepack/http/internal";

export interface PackRules {
  readonly defaultKey: string;
  /** The options that say whose account it is. */
  readonly account: readonly string[];
  /** Every other option, but `key`. */
  readonly others: readonly string[];
}

/** Where one pack's secrets come from: its options or the environment, never some of each. */
export interface Settings {
  readonly fromEnvironment: boolean;
  /** The value for this call, trimmed, or `undefined` if there is none. */
  readonly find: (option: string, variable: string, call: CallOptions) => Promise<string | undefined>;
  /** The same, but no value is an `unauthorized` error. */
  readonly need: (option: string, variable: string, call: CallOptions) => Promise<string>;
  /** The error for a missing value, which names the option and the variable. */
  readonly missing: (option: string, variable: string) => ToolError;
}

/**
 * One account's secret must never serve another. So the environment is read only under the default key,
 * and only if no account option is present, even as `undefined`. For the same reason an unknown option
 * is a `DeclarationError`: a misspelt `apiKey` would fall back to the environment.
 */
export function packSettings(options: object, { defaultKey, account, others }: PackRules): Settings {
  const known = ["key", ...account, ...others];
  if (typeof options !== "object" || options === null || Array.isArray(options)) {
    const message = `${defaultKey}: give the options by name, as { ${account[0]}: … }.`;
    throwIfAny([{ code: "unsupported", name: defaultKey, message }]);
  }
  throwIfAny(unknownOptions(options, known));
  const given = options as Record<string, PerCall<string> | undefined>;
  const values = new Map(
    account.filter((option) => option in given).map((option) => [option, given[option]]),
  );
  const fromEnvironment = (given.key ?? defaultKey) === defaultKey && values.size === 0;

  const find: Settings["find"] = async (option, variable, call) => {
    const value = fromEnvironment ? process.env[variable] : await valueFor(values.get(option), call);
    return (typeof value === "string" && value.trim()) || undefined;
  };
  const missing: Settings["missing"] = (option, variable) => {
    const message = fromEnvironment
      ? `this pack is not set up. Give it the option \`${option}\`, or set ${variable}.`
      : `the option \`${option}\` has no value for this call. ${variable} is not read by a pack that has a key or account options of its own.`;
    return new ToolError(message, { code: "unauthorized" });
  };
  const need: Settings["need"] = async (option, variable, call) => {
    const value = await find(option, variable, call);
    if (value === undefined) throw missing(option, variable);
    return value;
  };
  return { fromEnvironment, find, need, missing };
}
