import { type Command, InvalidArgumentError } from "commander";

export const GOOGLE_PACKS = ["gmail", "gcalendar", "gsheets", "gdocs", "gdrive", "gforms"] as const;
export const PACKS = ["stripe", "shopify", ...GOOGLE_PACKS] as const;
export const LOCK_FILE = "namepack.lock.json";
const MIN_RESULT_CHARS = 1000;

export interface SelectionFlags {
  readonly include?: readonly string[];
  readonly exclude?: readonly string[];
  readonly readOnly?: boolean;
}

export interface TokenFlags {
  readonly tokenFile?: string;
  readonly tokenUrl?: string;
}

export interface SourceFlags extends SelectionFlags, TokenFlags {
  readonly pack?: readonly string[];
  readonly openapi?: readonly string[];
  readonly config?: readonly string[];
  readonly baseUrl?: readonly string[];
  readonly header?: readonly string[];
  readonly apiHost?: readonly string[];
  readonly trustHints?: readonly string[];
  readonly startTimeout: number;
  readonly lock?: string;
}

export interface ToolboxFlags {
  readonly search?: boolean;
  readonly code?: boolean;
  readonly ask?: readonly string[];
  readonly deny?: readonly string[];
  readonly maxResultChars?: number;
}

export function hasSources({ pack, openapi, config }: SourceFlags): boolean {
  return [pack, openapi, config].some((given) => given !== undefined);
}

function filled(value: string): string {
  if (value === "") throw new InvalidArgumentError("It is empty.");
  return value;
}

export function repeated(value: string, earlier: readonly string[] = []): string[] {
  return [...earlier, filled(value)];
}

/** An empty value, as an unset shell variable gives, must not pass for "no restriction". */
export function commaList(value: string, earlier: readonly string[] = []): string[] {
  const items = value.split(/[\s,]+/).filter(Boolean);
  if (items.length === 0) throw new InvalidArgumentError("It is empty.");
  return [...new Set([...earlier, ...items])];
}

export function seconds(value: string): number {
  if (Number(value) > 0 && Number(value) <= 3600) return Number(value);
  throw new InvalidArgumentError("Give a number of seconds, above 0 and at most 3600.");
}

export function withSelectionFlags(command: Command): Command {
  return command
    .optionsGroup("Narrowing:")
    .option("--include <patterns>", "keep only these qualified names; * stands for anything", commaList)
    .option("--exclude <patterns>", "leave these out, whatever --include says", commaList)
    .option("--read-only", "keep only the tools that change nothing");
}

export function withTokenFlags(command: Command): Command {
  return command
    .optionsGroup("Sign-ins (Google's client is GOOGLE_CLIENT_ID and GOOGLE_CLIENT_SECRET):")
    .option(
      "--token-file <file>",
      "where sign-ins are kept (default: ~/.config/namepack/tokens.json)",
      filled,
    )
    .option("--token-url <url>", "Google's token endpoint, if not its own");
}

/** The flags with a `key=` are taken apart later, since commander would quote a bad one, secret and all. */
export function withSourceFlags(command: Command): Command {
  command
    .optionsGroup("Sources:")
    .option("--pack <keys>", `shipped packs: ${PACKS.join(", ")}`, commaList)
    .option("--openapi <key=file>", "an OpenAPI description, JSON or YAML", repeated)
    .option("--config <file>", "the MCP servers in a host's config file", repeated)
    .option("--base-url <key=URL>", "send a pack's or an API's requests here", repeated)
    .option(
      "--header <key=Name: value>",
      "add a header to them; ${VAR} is read from the environment",
      repeated,
    )
    .option(
      "--api-host <key=host>",
      "another host that an API's operations, and its headers, may go to",
      repeated,
    )
    .option("--trust-hints <keys>", "believe these servers' hints, such as read-only", commaList)
    .option("--start-timeout <seconds>", "how long a server may take to list its tools", seconds, 20)
    .option("--lock <file>", `the lock file (default: ${LOCK_FILE})`, filled);
  return withTokenFlags(withSelectionFlags(command));
}

function characters(value: string): number {
  if (/^\d+$/.test(value) && Number(value) >= MIN_RESULT_CHARS) return Number(value);
  throw new InvalidArgumentError(`Give a whole number, at least ${MIN_RESULT_CHARS}.`);
}

export function withToolboxFlags(command: Command): Command {
  return command
    .optionsGroup("Calls:")
    .option("--search", "offer tools__search and tools__call in place of the tools")
    .option("--code", "offer tools__run, which calls tools from a script in a sandbox")
    .option(
      "--ask <patterns>",
      "ask the user before each call to these; deny it if nobody can be asked",
      commaList,
    )
    .option("--deny <patterns>", "hide these, and never run them", commaList)
    .option(
      "--max-result-chars <count>",
      "shorten longer results, and offer tools__read for the rest",
      characters,
    );
}
