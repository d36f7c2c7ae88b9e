import { createHash } from "node:crypto";
import { assignPackKeys, suggestRenames } from "@namepack/core";
import { report, timeEach } from "./measure.js";

const VERBS = ["get", "list", "create", "update", "delete"];
const SCOPES = ["organization", "repository", "enterprise", "user"];
const MARKS = "./-: +*~!@".split("");

function uuid(seed: number): string {
  const hex = createHash("md5").update(String(seed)).digest("hex");
  return hex.replace(/(.{8})(.{4})(.{4})(.{4})/, "$1-$2-$3-$4-");
}

/** One name in as many spellings as are asked for: the digits of `n` pick its punctuation. */
function respelled(n: number): string {
  const digits = String(n).padStart(6, "0");
  const words = "billing list overdue invoices for every".split(" ");
  return `${words.map((word, at) => word + MARKS[Number(digits[at])]).join("")}subscription_of_the_organization`;
}

interface Subject<Item> {
  run(this: void, items: Item[]): Record<string, string>;
  readonly rounds: number;
  /** Small runs in one timing. A very short timing would dodge the collections and the load that a long one meets. */
  readonly repeats: number;
}

async function scaling<Item>(
  measure: string,
  item: (n: number) => Item,
  { run, rounds, repeats }: Subject<Item>,
): Promise<void> {
  const many = Array.from({ length: 100_000 }, (_, n) => item(n));
  const few = many.slice(0, 10_000);
  const distinct = new Set(Object.values(run(many))).size;
  if (distinct !== many.length) throw new Error(`${measure}: only ${distinct} distinct results`);
  const runFew = (): void => {
    for (let count = 0; count < repeats; count++) run(few);
  };
  const times = await timeEach({ small: runFew, large: () => run(many) }, { rounds });
  const [small, large] = [times.small / repeats, times.large];
  report({
    measure: `${measure}, 100,000 against 10,000`,
    value: large / small,
    atMost: 15,
    detail: `${large.toFixed(0)} ms against ${small.toFixed(0)} ms`,
  });
}

const keys = {
  run: (sources: { id: string; name: string }[]) => assignPackKeys(sources),
  rounds: 9,
  repeats: 10,
};
await scaling("keys, distinct names", (n) => ({ id: uuid(n), name: `Café Extension ${n}` }), keys);
await scaling("keys, one name", (n) => ({ id: uuid(n), name: "Context7" }), keys);
await scaling(
  "keys, one name and ids that start alike",
  (n) => ({ id: `extension-${n}`, name: "Context7" }),
  keys,
);

const renames = {
  run: (names: string[]) => suggestRenames(names, { key: "acme", hostPrefix: "mcp__namepack__" }),
  rounds: 3,
  repeats: 1,
};
await scaling(
  "renames, families of siblings",
  (n) => `billing/${VERBS[n % 5]}-selected-item${Math.floor(n / 20)}-retention-settings-for-${SCOPES[n % 4]}`,
  renames,
);
await scaling(
  "renames, one name and a number",
  (n) => `billing/list-overdue-invoices-${n}-for-every-subscription-of-the-organization`,
  renames,
);
await scaling("renames, one name in many spellings", respelled, renames);
