import { decodeHTMLAttribute } from "entities/decode";
import { parse } from "tldts";

// Clients disagree on where a link starts and ends, and any one parser's answer can be written around.
// So this finds every reading that some client may take.

/** The start of an address. Browsers need no slashes after the web's own schemes, and take backslashes. */
const SCHEME = String.raw`(?:https?|ftp|wss?):(?=[^*_])|(?<![a-z])[a-z][a-z\d+]{0,30}:\/\/|\/\/(?=[^/]{1,63}\.\w)|mailto:(?=[^?]{0,320}\?.)`;
/** A run of the characters of host names and mail addresses, without Markdown's emphasis before it. */
const NAME = String.raw`[\p{L}\p{N}\p{So}][\p{L}\p{N}\p{M}\p{So}_.+%@-]*`;
const SCHEMES = new RegExp(SCHEME, "giu");
const NAMES = new RegExp(NAME, "gu");
const MAIL_ADDRESS = /^([^@]*[^@.])@([^@_+%.][^@_+%]*)$/;
/** After these, every client starts a link or an address. */
const OPENS = /^[(['*:,;\p{Pi}]?$/u;
const HAS_PATH = /^(?:[/\\]|:\d|[?#][^\s?!.)])/;
const IP_ADDRESS = /(?<![\d.])\d{1,3}(?:\.\d{1,3}){3}(?!\.?\d)/;
/** Names that resolve only on private networks or in tests, and so are on no public list. */
const PRIVATE_SUFFIX = /^(?:example|test|invalid|localhost|local|internal|xn)$/;

/** Keeps the work linear where a path holds many more links. */
const MAX_INNER_LINK = 300;

/** Where every client ends a link in running text, and where only some do. */
const HARD_END = /[\s<>"]|\]\(/;
const SOFT_END = /\?\?|\.\.|[|()[\]{}'`,;*!^\\\p{Pi}\p{Pf}\p{Cc}\u2013\u2014\u2026\u3001\u3002\uff0c\uff5c]/u;
/** A longer run of punctuation could spell something out, so it stays part of the link. */
const TRAILING = /[.,;:!?'`*_~|)\]}\p{Pf}\u2026\u3001\u3002]{1,5}$/u;

/** Where HTML, CSS and Markdown say that an address stands. It may hold spaces and quotes there. */
const DESTINATIONS = [
  /\b(?:href|src|srcset|action|formaction|poster|background|data|ping)\s*=\s*(?:"([^"]*)|'([^']*)|([^\s>]+))/gi,
  /(?:\burl\(|@import)\s*(?:"([^"]*)|'([^']*)|([^\s)]+))/gi,
  /\]\(\s*(?:<([^>]*)|([^\s()]*\([^\s)]*\)?|[^\s)]+))/g,
  /\]:\s*(?:<([^>]*)|([/\\]\S+))/g,
];
/** A destination that leaves the page, and is not a mail address, a telephone number or an attached picture. */
const LEAVES =
  /^(?:[/\\]{2}|(?!mailto:[^?]*$|tel:|cid:|data:image\/(?:png|gif|jpeg|webp))[a-z][a-z\d+.-]*:)/i;

/** `matchAll` copies its pattern, and compiling one anew costs more than the rest of the guard. */
function matchesOf(pattern: RegExp, text: string): RegExpExecArray[] {
  const matches: RegExpExecArray[] = [];
  for (let match; (match = pattern.exec(text)); ) matches.push(match);
  return matches;
}

/** What a browser makes of an address before it parses it. */
function tidied(address: string): string {
  return address
    .replace(/[\t\n\r]/g, "")
    .replace(/^[\s\p{Cc}]+/u, "")
    .trimEnd();
}

function isKnown(suffix: string): boolean {
  return suffix.length > 1 && (PRIVATE_SUFFIX.test(suffix) || parse(`a.${suffix}`).isIcann === true);
}

function startsWithSuffix(label: string): boolean {
  const [letters = ""] = /^[\p{L}\p{M}]*/u.exec(label) ?? [];
  // A client that knows only Latin names ends one at the first other letter.
  const [latin = ""] = /^[a-z]*/.exec(label) ?? [];
  return isKnown(letters) || (latin !== letters && isKnown(latin));
}

/** Whether a client would take a name, or the start of it, for a host. */
function isHost(name: string): boolean {
  if (!name.includes(".")) return false;
  const folded = name.normalize("NFKC").toLowerCase();
  return (
    /^www\.[^.]/.test(folded) || IP_ADDRESS.test(folded) || folded.split(".").slice(1).some(startsWithSuffix)
  );
}

function withoutTrailing(link: string): string {
  const trailing = TRAILING.exec(link.slice(-5))?.[0] ?? "";
  const rest = link.slice(0, link.length - trailing.length);
  const closes = trailing.startsWith(")") && rest.lastIndexOf("(") > rest.lastIndexOf(")");
  return closes ? `${rest})` : rest;
}

