import { Command, CommanderError, InvalidArgumentError, Option } from "commander";
import { oneLineMessage } from "./command-error.js";
import type { ExitCode } from "./end.js";
import {
  GOOGLE_PACKS,
  commaList,
  repeated,
  seconds,
  withSelectionFlags,
  withSourceFlags,
  withTokenFlags,
  withToolboxFlags,
} from "./sources/flags.js";
import { note } from "./terminal/output.js";
import { VERSION } from "./version.js";

const JSON_FLAG = ["--json", "print the report as JSON"] as const;
const DEFAULT_PORT = "6263";

function port(value: string): number {
  if (/^\d+$/.test(value) && Number(value) <= 65_535) return Number(value);
  throw new InvalidArgumentError("Give a port from 1 to 65535, or 0 for any free one.");
}

/** Commander quotes an unknown option whole, and `--heder=key=…` may end in a secret. */
function outputError(message: string): void {
  note(message.trim().replace(/(unknown option '[^=']*)=.*'/s, "$1'"));
}

/** Each subcommand is loaded when it runs, so that none pays for the libraries of another. */
function createProgram(finish: (code: ExitCode) => void): Command {
  const program = new Command("namepack")
    .description("Tools from many APIs and MCP servers, each under the name <pack>__<tool>.")
    .version(VERSION)
    .exitOverride()
    .configureOutput({ outputError })
    .addHelpText("afterAll", "\nExit codes: 0 fine, 1 findings, 2 could not run.");

  withSourceFlags(
    program
      .command("list")
      .description("show each tool's name and label, and what each pack's definitions cost")
      .option(...JSON_FLAG),
  ).action(async (flags) => finish(await (await import("./commands/list.js")).list(flags)));

  withSourceFlags(
    program
      .command("audit")
      .description("show what each provider and host leaves of each name")
      .argument("[names...]", "names to audit, beside those of any sources (default: the lock's)")
      .option("--server <key>", "the server's key in a host's config; without it, only providers are checked")
      .option(...JSON_FLAG),
  ).action(async (names, flags) => finish(await (await import("./commands/audit.js")).audit(names, flags)));

  withSourceFlags(
    program
      .command("lock")
      .description("choose keys and shortened names once, and record every name and definition")
      .option("--check", "write nothing, and exit 1 if a name or a definition has changed")
      .option(...JSON_FLAG),
  ).action(async (flags) => finish(await (await import("./commands/lock.js")).lock(flags)));

  const http = new Option("--http [port]", "serve at http://127.0.0.1:<port>/mcp, and not on stdio");
  withToolboxFlags(
    withSourceFlags(
      program
        .command("serve")
        .description("serve the sources as one MCP server")
        .addOption(http.preset(DEFAULT_PORT).argParser(port))
        .option("--no-token", "with --http, let every program on this machine call the tools")
        .option("--wait <seconds>", "how long the first list waits for slower servers", seconds, 1.5)
        .addHelpText(
          "after",
          "\nWith --http, hosts must send a bearer token: NAMEPACK_HTTP_TOKEN, or else one that is made and printed.",
        ),
    ),
  ).action(async (flags) => finish(await (await import("./commands/serve.js")).serve(flags)));

  withToolboxFlags(
    withSourceFlags(
      program
        .command("search")
        .description("show what a model reads when it searches the tools, or why they rank as they do")
        .argument("[query...]", "keywords, +pack, select:name,name, or list:pack")
        .option("--explain", "show why each loaded tool ranks where it does")
        .option("--tool <name>", "explain this tool, wherever it ranks", repeated)
        .option("--queries <file>", "score a JSON file of [{ query, tools }]")
        .option(...JSON_FLAG),
    ),
  ).action(async (words, flags) => finish(await (await import("./commands/search.js")).search(words, flags)));

  withToolboxFlags(
    withSourceFlags(
      program
        .command("call")
        .description("call a tool, and show what a model would read")
        .argument("<name>", "a qualified name")
        .argument("[json]", "the arguments, as a JSON object")
        .option(...JSON_FLAG),
    ),
  ).action(async (name, json, flags) =>
    finish(await (await import("./commands/call.js")).call(name, json, flags)),
  );

  withTokenFlags(
    withSelectionFlags(
      program
        .command("login")
        .description("sign in, and save the token for serve")
        .argument("<server>", "google, or a remote server of --config")
        .option("--config <file>", "the file that has the server", repeated)
        .option(
          "--port <port>",
          "the port of a server's redirect, for a client that is registered with one",
          port,
        )
        .option("--local", "let a public server name an authorization server on a private address")
        .option(
          "--pack <keys>",
          `ask Google for these packs' scopes (default: ${GOOGLE_PACKS.join(",")})`,
          commaList,
        ),
    ),
  )
    .option("--auth-url <url>", "Google's authorization endpoint, if not its own")
    .action(async (name, flags) => finish(await (await import("./commands/login.js")).login(name, flags)));

  return program;
}

export function reportFailure(error: unknown): ExitCode {
  // Commander has already printed its own message, or the help.
  if (error instanceof CommanderError) return error.exitCode === 0 ? 0 : 2;
  note(`error: ${oneLineMessage(error)}`);
  return 2;
}

/** Runs the command with these arguments. It never throws. */
export async function run(args: readonly string[]): Promise<ExitCode> {
  let result: ExitCode = 0;
  const program = createProgram((code) => (result = code));
  return program.parseAsync(args, { from: "user" }).then(() => result, reportFailure);
}
