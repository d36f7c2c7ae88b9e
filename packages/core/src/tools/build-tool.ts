import type { DeclarationIssue } from "../errors/declaration-error.js";
import { quote } from "../errors/quote.js";
import { nameInWords } from "../names/label.js";
import { compileInput } from "../schema/compile-input.js";
import type { JsonSchema } from "../schema/json-schema.js";
import type { SchemaFault } from "../schema/normalise.js";
import { createParser } from "../schema/parser.js";
import { type DeferredInput, deferredReader } from "./deferred-input.js";
import type { Preview } from "./preview.js";
import { type Execute, runTool } from "./run-tool.js";
import {
  type CallOptions,
  type Connection,
  NO_SCOPES,
  type Tool,
  type ToolOrigin,
  type Unfrozen,
  copyTraits,
  deferSchema,
} from "./tool.js";

/** What a declared tool and an adopted one have in common. */
export interface ToolTraits<Input = unknown> {
  readonly title?: string;
  /** True only if the tool changes nothing, since it waives approval and allows retries. */
  readonly readOnly?: boolean;
  /** True if a second run under the same `idempotencyKey` changes nothing more. A cut-off call then runs again. */
  readonly idempotent?: boolean;
  /** How long the API remembers a key. Past this, an `idempotent` write that was cut off is not sent again. */
  readonly idempotencyWindowMs?: number;
  /** Requests that the tool serves. Search reads them, and the model never does. */
  readonly examples?: readonly string[];
  /** Further words that search reads, such as an imported operation's path and tags. */
  readonly keywords?: readonly string[];
  /** Says what a call would do, for rules and for the person who is asked. It may read, and never writes. */
  preview?(this: void, input: Input, call: CallOptions): Preview | Promise<Preview>;
  /** How the tool reaches its user's account. `@namepack/http` and `connectMcp` set it. */
  readonly connection?: Connection;
  /** Ends a call with a `timeout` error after this long, and aborts its signal. No limit by default. */
  readonly timeoutMs?: number;
  /** Which credential it uses. Defaults to its pack's. */
  readonly provider?: string;
  /** Which host it calls. */
  readonly baseUrl?: string;
  /** The OAuth scopes that it needs. */
  readonly scopes?: readonly string[];
  readonly origin?: ToolOrigin;
}

interface Parts {
  /** The tool's own name, and the one that its author knows it by. */
  readonly name: string;
  readonly given: string;
  readonly pack: string | undefined;
  readonly provider?: string | undefined;
  readonly input: unknown;
  readonly fileArguments?: boolean;
  /** With this, `input` is only the outline of the schema. */
  readonly deferred?: DeferredInput | undefined;
  readonly execute: Execute | undefined;
}

/** Timers overflow past this, and fire at once. */
const MAX_TIMEOUT_MS = 2 ** 31 - 1;
const FAULTS_PER_SCHEMA = 20;

function text(value: unknown): string | undefined {
  return typeof value === "string" && value.trim() !== "" ? value : undefined;
}

/** The fields of a tool that follow from its input, or what is wrong with that. */
function inputFields(
  { given, input, fileArguments, deferred }: Parts,
  execute: Execute,
  timeoutMs: number | undefined,
): Pick<Tool, "inputSchema" | "call" | "parser"> | readonly SchemaFault[] {
  if (deferred) {
    const { parser, prepare } = deferredReader(given, deferred);
    const call: Tool["call"] = async (sent, options) => {
      const [compiled, args] = prepare(sent);
      return runTool(compiled, execute, timeoutMs, args, options);
    };
    return { inputSchema: input as JsonSchema, call, parser };
  }
  const compiled = compileInput(input, fileArguments);
  if (!("published" in compiled)) return compiled;
  return {
    inputSchema: compiled.published,
    call: (args, options) => runTool(compiled, execute, timeoutMs, args, options),
    parser: createParser(compiled),
  };
}

/** Makes a tool, not yet frozen, or lists what is wrong with it. Its name is checked elsewhere. */
export function buildTool(
  traits: ToolTraits & { description?: string },
  parts: Parts,
): Tool | DeclarationIssue[] {
  const { name, given, pack, execute } = parts;
  const { timeoutMs } = traits;
  const fields = inputFields(parts, execute as Execute, timeoutMs);
  const faults: { code: DeclarationIssue["code"]; problem: string }[] =
    "call" in fields ? [] : fields.slice(0, FAULTS_PER_SCHEMA);
  if (typeof execute !== "function")
    faults.push({ code: "unsupported", problem: "it has no function to run" });
  if (timeoutMs !== undefined && !(timeoutMs > 0 && timeoutMs <= MAX_TIMEOUT_MS)) {
    faults.push({
      code: "unsupported",
      problem: `timeoutMs must be from 1 to ${MAX_TIMEOUT_MS}, or left out`,
    });
  }
  if (faults.length > 0 || !("call" in fields)) {
    const subject = `${typeof pack === "string" ? `${pack}: ` : ""}${quote(given)} cannot be published`;
    return faults.map(({ code, problem }) => ({ code, name: given, message: `${subject}: ${problem}.` }));
  }

  const title = text(traits.title);
  const tool: Unfrozen<Tool> = {
    name,
    pack,
    provider: traits.provider ?? parts.provider,
    baseUrl: traits.baseUrl,
    title,
    // Some providers refuse an empty description.
    description: text(traits.description) ?? title ?? nameInWords(String(name)),
    readOnly: traits.readOnly === true,
    scopes: traits.scopes?.length ? Object.freeze([...traits.scopes]) : NO_SCOPES,
    inputSchema: fields.inputSchema,
    call: fields.call,
    parser: fields.parser,
  };
  if (parts.deferred) deferSchema(tool, fields.inputSchema);
  copyTraits(traits, tool);
  return tool;
}
