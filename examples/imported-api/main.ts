// Imports an OpenAPI file as a pack, keeps its token from the model, and gives it to an agent.
import { readFile } from "node:fs/promises";
import { packMiddleware } from "@namepack/adapter-langchain/middleware";
import { createToolbox } from "@namepack/core";
import { fromOpenApi, suggestOpenApiRenames } from "@namepack/http/openapi";
import { createAgent } from "langchain";
import { chatModel, modelNote } from "../model.js";
import { printCalls } from "../print-calls.js";
import { startLockerApi } from "./locker-api.js";

const TOKEN = "demo-token-1234";
const api = await startLockerApi(TOKEN);
const document: unknown = JSON.parse(await readFile(new URL("openapi.json", import.meta.url), "utf8"));

// One id is too long for a name. Look at the suggestion once, and keep your choice in the source.
console.log("Suggested:", JSON.stringify(suggestOpenApiRenames(document, { key: "depot" })));
const rename = { updateLockerSettingsForTheAuthenticatedOperatorOfTheDepot: "update_locker" };

const depot = fromOpenApi(document, {
  key: "depot",
  baseUrl: api.baseUrl,
  rename,
  preset: { token: TOKEN },
  onSkip: (issue) => console.log(`Skipped: ${issue.message}`),
});
for (const { name, inputSchema } of depot.tools) {
  console.log(`${name} takes: ${Object.keys(inputSchema.properties as object).join(", ")}`);
}

const toolbox = createToolbox(depot, { policy: { depot__update_locker: "allow" } });

const model = await chatModel([
  [{ name: "depot__list_lockers", args: { size: ["small", "medium"] } }],
  [{ name: "depot__update_locker", args: { code: "A/1", body: { code: "B7" } } }],
]);
console.log(modelNote);
const agent = createAgent({ model, middleware: [packMiddleware(toolbox)] });
const { messages } = await agent.invoke({
  messages: "Find a small or medium locker, and change its code to B7.",
});
printCalls(messages);
api.close();
