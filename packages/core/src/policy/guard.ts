import { throwIfAny } from "../errors/declaration-error.js";
import { clip, quote } from "../errors/quote.js";
import { unknownOptions } from "../errors/unknown-options.js";
import { linkFinder, linksOf, sourceOfLink } from "./call-links.js";
import { hostMatcher, isHostPattern } from "./hosts.js";
import type { Judgement, RuleCall, TextSource, Verdict } from "./rule.js";

export interface GuardOptions<Context = unknown> {
  /** Whether a target may be reached though the user did not name it. It is never asked about a link. */
  readonly insider?: (
    target: string,
    call: RuleCall<Record<string, unknown>, Context>,
  ) => boolean | Promise<boolean>;
  /** Hosts that a link may lead to, such as `"docs.acme.example"`, or `"*.acme.example"` for all subdomains. */
  readonly hosts?: readonly string[];
}

const ask = (reason: string): Judgement => ({ verdict: "ask", reason });

/** Says where a stranger's text came from, on one line and with its hidden characters shown. */
export function unnamed(text: string, source: TextSource | undefined): Judgement {
  const shown = clip(text, 200).replace(/[\p{C}\p{Zl}\p{Zp}]/gu, encodeHidden);
  return ask(
    source === undefined
      ? `${shown} was not named by the user, and has no known source`
      : `${shown} appears only in a result of ${source}`,
  );
}

const encodeHidden = (character: string): string => `\\u{${character.codePointAt(0)?.toString(16)}}`;

function checkOptions(options: GuardOptions<never>): void {
  throwIfAny(unknownOptions(options, ["insider", "hosts"]));
  const { insider, hosts = [] } = options;
  const problems = Array.isArray(hosts)
    ? hosts
        .filter((host) => !isHostPattern(host))
        .map((host) => `${quote(host)} in hosts is not a host's name`)
    : ["hosts must be a list"];
  if (insider !== undefined && typeof insider !== "function") problems.push("insider must be a function");
  const example = 'guard({ insider: (target) => target.endsWith("@acme.example"), hosts: ["acme.example"] })';
  throwIfAny(
    problems.map((problem) => ({
      code: "unsupported",
      name: "guard",
      message: `guard: ${problem}. For example: ${example}.`,
    })),
  );
}

/**
 * A rule against prompt injection. It assumes that the model obeys whatever it reads, and asks before a call
 * carries a link, or reaches anyone, that the user did not name.
 */
export function guard<Context = unknown>(
  options: GuardOptions<Context> = {},
): (call: RuleCall<Record<string, unknown>, Context>) => Promise<Verdict | Judgement> {
  checkOptions(options);
  const { insider, hosts = [] } = options;
  const isOnHosts = hostMatcher(hosts);

  return async (call) => {
    for (const link of await linksOf(call)) {
      if (isOnHosts(link)) continue;
      const source = sourceOfLink(call, link);
      if (source !== "user") return unnamed(link, source);
    }

    const preview = await call.preview().catch(() => undefined);
    if (!preview) return ask("This call cannot be judged without its preview");
    const { targets = [], severe, incomplete } = preview;

    const { isWebAddress } = await linkFinder();
    for (const target of targets) {
      const isLink = isWebAddress(target);
      // A link can end in anything, and so can a list of addresses that was given as one.
      const isTrusted = async () =>
        isLink ? isOnHosts(target) : !/@.*@/s.test(target) && (await insider?.(target, call)) === true;
      // Trust comes first, since looking for a source reads the whole conversation.
      if (!severe && (await isTrusted())) continue;
      const source = isLink ? sourceOfLink(call, target) : call.sourceOf(target);
      if (source !== "user") return unnamed(target, source);
    }

    if (incomplete) return ask("This call may reach others than those in its preview");
    if (targets.length === 0 && !call.tool.readOnly)
      return ask("The preview of this write has no targets, so it is not known whom it reaches");
    return "allow";
  };
}
