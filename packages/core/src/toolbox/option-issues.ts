import { overrideIssues } from "../catalog/override-issues.js";
import type { DeclarationIssue } from "../errors/declaration-error.js";
import { quote } from "../errors/quote.js";
import { unknownOptions } from "../errors/unknown-options.js";
import { limitIssues } from "../policy/limits-options.js";
import { isRecord } from "../schema/json-schema.js";
import { searchOptionIssues } from "../search/options.js";
import type { SearchOptions, ToolboxOptions } from "./options.js";
import { isVerdict } from "../policy/rules.js";

type Check = readonly [fits: (value: unknown) => boolean, wanted: string];

const isFunction = (value: unknown): boolean => typeof value === "function";
/** A `Map` or a list would otherwise hold no rule, in silence. */
const isTable = (value: unknown): value is Record<string, unknown> =>
  isRecord(value) && !(Symbol.iterator in value);
const atLeast = (least: number) => (value: unknown) => typeof value === "number" && value >= least;

const VERDICTS = '"allow", "ask" or "deny"';
const BOOLEAN: Check = [(value) => typeof value === "boolean", "true or false"];
const LOADS: readonly unknown[] = ["auto", "native", "dispatch", "append"];

const CHECKS: Record<Exclude<keyof ToolboxOptions, "limits">, Check> = {
  user: [isFunction, "a function of the context, such as (context) => context.userId"],
  policy: [isTable, 'an object of rules by pattern, such as { "stripe__*": "ask" }'],
  sharedThreads: BOOLEAN,
  clientContext: BOOLEAN,
  mayAnswer: [isFunction, "a function"],
  contextOf: [isFunction, "a function of a user's id"],
  otherwise: [(value) => isVerdict(value) || isFunction(value), `${VERDICTS}, or a function that gives one`],
  onCall: [isFunction, "a function"],
  onDecision: [isFunction, "a function"],
  use: [
    (value) => Array.isArray(value) && value.every(isFunction),
    "a list of layers, such as [(call, next) => next()]",
  ],
  preset: [isTable, 'an object of arguments by pattern, such as { "crm__*": { tenant: "acme" } }'],
  overrides: [isTable, 'an object of changes by pattern, such as { crm__find: { output: ["id"] } }'],
  search: [(value) => typeof value === "boolean" || isTable(value), "true, or an object of options"],
  maxResultChars: [atLeast(1), "a positive number, or Infinity"],
  maxFileBytes: [atLeast(0), "a number of bytes"],
  resultTtlMs: [atLeast(1), "a positive number of milliseconds"],
  store: [
    (value) => isRecord(value) && isFunction(value.mget) && isFunction(value.mset),
    "a byte store, with mget and mset. Give a LangGraph store to the agent, and the toolbox will use it",
  ],
  code: [
    (value) => isRecord(value) && isFunction(value.run),
    "a sandbox, such as quickJs() from @namepack/sandbox",
  ],
  onIssue: [isFunction, "a function"],
};

function mustBe(name: string, wanted: string): DeclarationIssue {
  return { code: "unsupported", name, message: `${name} must be ${wanted}.` };
}

function searchIssues(search: SearchOptions): DeclarationIssue[] {
  const { load = "auto", alwaysVisible = [] } = search;
  const isList = Array.isArray(alwaysVisible) && alwaysVisible.every((each) => typeof each === "string");
  return [
    ...unknownOptions(search, ["alwaysVisible", "limit", "embeddings", "rank", "load"]),
    ...searchOptionIssues(search),
    ...(isList ? [] : [mustBe("search.alwaysVisible", 'a list of patterns, such as ["stripe__*"]')]),
    ...(LOADS.includes(load) ? [] : [mustBe("search.load", '"auto", "native", "dispatch" or "append"')]),
  ];
}

/** What is wrong with the options' own form. Their patterns are checked against the tools later. */
export function optionIssues(options: ToolboxOptions): DeclarationIssue[] {
  const issues = unknownOptions(options, [...Object.keys(CHECKS), "limits"]);
  if (!isRecord(options)) return issues;
  for (const [name, [fits, wanted]] of Object.entries(CHECKS)) {
    if (options[name] !== undefined && !fits(options[name])) issues.push(mustBe(name, wanted));
  }
  if (options.mayAnswer && !options.contextOf)
    issues.push(
      mustBe(
        "contextOf",
        "given beside mayAnswer, since a run that someone else has answered goes on in its owner's context",
      ),
    );
  issues.push(...limitIssues(options));
  const { policy, preset, search } = options;
  for (const [pattern, rule] of Object.entries(isTable(policy) ? policy : {})) {
    if (!isVerdict(rule) && !isFunction(rule))
      issues.push(mustBe(`policy[${quote(pattern)}]`, `${VERDICTS}, or a function that gives one`));
  }
  for (const [pattern, values] of Object.entries(isTable(preset) ? preset : {})) {
    if (!isTable(values) || Object.values(values).includes(undefined))
      issues.push(
        mustBe(`preset[${quote(pattern)}]`, "an object with a value, or a function, for each argument"),
      );
  }
  if (isTable(options.overrides)) issues.push(...overrideIssues(options.overrides));
  return isTable(search) ? [...issues, ...searchIssues(search)] : issues;
}
