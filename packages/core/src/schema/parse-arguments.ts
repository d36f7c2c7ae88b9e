import { ARGUMENTS, TOOLBOX_ARGUMENTS } from "../limits.js";
import { type Checker, type CompiledInput, originalOf } from "./compile-input.js";
import { type FileSource, type Files, asJsonWithFiles, openFiles } from "./file-arguments.js";
import { inputError, invalidInput } from "./input-problems.js";
import { type JsonSchema, isRecord } from "./json-schema.js";
import { jsonValidator } from "./json-validator.js";
import { allParts } from "./keywords.js";
import { parsedExactly } from "./lossless.js";
import { type Bounds, type Measure, measure } from "./measure.js";
import type { KeyMap } from "./property-keys.js";
import { onlyAt, repaired } from "./repair.js";
import { holdsKey, inPublishedSpelling, restore, withAliases, withDefaults } from "./restore.js";
import { outlineOf } from "./rewrite.js";
import { type StandardSchema, validateStandard } from "./standard-schema.js";
import { type Work, listKeys, startWork } from "./work.js";

export interface ParseOptions {
  /** Repairs arguments that would be refused, where nothing is lost by it. */
  readonly repair?: boolean;
  /** Gives the file that a reference stands for, or throws a `ToolError`. */
  readonly file?: (reference: string) => Promise<File>;
}

export interface ParsedInput {
  /** The arguments, repaired and in the published spelling, but not transformed. Files are still references. */
  readonly args: Record<string, unknown>;
  /** What `execute` receives. */
  readonly input: unknown;
  /** `input` as a rule reads it: with defaults, and with a respelled key under either spelling. */
  readonly judged: unknown;
  /** The published schema that it was parsed for. */
  readonly schema: JsonSchema;
}

/** One call's arguments on their way through. */
interface Reading {
  readonly compiled: CompiledInput;
  readonly bounds: Bounds;
  readonly work: Work;
  /** As they came, or as repaired. */
  args: unknown;
  /** The same, as the original schema spells them. */
  restored: unknown;
}

/** After a first reading that took this long, other work gets a turn before the check, which may take as long. */
const LONG_READ_MS = 100;
const TOO_COSTLY =
  "the arguments are too long, or nest too deeply, to be checked against this tool's schema.";
const EXCESS: Partial<Record<Measure, string>> = {
  "too deep": `the arguments are more than ${ARGUMENTS.depth} levels deep.`,
  "too large": `the arguments are larger than ${ARGUMENTS.bytes / 1e6} MB.`,
  "too many": `the arguments hold more than ${TOOLBOX_ARGUMENTS.items} keys and values. Send them in several calls.`,
};

/** The limit that a call's arguments are past, in words, if there is one. */
export function argumentExcess(input: unknown, inToolbox = false): string | undefined {
  return EXCESS[measure(input, inToolbox ? TOOLBOX_ARGUMENTS : ARGUMENTS)];
}

function checkerOf(compiled: CompiledInput): Checker {
  if (compiled.checker) return compiled.checker;
  const root = originalOf(compiled);
  return (compiled.checker = { outline: outlineOf(root, compiled.keys), validator: jsonValidator(root) });
}

function refuseIfCostly(error: unknown): never {
  if (!(error instanceof RangeError)) throw error;
  throw invalidInput(TOO_COSTLY);
}

/** Runs our own checks, whose `RangeError` means that the steps or the stack ran out. */
function bounded<T>(check: () => T): T {
  try {
    return check();
  } catch (error) {
    return refuseIfCostly(error);
  }
}

function asJson(compiled: CompiledInput, input: unknown): unknown {
  try {
    return compiled.hasFiles ? asJsonWithFiles(input) : JSON.parse(JSON.stringify(input));
  } catch {
    throw invalidInput("the arguments are not well-formed JSON.");
  }
}

function restoreIfNeeded(compiled: CompiledInput, args: unknown, work: Work): unknown {
  if (!compiled.keys && !compiled.hasRequiredDefaults) return args;
  const { outline } = checkerOf(compiled);
  if (!compiled.hasRequiredDefaults && !holdsKey(args, outline.originals, work)) return args;
  return bounded(() => restore(outline, args, work));
}

function startReading(
  compiled: CompiledInput,
  given: unknown,
  repair: boolean | undefined,
  bounds: Bounds,
): Reading {
  const work = startWork();
  let args: unknown = given === undefined ? {} : given;
  if (repair && typeof given === "string") args = bounded(() => parsedExactly(given, work));
  if (!isRecord(args)) throw invalidInput("the arguments must be a JSON object.");
  const size = measure(args, bounds, (object) => listKeys(object, work));
  if (EXCESS[size]) throw invalidInput(EXCESS[size]);
  if (size !== "json" && !compiled.standard) args = asJson(compiled, args);
  return { compiled, bounds, work, args, restored: args };
}

