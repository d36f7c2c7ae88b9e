import { realpathSync } from "node:fs";
import { resolve } from "node:path";
import { fileURLToPath } from "node:url";
import { CommandError } from "../command-error.js";

/** Tells a server which configs the commands above it are reading, one a line. */
const PARENTS = "NAMEPACK_PARENT_CONFIGS";
const OUR_NAME = /(?:^|[/\\])namepack(?:\.(?:cmd|exe|ps1))?(?:@[^/]*)?$|^@namepack\/cli(?:@.*)?$/;

export const SELF_START = "it would start namepack again";

function realPath(path: string): string {
  try {
    return realpathSync(path);
  } catch {
    return resolve(path);
  }
}

/** Whether a command line plainly runs `namepack serve`, as the host's entry for this very process does. */
export function startsNamepack(commandLine: readonly string[], cwd: string): boolean {
  const main = realPath(fileURLToPath(new URL("../main.js", import.meta.url)));
  const words = commandLine.flatMap((word) => [word, ...word.split(/\s+/).filter((part) => part !== word)]);
  return words.some(
    (word, at) => words[at + 1] === "serve" && (OUR_NAME.test(word) || realPath(resolve(cwd, word)) === main),
  );
}

const parents = (): string[] => process.env[PARENTS]?.split("\n") ?? [];

/** A script can hide `namepack serve` from `startsNamepack`. This is what stops the copy that it starts. */
export function refuseNesting(configPath: string): void {
  if (parents().includes(realPath(configPath)))
    throw new CommandError(`${configPath}: a server of this file reads it too, so ${SELF_START}.`);
}

/** The environment that lets a server of this config see that it is nested. */
export function nestingMark(configPath: string): Record<string, string> {
  return { [PARENTS]: [...parents(), realPath(configPath)].join("\n") };
}
