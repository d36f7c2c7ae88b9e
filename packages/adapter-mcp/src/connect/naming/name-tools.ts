import { DeclarationError, type DeclarationIssue, type Pack, SEPARATOR, definePack } from "@namepack/core";
import { getOwn, quote } from "@namepack/core/internal";
import { type Adoptable, type Lock, type Naming, NamingError } from "./adoptable.js";

const NAME_FAULTS = new Set(["name_too_long", "duplicate_name", "invalid_tool_name"]);
const LOCKED_STAYS = " A tool that is locked keeps its name.";

type Rename = Naming["rename"];

export interface NamingRules {
  readonly key: string;
  readonly lock: Lock | undefined;
  readonly lockPath: string;
  /** Whether the result will be stored. If not, no name may depend on a neighbour. */
  readonly mayChoose: boolean;
  /** What a host will put before each qualified name. */
  readonly hostPrefix: string;
  /** Words an issue for whoever reads it. By default, that is a user of the command. */
  readonly describe?: (issue: DeclarationIssue) => string;
  /** Where that reader adds a rename. By default, in the lock. */
  readonly renameField?: string;
}

export interface Named {
  readonly pack: Pack;
  /** The lock's entries, and any that were chosen now. */
  readonly rename: Rename;
  /** Upstream's name and the tool's own, for each tool of the pack. */
  readonly spellings: readonly (readonly [upstream: string, name: string])[];
  /** Why tools were left out for want of a name, which `lock` would choose. */
  readonly unnamed: readonly string[];
  /** Why tools were left out that would take over a locked name. Only a person can tell if they should. */
  readonly contested: readonly string[];
  /** Why tools were left out that cannot be published under any name. */
  readonly skipped: readonly string[];
}

/** The library's fixes name its own options, and not the command's. */
function problemOf({ message }: DeclarationIssue): string {
  return message.replace(/ Add rename: \{.*$/, "").replace("`baseUrl`", "--base-url");
}

function needsName({ code, suggestion }: DeclarationIssue): boolean {
  return NAME_FAULTS.has(code) && suggestion !== undefined;
}

async function adopt(tools: Adoptable, rename: Rename, hostPrefix: string) {
  const upstreams: string[] = [];
  const issues: DeclarationIssue[] = [];
  const pack = await tools.adopt({
    hostPrefix,
    rename,
    onRead: (upstream) => upstreams.push(upstream),
    onSkip: (issue) => issues.push(issue),
  });
  return { pack, upstreams, issues };
}

function suggest(tools: Adoptable, rename: Rename, rules: NamingRules): Rename {
  const { lockPath, hostPrefix, renameField } = rules;
  try {
    return tools.suggestRenames({ hostPrefix, rename });
  } catch (error) {
    const [issue] = DeclarationError.isInstance(error) ? error.issues : [];
    if (!issue || !NAME_FAULTS.has(issue.code)) throw error;
    const where = renameField ?? `${lockPath}: renames`;
    throw new NamingError(`${where}: ${problemOf(issue)} Fix or remove that entry.`);
  }
}

/** The upstream tool that each of a pack's locked names means. A name with no entry is upstream's own. */
function ownersOf(key: string, names: readonly string[], stored: Rename): Map<string, string> {
  const prefix = key + SEPARATOR;
  const own = names.filter((name) => name.startsWith(prefix)).map((name) => name.slice(prefix.length));
  return new Map([
    ...own.map((name) => [name, name] as const),
    ...Object.entries(stored).map(([upstream, name]) => [name, upstream] as const),
  ]);
}

/** Names a source's tools so that each locked name keeps meaning the same upstream tool. */
export async function nameTools(tools: Adoptable, rules: NamingRules): Promise<Named> {
  const { key, lock, lockPath, mayChoose, hostPrefix, describe = problemOf } = rules;
  const stored = getOwn(lock?.renames ?? {}, key) ?? {};
  const owners = ownersOf(key, lock?.names ?? [], stored);
  const plain = await adopt(tools, stored, hostPrefix);
  const faults = plain.issues.filter(needsName);

  // An entry wins a clash, so each locked tool is given one while names are chosen.
  const unspelled = plain.upstreams.filter((upstream) => owners.get(upstream) === upstream);
  const held = { ...Object.fromEntries(unspelled.map((name) => [name, name])), ...stored };
  const chosen = faults.length > 0 ? suggest(tools, held, rules) : held;
  const { pack, upstreams, issues } = faults.length > 0 ? await adopt(tools, chosen, hostPrefix) : plain;

  // No clash is left, so each issue is about one tool, and the others are in the pack in upstream's order.
  const skipped = new Set(issues.map(({ name }) => name));
  const adopted = upstreams.filter((upstream) => !skipped.has(upstream));
  if (adopted.length !== pack.tools.length) throw new Error(`${key}: its tools cannot be told apart.`);

  const undisputed = new Set(plain.pack.tools.map(({ name }) => name));
  const spellings: [string, string][] = [];
  const contested: string[] = [];
  const kept = pack.tools.filter(({ name }, at) => {
    const upstream = adopted[at] as string;
    if (!Object.hasOwn(held, upstream)) {
      if (!mayChoose && !undisputed.has(name)) return false;
      if (owners.has(name)) {
        contested.push(
          `${key}: ${JSON.stringify(upstream)} would take the name ${key}${SEPARATOR}${name}, which ${lockPath} gives to ${quote(owners.get(name))}. Under ${rules.renameField ?? `renames.${key}`}, add ${JSON.stringify(upstream)}: "${name}" if it is the same tool, or else another name.`,
        );
        return false;
      }
    }
    spellings.push([upstream, name]);
    return true;
  });
  const fresh = Object.entries(chosen).filter(([upstream]) => !Object.hasOwn(held, upstream));
  return {
    pack: kept.length === pack.tools.length ? pack : definePack({ ...pack, tools: kept }),
    rename: { ...stored, ...Object.fromEntries(fresh) },
    spellings,
    unnamed: mayChoose
      ? []
      : faults.map(
          (fault) =>
            describe(fault) + (lock?.names.length && fault.code === "duplicate_name" ? LOCKED_STAYS : ""),
        ),
    contested,
    skipped: issues.map(describe),
  };
}

/** The lock's `renames`: what was chosen, and upstream's spelling of each of `names` that differs from it. */
export function renamesOf(named: readonly Named[], names: ReadonlySet<string>): Lock["renames"] {
  return Object.fromEntries(
    named.flatMap(({ pack: { key }, rename, spellings }) => {
      const respelled = spellings.filter(
        ([upstream, name]) => upstream !== name && names.has(key + SEPARATOR + name),
      );
      const entries = [...Object.entries(rename), ...respelled];
      return entries.length > 0 ? [[key, Object.fromEntries(entries)]] : [];
    }),
  );
}
