import { expect, test } from "vitest";
import { runExample } from "./run-example.js";

test("an agent uses a declared API: a trimmed search, a refusal with no key in it, and a retried write", async () => {
  const output = await runExample("declared-api");
  expect(output).toContain('library__books_search: [{"id":"b/1","title":"Tide Tables"},');
  expect(output).toContain("HTTP 409: That book cannot be lent (key [redacted])");
  expect(output).toContain("POST /v1/books/b%2F1/loans -> 201");
  expect(output).toContain("Tries at the loan: 2. Idempotency keys: 1.");
});
