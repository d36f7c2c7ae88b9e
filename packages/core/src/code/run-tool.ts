import { defineTool } from "../tools/define-tool.js";
import type { CallOptions, Tool } from "../tools/tool.js";
import { runScript } from "./run-script.js";
import type { Sandbox } from "./sandbox.js";
import type { ScriptTools } from "./script-calls.js";
import { scriptReport } from "./script-report.js";

export const RUN_NAME = "tools__run";

const DESCRIPTION =
  "Runs JavaScript that calls the other tools, and gives only what it returns and logs. " +
  "Use it to page, filter, join or repeat calls in one step. " +
  "The tool <pack>__<tool> is `await tools.<pack>.<tool>({ ...args })`. " +
  'A call gives the tool\'s whole result, or throws an error with a `code`, such as "denied". ' +
  "Files come as `files: [{ ref, name }]`; pass a `ref` where a tool takes a file. " +
  "Promise.all runs calls in parallel. A call that needs approval waits for it. " +
  "If you do not know a result's shape, return a sample before you write anything. " +
  "There is no network, import, timer or Intl, and nothing is kept between scripts.";

/** The tool that runs a model's script. `toolsOf` gives what the user of a call may reach. */
export function scriptTool(sandbox: Sandbox, toolsOf: (call: CallOptions) => ScriptTools | undefined): Tool {
  return defineTool({
    name: "run",
    description: DESCRIPTION,
    // Run again under its key, a script gives its calls their keys again, and each write guards itself.
    idempotent: true,
    input: {
      type: "object",
      properties: {
        code: {
          type: "string",
          description:
            "The body of an async function, in plain JavaScript. End with `return`, and return little.",
        },
      },
      required: ["code"],
      additionalProperties: false,
    },
    async execute({ code }, call) {
      const tools = toolsOf(call);
      if (!tools) throw new TypeError(`${RUN_NAME} can be called only through its toolbox.`);
      const ended = await runScript(sandbox, code as string, tools, call);
      tools.tell(ended.answers.flatMap(({ note }) => note ?? []));
      return scriptReport(ended, tools.maxResultChars);
    },
  });
}
