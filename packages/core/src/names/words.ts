const RUN = /[\p{L}\p{N}][\p{L}\p{N}\p{M}]*/gu;
const BEFORE_CAPITAL = /(?=\p{Lu})(?<=[\p{Ll}\p{N}]\p{M}*)|(?=\p{Lu}\p{M}*\p{Ll})(?<=\p{Lu}\p{M}*)/u;

/**
 * The words of a name or a text, in lower case and in any script. Words break at punctuation, before
 * a capital that follows a small letter or digit, and before the last capital of a run that a small
 * letter follows: `getHTTPStatusV2` is get, http, status, v2.
 *
 * Imported tools are named by this rule, so released tool names depend on it: it must not change.
 */
export function splitWords(text: string): string[] {
  const runs: string[] = text.normalize("NFC").match(RUN) ?? [];
  const words: string[] = [];
  for (const run of runs) {
    if (run === run.toLowerCase()) words.push(run);
    else for (const word of run.split(BEFORE_CAPITAL)) words.push(word.toLowerCase());
  }
  return words;
}
