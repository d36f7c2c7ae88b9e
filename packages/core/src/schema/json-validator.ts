import { arrayChecks } from "./array-checks.js";
import {
  type Check,
  type CheckOf,
  type Covered,
  type Pass,
  everyCheck,
  fail,
  quiet,
  stepsForEach,
} from "./check.js";
import { type InputProblem, NO_BRANCH_FITS } from "./input-problems.js";
import { intendedBranches } from "./intended-branches.js";
import { type Schema, isRecord, target } from "./json-schema.js";
import { objectChecks } from "./object-checks.js";
import { mustBeOneOf, numberChecks, stringChecks, valueChecks } from "./value-checks.js";
import { type Work, spend } from "./work.js";

/**
 * Checks JSON values against a normalised schema or its parts, and throws a `RangeError` if `work` runs out.
 * The libraries for this cannot be stopped midway, and most take no other engine for patterns.
 */
export interface JsonValidator {
  fits(part: Schema | boolean, value: unknown, work: Work): boolean;
  /** What is wrong with a value that does not fit the root: as much as `work` allows. */
  explain(value: unknown, work: Work): InputProblem[];
}

const NOT_ALLOWED = "is not allowed here";
const STEPS_TO_BUILD = 150;

const anything: Check = () => true;
const nothing: Check = (_, pass) => fail(pass, NOT_ALLOWED);

function addAll(from: Covered, to: Covered | undefined, pass: Pass): void {
  if (!to) return;
  spend(pass.work, 8 * from.size);
  for (const key of from) to.add(key);
}

/** Tries a part that need not fit. What it covers counts only if it does. */
function tryPart(check: Check, value: unknown, pass: Pass, covered: Covered | undefined): boolean {
  if (!covered) return check(value, pass);
  spend(pass.work, 5);
  const own: Covered = new Set();
  const fits = check(value, pass, own);
  if (fits) addAll(own, covered, pass);
  return fits;
}

/** Notes why a value fits no branch. It is run only on such a value. */
function choiceFaults(root: Schema, choice: readonly Schema[], checkOf: CheckOf): Check {
  let narrow: ReturnType<typeof intendedBranches> | undefined;
  return (value, pass, covered) => {
    const intended = (narrow ??= intendedBranches(root, choice, pass.work))(value) ?? { branches: choice };
    if ("key" in intended) return fail(pass, mustBeOneOf(intended.allowed), intended.key);
    const branches = intended.branches.map(checkOf);
    if (branches.length > 1) fail(pass, NO_BRANCH_FITS);
    for (const branch of branches) branch(value, pass, branches.length === 1 ? covered : undefined);
    return false;
  };
}

function choiceCheck(root: Schema, choice: readonly Schema[], checkOf: CheckOf, onlyOne: boolean): Check {
  const branches = choice.map(checkOf);
  const faults = choiceFaults(root, choice, checkOf);
  const steps = stepsForEach(branches);
  return (value, pass, covered) => {
    const asking = quiet(pass);
    let fitting = 0;
    for (const branch of branches) {
      spend(pass.work, steps);
      if (!tryPart(branch, value, asking, covered)) continue;
      if (++fitting > 1 && onlyOne) return fail(pass, "fits several forms, and may fit only one");
      if (!onlyOne && !covered) return true;
    }
    return fitting > 0 || (pass.problems !== undefined && faults(value, pass, covered));
  };
}

function inPlaceChecks(root: Schema, schema: Schema, checkOf: CheckOf): Check[] {
  const checks = schema.allOf?.map(checkOf) ?? [];
  if (schema.$ref) checks.unshift(checkOf(target(root, schema.$ref)));
  if (schema.not) {
    const check = checkOf(schema.not);
    checks.push((value, pass) => !check(value, quiet(pass)) || fail(pass, NOT_ALLOWED));
  }
  if (schema.anyOf) checks.push(choiceCheck(root, schema.anyOf, checkOf, false));
  if (schema.oneOf) checks.push(choiceCheck(root, schema.oneOf, checkOf, true));
  if (schema.if) {
    const condition = checkOf(schema.if);
    const [met, unmet] = [checkOf(schema.then ?? true), checkOf(schema.else ?? true)];
    checks.push((value, pass, covered) =>
      (tryPart(condition, value, quiet(pass), covered) ? met : unmet)(value, pass, covered),
    );
  }
  return checks;
}

function forType<Value>(is: (value: unknown) => value is Value, checks: Check<Value>[]): Check[] {
  if (checks.length === 0) return [];
  const check = everyCheck(checks);
  return [(value, pass, covered) => !is(value) || check(value, pass, covered)];
}

function buildCheck(root: Schema, schema: Schema, checkOf: CheckOf): Check {
  const check = everyCheck([
    ...valueChecks(schema),
    ...inPlaceChecks(root, schema, checkOf),
    ...forType(isRecord, objectChecks(schema, checkOf)),
    ...forType(Array.isArray, arrayChecks(schema, checkOf)),
    ...forType((value) => typeof value === "number", numberChecks(schema)),
    ...forType((value) => typeof value === "string", stringChecks(schema)),
  ]);
  if (schema.unevaluatedProperties === undefined && schema.unevaluatedItems === undefined) return check;
  return (value, pass, covered) => {
    spend(pass.work, 5);
    const own: Covered = new Set();
    const fits = check(value, pass, own);
    addAll(own, covered, pass);
    return fits;
  };
}

/** Each part's check is built when a value first reaches it, so a large schema costs only what calls use of it. */
export function jsonValidator(root: Schema): JsonValidator {
  const checks = new Map<Schema, Check>();
  const checkOf: CheckOf = (schema) => {
    if (typeof schema === "boolean") return schema ? anything : nothing;
    let built: Check | undefined;
    return (value, pass, covered) => {
      spend(pass.work, 1);
      built ??= checks.get(schema) ?? build(schema, pass.work);
      return built(value, pass, covered);
    };
  };

  function build(schema: Schema, work: Work): Check {
    spend(work, STEPS_TO_BUILD);
    const check = buildCheck(root, schema, checkOf);
    checks.set(schema, check);
    return check;
  }

  return {
    fits: (part, value, work) => checkOf(part)(value, { work, problems: undefined, path: [] }),
    explain(value, work) {
      const problems: InputProblem[] = [];
      try {
        checkOf(root)(value, { work, problems, path: [] });
      } catch (error) {
        if (!(error instanceof RangeError) || problems.length === 0) throw error;
      }
      return problems;
    },
  };
}
