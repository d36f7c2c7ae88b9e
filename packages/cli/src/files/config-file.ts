import { extname } from "node:path";
import { CommandError } from "../command-error.js";
import { type DataFile, parseJson } from "./json-file.js";
import { readText } from "./read-text.js";

async function parseToml(path: string, text: string): Promise<DataFile> {
  const { TomlError, parse } = await import("smol-toml");
  try {
    return {
      value: parse(text, { integersAsBigInt: "asNeeded" }),
      error: (place, cause) => new CommandError(`${path}: ${place.join(".") || "the file"} ${cause}`),
    };
  } catch (error) {
    if (!(error instanceof TomlError)) throw error;
    // The lines after the first quote the file, which may hold a secret.
    const cause = error.message.split("\n")[0]?.replace(/^Invalid TOML document: /, "");
    throw new CommandError(`${path}:${error.line}:${error.column}: not valid TOML: ${cause}.`);
  }
}

/** Reads TOML if the file's name says so, and else JSON. */
export async function readConfigFile(path: string): Promise<DataFile> {
  const text = await readText(path);
  return extname(path).toLowerCase() === ".toml" ? parseToml(path, text) : parseJson(path, text);
}
