import { createSurface } from "@namepack/core";
import { fromOpenApi, suggestOpenApiRenames } from "@namepack/http/openapi";
import { expect, test } from "vitest";
import { corpus, corpusText, param } from "./documents.js";

const searcher = (document) => {
  const rename = suggestOpenApiRenames(document, { key: "api" });
  const surface = createSurface(
    fromOpenApi(document, { key: "api", baseUrl: "http://127.0.0.1:9", rename, onSkip() {} }),
  );
  return (query) => surface.search(query, { limit: 25 }).map(({ name }) => name);
};

test("an operation is found by its path and its tags", () => {
  const get = (operationId, rest) => ({ get: { operationId, summary: "Reads it.", ...rest } });
  const found = searcher({
    openapi: "3.1.0",
    paths: {
      "/lockers/{code}/openingHours": get("first", { parameters: [param("code", "path")] }),
      "/other": get("second", { tags: ["Billing", 7, null] }),
    },
  });
  expect([found("opening hours"), found("billing")]).toEqual([["first"], ["second"]]);
});

test.skipIf(!corpus)("everyday words load or name the right one of GitHub's tools", () => {
  const found = searcher(JSON.parse(corpusText("openapi/github.json")));
  for (const [query, name] of [
    ["list open PRs", "pulls_list"],
    ["delete branch", "git_delete_ref"],
    ["repo traffic", "repos_get_views"],
    ["file a bug", "issues_create"],
    ["comment on pull request", "issues_create_comment"],
  ])
    expect(found(query), query).toContain(name);
});
