import { stemmer } from "stemmer";
import { ACTIONS, SPELLINGS, SYNONYMS } from "./synonyms.js";
import { isStopWord, singular, wordsOf } from "./terms.js";

const MAX_CONCEPTS = 100;
const AFTER_VERB = new Set(["a", "an", "the", "this", "on"]);

/** One word or phrase of a query, with the other words that a tool may have for it. */
export interface Concept {
  readonly word: string;
  readonly stem: string;
  readonly spellings: readonly string[];
  readonly synonyms: readonly string[];
}

type Table = ReadonlyMap<string, readonly string[]>;

const stemOf = (phrase: string) => phrase.split("_").map(stemmer).join("_");

/** From the stem of each word or phrase to the other words of its groups. */
function tableOf(groups: string): Table {
  const table = new Map<string, string[]>();
  for (const group of groups.trim().split("\n")) {
    const members = group.split(" ");
    for (const member of members) {
      const others = members.filter((other) => other !== member && !other.includes("_")).map(singular);
      table.set(stemOf(member), [...new Set([...(table.get(stemOf(member)) ?? []), ...others])]);
    }
  }
  return table;
}

let tables: { readonly spellings: Table; readonly synonyms: Table; readonly actions: Table } | undefined;

/** What a query asks for. Function words count only where it has no others. */
export function conceptsOf(keywords: string): Concept[] {
  const { spellings, synonyms, actions } = (tables ??= {
    spellings: tableOf(SPELLINGS),
    synonyms: tableOf(SYNONYMS),
    actions: tableOf(ACTIONS),
  });
  const words = wordsOf(keywords);
  const telling = words.filter((word) => !isStopWord(word));
  const phrases = words
    .slice(1)
    .map((word, before) => `${words[before]}_${word}`)
    .filter((phrase) => spellings.has(stemOf(phrase)) || synonyms.has(stemOf(phrase)));
  const asked = new Set([...(telling.length > 0 ? telling : words).map(singular), ...phrases]);
  // In "get rid of", "get" does not mean "fetch".
  const inPhrase = new Set(phrases.flatMap((phrase) => phrase.split("_")));
  const concepts = [...asked].slice(0, MAX_CONCEPTS).map((word): Concept => {
    const stem = stemOf(word);
    const others = inPhrase.has(word) ? [] : (synonyms.get(stem) ?? []);
    return { word, stem, spellings: spellings.get(stem) ?? [], synonyms: others };
  });
  // A noun that is used as a verb makes one of its kind: "file a bug", "comment on it".
  const [first = "", second = ""] = words;
  if (AFTER_VERB.has(second) && !isStopWord(first) && !inPhrase.has(first) && !actions.has(stemOf(first)))
    concepts.push({
      word: `${first}_${second}`,
      stem: `${first}_${second}`,
      spellings: [],
      synonyms: ["create", "add"],
    });
  // APIs say "the current user" or "the authenticated user" where people say "my".
  if (words.includes("my"))
    concepts.push({ word: "my", stem: "my", spellings: [], synonyms: ["me", "current", "authenticated"] });
  return concepts;
}
