import { foldName } from "../names/grammar.js";
import type { PackTools } from "../surface/pack-tools.js";
import type { QualifiedTool } from "../surface/surface.js";
import type { Job } from "./query.js";

const QUESTION =
  /^(?:what|which|who|whose|when|where|how|is|are|was|were|do|does|did|has|have|show|list|find)\b/i;
const DEPRECATED = /^.{0,200}\bdeprecated\b/is;

/** Packs up to this size count alike. One 40 times as large counts three quarters as much. */
const SMALL_PACK = 30;
const CROWDING_POWER = 0.08;
const WHEN_DEPRECATED = 0.8;
const READ_FOR_QUESTION = 1.3;

/** A pack's priors for any query, and for a question. */
const known = new WeakMap<readonly QualifiedTool[], { usual: number[]; asked: number[] }>();

function packPriors(tools: readonly QualifiedTool[], isQuestion: boolean): readonly number[] {
  let priors = known.get(tools);
  if (!priors) {
    const usual = tools.map(({ description }) => (DEPRECATED.test(description) ? WHEN_DEPRECATED : 1));
    const asked = usual.map((prior, at) => (tools[at]?.readOnly ? prior * READ_FOR_QUESTION : prior));
    known.set(tools, (priors = { usual, asked }));
  }
  return isQuestion ? priors.asked : priors.usual;
}

/** A job's `+terms`: the keys of packs, of which a tool must be in one, and the parts that its name must hold. */
export function requirementsOf(packs: readonly PackTools[], { required }: Job) {
  const keys = required.filter((term) => packs.some(({ key }) => key === term));
  const parts = required.filter((term) => !keys.includes(term)).map(foldName);
  const allows = (tool: QualifiedTool) =>
    (keys.length === 0 || keys.includes(tool.pack)) &&
    parts.every((part) => foldName(tool.qualifiedName).includes(part));
  return { keys, parts, allows };
}

/**
 * How likely each tool is to be wanted before any word is matched, as a factor by its place. It is 0 for one that
 * the job's `+terms` rule out. A tool of a large pack counts a little less, or that pack's many siblings would
 * crowd out the other packs. So does a deprecated one. A question favours tools that read.
 */
export function priorsOf(packs: readonly PackTools[], job: Job): Float32Array {
  const { keys, parts, allows } = requirementsOf(packs, job);
  const isQuestion = QUESTION.test(job.keywords);
  const sizeOf = ({ tools }: PackTools) => Math.max(SMALL_PACK, tools.length);
  const smallest = packs.reduce((least, pack) => Math.min(least, sizeOf(pack)), Infinity);
  const priors = new Float32Array(packs.reduce((sum, { tools }) => sum + tools.length, 0));
  let offset = 0;
  for (const pack of packs) {
    const { key, tools } = pack;
    if (keys.length === 0 || keys.includes(key)) {
      const own = packPriors(tools, isQuestion);
      const crowding = (smallest / sizeOf(pack)) ** CROWDING_POWER;
      for (let at = 0; at < tools.length; at++) {
        if (parts.length === 0 || allows(tools[at] as QualifiedTool))
          priors[offset + at] = crowding * (own[at] as number);
      }
    }
    offset += tools.length;
  }
  return priors;
}
