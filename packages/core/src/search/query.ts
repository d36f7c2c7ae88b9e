import { isStopWord, wordsOf } from "./terms.js";

/** Only this much of a query is read. */
export const MAX_QUERY_LENGTH = 2_000;
/** Each job costs a ranking, and perhaps a request to a model. The last one takes all that follow. */
const MAX_JOBS = 12;

/** One thing that a query asks for. */
export interface Job {
  /** Its `+terms`. */
  readonly required: readonly string[];
  readonly keywords: string;
}

export type Query =
  { readonly jobs: readonly Job[] } | { readonly select: readonly string[] } | { readonly list: string };

/** A term holds a letter, so that a telephone number is not one. */
const REQUIRED = /(?<=^|\s)\+([\d_-]*[A-Za-z][\w-]*)/g;
/** A full stop ends no sentence after an initial or a common abbreviation. */
const SENTENCE_END = /(?<=[.!?;]["')]?)(?<!\b(?:[A-Za-z]|Mrs?|Ms|Dr|St|No|vs|etc|Inc|Ltd)\.)\s+|(?<=。)/;

function jobOf(text: string): Job {
  const required = Array.from(text.matchAll(REQUIRED), ([, term = ""]) => term.toLowerCase());
  return { required, keywords: text.replace(REQUIRED, " ").trim() };
}

function joined(jobs: readonly Job[]): Job {
  return {
    required: [...new Set(jobs.flatMap(({ required }) => required))],
    keywords: jobs
      .map(({ keywords }) => keywords)
      .join(" ")
      .trim(),
  };
}

/** Leaves out what asks for nothing, such as "Please." or the number of a list's item. */
const asksForSomething = ({ keywords }: Job) =>
  wordsOf(keywords).some((word) => !isStopWord(word) && !/^\d+$/.test(word));

/** A job with no `+terms` of its own takes those of its line, or else those that stand on a line by themselves. */
function jobsOf(text: string): Job[] {
  const lines = text.split(/[\r\n]+/).map((line) => line.split(SENTENCE_END).map(jobOf));
  const whole = joined(lines.flat());
  const common = joined(lines.filter((line) => !line.some(asksForSomething)).flat());
  const jobs = lines.flatMap((line) =>
    line.filter(asksForSomething).map((job) => ({
      keywords: job.keywords,
      required: [job, joined(line), common].find(({ required }) => required.length > 0)?.required ?? [],
    })),
  );
  if (jobs.length < 2) return [whole];
  return jobs.length > MAX_JOBS ? [...jobs.slice(0, MAX_JOBS - 1), joined(jobs.slice(MAX_JOBS - 1))] : jobs;
}

/** Reads `select:name,name`, or `list:` with the start of a name, or jobs, one to a line or a sentence. */
export function parseQuery(query: string): Query {
  const text = query.slice(0, MAX_QUERY_LENGTH).normalize("NFKC").slice(0, MAX_QUERY_LENGTH).trim();
  if (/^select:/i.test(text))
    return { select: [...new Set(text.slice("select:".length).match(/[^\s,"'`]+/g))] };
  if (/^list:/i.test(text)) return { list: text.slice("list:".length).trim() };
  return { jobs: jobsOf(text) };
}

export function hasWords(text: string): boolean {
  return /[\p{L}\p{N}]/u.test(text);
}
