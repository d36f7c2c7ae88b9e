// A thousand users who each have GitHub and a small pack of their own, against one such user.
import { readFileSync } from "node:fs";
import { type Pack, type Toolbox, createToolbox, definePack, defineTool } from "@namepack/core";
import { fromOpenApi, suggestOpenApiRenames } from "@namepack/http/openapi";
import { corpusFile, report, timeEach } from "./measure.js";

const USERS = 1_000;
const QUERIES = ["list open pull requests", "create an issue", "delete a branch", "find my notes"];

function ownPack(user: number): Pack {
  const tools = ["list", "get", "create", "update", "delete"].map((verb) =>
    defineTool({
      name: `notes_${verb}`,
      description: `Can ${verb} the notes of team ${user}.`,
      input: { type: "object", properties: { id: { type: "string" } } },
      execute: () => "ok",
    }),
  );
  return definePack({ key: `notes${user}`, tools });
}

function heapMegabytes(): number {
  globalThis.gc?.();
  const { heapUsed, arrayBuffers } = process.memoryUsage();
  return (heapUsed + arrayBuffers) / 1e6;
}

async function search(toolbox: Toolbox, user: number, turn = user): Promise<void> {
  const open = await toolbox.open({ context: user });
  await open.resolve("tools__search").call({ query: QUERIES[turn % QUERIES.length] });
}

function importGithub(file: string): Pack {
  const document: unknown = JSON.parse(readFileSync(file, "utf8"));
  const rename = suggestOpenApiRenames(document, { key: "github" });
  return fromOpenApi(document, { key: "github", baseUrl: "http://127.0.0.1:9", rename, onSkip() {} });
}

const file = corpusFile("openapi/github.json");
if (file) {
  // The users' own packs are the application's, so they are there before anything is measured.
  const own = Array.from({ length: USERS }, (_, user) => ownPack(user));
  const empty = heapMegabytes();
  const github = importGithub(file);
  const imported = heapMegabytes();
  const toolbox = createToolbox(({ context }) => [github, own[context as number] as Pack], {
    user: String,
    policy: { "github__*_delete*": "deny" },
    search: true,
  });
  for (const turn of QUERIES.keys()) await search(toolbox, 0, turn);
  const one = heapMegabytes();
  const start = performance.now();
  for (let user = 0; user < USERS; user++) await search(toolbox, user);
  const firstMs = (performance.now() - start) / USERS;
  const all = heapMegabytes();

  const against = (base: number) => ({
    value: (all - base) / (one - base),
    detail: `${(all - base).toFixed(1)} MB against ${(one - base).toFixed(1)} MB`,
  });
  report({ measure: "Memory for 1,000 users over one, with GitHub's pack", ...against(empty), atMost: 2 });
  report({ measure: "The same for the toolbox alone", ...against(imported), atMost: 2 });

  let turn = 0;
  const time = await timeEach(
    { one: () => search(toolbox, 0, turn++), all: () => search(toolbox, ++turn % USERS) },
    { rounds: 5, runs: USERS },
  );
  const timed = (ms: number) => ({
    value: ms / time.one,
    detail: `${ms.toFixed(2)} ms against ${time.one.toFixed(2)} ms`,
  });
  report({ measure: "A search when 1,000 users take turns, over one user's", ...timed(time.all), atMost: 2 });
  report({ measure: "A new user's first search, over the same", ...timed(firstMs) });
}