function withRestored(reading: Reading): Reading {
  reading.restored = restoreIfNeeded(reading.compiled, reading.args, reading.work);
  return reading;
}

/** Repairs the arguments, and says whether that changed them. `narrow` picks the repairs to keep. */
function tryRepair(reading: Reading, narrow = (result: unknown) => result): boolean {
  const { compiled, work, restored } = reading;
  const checker = checkerOf(compiled);
  const result = narrow(bounded(() => repaired({ ...checker, work }, checker.outline.root, restored)));
  if (result === restored) return false;
  // JSON text counted as one level.
  const excess = EXCESS[measure(result, reading.bounds)];
  if (excess) throw invalidInput(excess);
  reading.args = result;
  withRestored(reading);
  return true;
}

function checkJson(reading: Reading, repair: boolean | undefined): void {
  const { compiled, work } = reading;
  const { outline, validator } = checkerOf(compiled);
  const fits = () => validator.fits(outline.root, reading.restored, work);
  bounded(() => {
    if (fits() || (repair && tryRepair(reading) && fits())) return;
    throw inputError(validator.explain(reading.restored, work), compiled.keys);
  });
}

function filesOf({ standard, hasFiles }: CompiledInput, source: FileSource | undefined): Files | undefined {
  return hasFiles ? { source, opened: new Map(), checksSizes: !standard } : undefined;
}

function withFiles({ compiled, restored, work }: Reading, files: Files): Promise<unknown> {
  return openFiles(checkerOf(compiled).outline, restored, files, work).catch(refuseIfCostly);
}

/** The schema runs once for valid arguments, and a second time, on untransformed ones, only after a repair. */
async function parseStandard(reading: Reading, standard: StandardSchema, { repair, file }: ParseOptions) {
  const files = filesOf(reading.compiled, file);
  let result = await validateStandard(standard, files ? await withFiles(reading, files) : reading.restored);
  const { problems } = result;
  if (problems && repair && tryRepair(reading, (all) => onlyAt(problems, reading.restored, all)))
    result = await validateStandard(standard, files ? await withFiles(reading, files) : reading.restored);
  if (result.problems) throw inputError(result.problems, reading.compiled.keys);
  return result.value;
}

function parse(reading: Reading, options: ParseOptions): unknown {
  const { compiled } = withRestored(reading);
  if (compiled.standard) return parseStandard(reading, compiled.standard, options);
  checkJson(reading, options.repair);
  const files = filesOf(compiled, options.file);
  return files ? withFiles(reading, files) : reading.restored;
}

/** Validates a call's arguments, once, against the original schema. May return a promise. */
export function parseInput(compiled: CompiledInput, given: unknown): unknown {
  const start = Date.now();
  const reading = startReading(compiled, given, false, ARGUMENTS);
  if (Date.now() - start < LONG_READ_MS) return parse(reading, {});
  return new Promise((resolve) => setTimeout(resolve)).then(() => parse(reading, {}));
}

function showDefaults({ compiled, work }: Reading, input: unknown): unknown {
  const checker = checkerOf(compiled);
  checker.hasDefaults ??= allParts(checker.outline.root).some((part) => part.default !== undefined);
  return checker.hasDefaults ? bounded(() => withDefaults(checker.outline, input, work)) : input;
}

function publishedArguments({ compiled, work }: Reading, args: unknown): Record<string, unknown> {
  const spelled = compiled.keys
    ? bounded(() => inPublishedSpelling(checkerOf(compiled).outline, args, work))
    : args;
  return spelled as Record<string, unknown>;
}

function aliased<T>({ work }: Reading, value: T, aliases: KeyMap): T {
  return bounded(() => withAliases(value, aliases, work) as T);
}

/** Validates a call's arguments, and gives them in each form that a toolbox needs. */
export async function parseArguments(
  compiled: CompiledInput,
  given: unknown,
  options: ParseOptions = {},
): Promise<ParsedInput> {
  const reading = startReading(compiled, given, options.repair, TOOLBOX_ARGUMENTS);
  const parsed = parse(reading, options);
  const input = parsed instanceof Promise ? await parsed : parsed;
  const shown = compiled.standard ? input : showDefaults(reading, input);
  return {
    args: publishedArguments(reading, reading.args),
    schema: compiled.published,
    input,
    judged: compiled.keys ? aliased(reading, shown, compiled.keys) : shown,
  };
}