/** Where a client gives up on a mail address, it may link the part before the `@`, if that is like a host. */
function isMailAddress(name: string, before: string): boolean {
  const [, local, domain] = MAIL_ADDRESS.exec(name) ?? [];
  if (local === undefined || domain === undefined) return false;
  if (!isHost(local)) return true;
  const suffix = /\.([a-z]+)$/.exec(domain.toLowerCase())?.[1];
  return suffix !== undefined && isKnown(suffix) && OPENS.test(before) && /^[\w.+-]+$/.test(local);
}

/** The links in a run of text with no space. One that has a scheme or a path takes the rest of the run. */
function* linksInWord(word: string): Generator<string> {
  const starts = [...matchesOf(SCHEMES, word), ...matchesOf(NAMES, word)].sort((a, b) => a.index - b.index);
  let reach = Infinity;
  let schemeEnd = -1;
  for (const { 0: start, index } of starts) {
    const isScheme = /[:/]$/.test(start);
    if (index <= schemeEnd || (!isScheme && !isHost(start))) continue;
    const [before, end] = [word.charAt(index - 1), index + start.length];
    const after = word.slice(end, end + 2);
    if (isScheme || HAS_PATH.test(after)) {
      yield withoutTrailing(word.slice(index, index + reach));
      const isPlain = isScheme ? /^https?:$/i.test(start) : /^\/(?!\/)/.test(after) && parse(start).isIcann;
      if (isPlain && OPENS.test(before)) return;
      // A client that does not take this for a link may find another in its path.
      reach = MAX_INNER_LINK;
      if (isScheme) schemeEnd = after === "//" ? end + 2 : end;
    } else if (!isMailAddress(withoutTrailing(start), before)) yield withoutTrailing(start);
  }
}

/** The text as a plain client shows it, and as it is once HTML, Markdown and host names have been decoded. */
function readingsOf(text: string): Set<string> {
  const decoded = decodeHTMLAttribute(text)
    .replace(/\\([!-/:-@[\]-`{-~])/g, "$1")
    .replace(/\p{Default_Ignorable_Code_Point}/gu, "")
    .replace(/(?<=[a-z\d])[\u3002\uff0e\uff61\u2024](?=[a-z])/gi, ".");
  return new Set([text.replaceAll("&amp;", "&"), decoded]);
}

/** Whatever a mail or chat client would link or load in `text`: bare domains too, but not mail addresses. */
export function linksIn(text: string): Set<string> {
  const links = new Set<string>();
  for (const reading of readingsOf(text)) {
    for (const word of reading.split(HARD_END)) {
      if (!/[.:]./.test(word)) continue;
      for (const link of linksInWord(word)) links.add(link);
      // A client that ends the first link early may find another in the rest.
      for (const rest of word.split(SOFT_END).slice(1)) for (const link of linksInWord(rest)) links.add(link);
    }
    for (const pattern of DESTINATIONS) {
      for (const match of matchesOf(pattern, reading)) {
        const address = tidied(match[1] ?? match[2] ?? match[3] ?? "");
        // A `srcset` lists several.
        for (const each of [address, ...address.split(/,\s*/).slice(1)])
          if (LEAVES.test(each)) links.add(each);
      }
    }
  }
  return links;
}

const WEB_SCHEME = /^(?:view-source:)?(?:(?:https?|ftp|wss?):\S|[/\\]{2}[^\s/\\]+\.|[a-z][\w-]*:\d+\/)/i;
/** Such as git://host/path or git@host:path. Under another scheme, a name that is no host is an id. */
const OTHER_ADDRESS = /^(?:[a-z][a-z\d+.-]{0,30}:\/\/([^\s/\\?#]+)|[\w.-]+@([^\s/:@]+):\S+$)/i;
/** A host with no suffix: an IP address as one number or of version 6. */
const PLAIN_AUTHORITY = /^(?:\d{8,10}|0x[\da-f]{8}|\[[\da-f:.]+\](?::\d+)?)$/i;

/**
 * Whether `text` is itself an address that a tool could fetch. A domain alone may as well be something to search
 * for, so it counts only where an address is `expected`.
 */
export function isWebAddress(text: string, expected = false): boolean {
  const address = tidied(text);
  if (WEB_SCHEME.test(address)) return true;
  const [, afterScheme, afterUser] = OTHER_ADDRESS.exec(address) ?? [];
  if (isHost(afterScheme ?? afterUser ?? "")) return true;
  const [authority = ""] = /^[^\s/\\?#]*/.exec(address) ?? [];
  const rest = address.slice(authority.length);
  if (expected && rest !== "" && PLAIN_AUTHORITY.test(authority)) return true;
  if (/^\s/.test(rest) || !isHost(authority.normalize("NFKC").replaceAll("\u3002", "."))) return false;
  // A search operator, such as site:acme.example/docs, is no host.
  if (/:\D[^@]*$/.test(authority.slice(-300))) return false;
  return rest !== "" || expected || /^www\.[^@]*$|:\d+$/i.test(authority);
}
