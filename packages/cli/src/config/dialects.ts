import { readFileSync } from "node:fs";
import { homedir } from "node:os";
import { basename, dirname, resolve } from "node:path";
import { EntryProblem, type Expansion, HostOnlyEntry, systemReason } from "@namepack/adapter-mcp/internal";
import { isRecord } from "@namepack/core/internal";

type Given = Readonly<Record<string, unknown>>;

/** How one host writes its servers. */
export interface Dialect {
  /** An entry in the form that the library reads. A field that is malformed is left for it to refuse. */
  readonly translate?: (given: Given) => Given;
  /** Fills in a value of the file at `path`, where the host does not write `${VAR}` alone. */
  readonly expand?: (text: string, expansion: Expansion, path: string) => string;
}

const isSet = (name: unknown): name is string => typeof name === "string" && Object.hasOwn(process.env, name);

/** Adds to a field that holds pairs. With nothing to add, it stays as it is. */
function withPairs(field: unknown, added: readonly (readonly [string, string])[]): unknown {
  const given = field ?? {};
  return added.length > 0 && isRecord(given) ? { ...Object.fromEntries(added), ...given } : field;
}

function readReferenced(file: string, configPath: string): string {
  try {
    return readFileSync(resolve(dirname(configPath), file.replace(/^~(?=\/)/, homedir())), "utf8").trim();
  } catch (error) {
    throw new EntryProblem(`a {file:…} in it cannot be read: ${systemReason(error)}`);
  }
}

/** opencode's `{env:VAR}` and `{file:path}`. A dollar sign is only text. */
const expandBraces: Dialect["expand"] = (text, expansion, path) =>
  text.replace(/\{(env|file):([^{}]+)\}/g, (_whole, kind: string, name: string) => {
    if (kind === "env") return expansion.expand(`\${${name}}`);
    const content = readReferenced(name, path);
    expansion.used.push([basename(name), content]);
    return content;
  });

export const COMMON: Dialect = {};

/** `$VAR` counts anywhere in a value. One that is not set stays as text, unless it is plainly meant as a variable. */
export const GEMINI: Dialect = {
  expand(text, { expand }) {
    const isPlain = /^(?:\w+ )?\$[A-Z_][A-Z0-9_]*$/.test(text);
    return expand(
      text.replace(/\$([A-Za-z_]\w*)/g, (whole, name: string) =>
        isPlain || isSet(name) ? `\${${name}}` : whole,
      ),
    );
  },
};

export const OPENCODE: Dialect = {
  expand: expandBraces,
  translate({ command, environment, ...rest }) {
    if (Object.keys(rest).join() === "enabled" && command === undefined)
      throw new HostOnlyEntry("it only switches on a server that another file defines");
    const [program, ...args] = Array.isArray(command) ? command : [command];
    return { command: program, args, env: environment, ...rest };
  },
};

export const ZED: Dialect = {
  expand: (text) => text,
  translate({ source: _source, settings, ...rest }) {
    if (isRecord(rest.command))
      return { ...rest, command: rest.command.path, args: rest.command.args, env: rest.command.env };
    if (settings && !rest.command && !rest.url) throw new HostOnlyEntry("it is an extension of Zed");
    return rest;
  },
};

/** Codex has no variables in its values. It has fields that name them, which become references here. */
export const CODEX: Dialect = {
  expand: expandBraces,
  translate(given) {
    const { env_vars, http_headers, env_http_headers, bearer_token_env_var, tool_timeout_sec, ...others } =
      given;
    // The approval modes are read with the file's other rules.
    const {
      tools: _tools,
      default_tools_approval_mode: _mode,
      required: _required,
      scopes,
      ...rest
    } = others;
    const inherited = (Array.isArray(env_vars) ? env_vars : []).map((each) =>
      isRecord(each) ? each.name : each,
    );
    const headers: (readonly [string, string])[] = Object.entries(
      isRecord(env_http_headers) ? env_http_headers : {},
    ).flatMap(([header, name]) => (isSet(name) ? [[header, `{env:${name}}`] as const] : []));
    if (typeof bearer_token_env_var === "string")
      headers.push(["Authorization", `Bearer {env:${bearer_token_env_var}}`]);
    const { client_id: clientId, ...oauth } = isRecord(rest.oauth) ? rest.oauth : {};
    return {
      ...rest,
      env: withPairs(
        rest.env,
        inherited.filter(isSet).map((name) => [name, `{env:${name}}`]),
      ),
      headers: withPairs(http_headers, headers),
      ...((scopes ?? clientId) !== undefined && { oauth: { ...oauth, clientId, scopes } }),
      ...(tool_timeout_sec !== undefined && { timeoutMs: Number(tool_timeout_sec) * 1000 }),
    };
  },
};
