import { T } from "./client-calls.js";

/** What a row gives the client, as the tool's arguments. */
export function argumentsOf(row) {
  const echo = new Proxy(() => {}, { get: () => echo, apply: (_, __, given) => given });
  const given = row(echo);
  const id = typeof given[0] === "string" ? given.shift() : undefined;
  const { starting_after, page, expand, ...rest } = given[0] ?? {};
  const args = { id, cursor: starting_after ?? page, ...rest };
  return JSON.parse(JSON.stringify(args, (_, value) => (value === T ? "2026-03-01T10:00:00+01:00" : value)));
}
