import type { QualifiedTool } from "../surface/surface.js";
import type { Preview } from "../tools/preview.js";

export type Verdict = "allow" | "ask" | "deny";

/** A verdict with its reason, which the approver, the model that is refused and the audit log can read. */
export interface Judgement {
  readonly verdict: Verdict;
  readonly reason?: string;
}

/** `"user"`, or the qualified name of a tool. A tool of no toolbox has the name that the model called it by. */
export type TextSource = "user" | (string & {});

/** What a rule judges. */
export interface RuleCall<Input = Record<string, unknown>, Context = unknown> {
  readonly tool: QualifiedTool;
  /** Exactly what will run: repaired, validated, with defaults and presets. */
  readonly input: Input;
  /** The names of the arguments in `input` that a preset gave, and not the model. */
  readonly presets?: readonly string[];
  readonly context: Context;
  readonly user: string | undefined;
  /** What the call will do. It is made once, is `{}` for a tool that has none, and rejects if making it fails. */
  readonly preview: () => Promise<Preview>;
  /** `"user"` if the person typed `text`, else the first tool whose result held it, else nothing. */
  readonly sourceOf: (text: string) => TextSource | undefined;
}

/** A verdict, or a function that gives one for each call. */
export type Rule<Input = Record<string, unknown>, Context = unknown> =
  | Verdict
  | { judge(call: RuleCall<Input, Context>): Verdict | Judgement | Promise<Verdict | Judgement> }["judge"];

type PackOf<Name> = Name extends `${infer Key}__${string}` ? Key : never;

/** The keys of a policy that can match nothing: they have no `*`, and are no tool of a pack whose tools are all known. */
type Mistyped<Keys extends string, Inputs, AllKnown> = string extends Keys
  ? never
  : Extract<
      Exclude<Keys, keyof Inputs | `${string}*${string}`>,
      AllKnown extends true ? string : `${PackOf<keyof Inputs>}__${string}`
    >;

/** A type that no options have, and that spells out the mistyped key, if a policy has one. */
export type KnownKeys<Keys extends string, Inputs, AllKnown> = [Mistyped<Keys, Inputs, AllKnown>] extends [
  never,
]
  ? unknown
  : { readonly [Key in Mistyped<Keys, Inputs, AllKnown> as `policy: no tool is named ${Key}`]: never };

/** Rules by pattern. Under the exact name of a static source's tool, `input` has that tool's type. */
export type Policy<Inputs = unknown, Context = unknown> = {
  readonly [Name in keyof Inputs]?: Rule<Inputs[Name], Context>;
} & Readonly<Record<string, Rule<Record<string, unknown>, Context>>>;
