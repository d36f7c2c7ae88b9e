// Compiled with `declaration: true` and never run: a library can export whatever our functions return.
import { fromLangChainTools, routeToolCall, toLangChainTools } from "@namepack/adapter-langchain";
import { packMiddleware } from "@namepack/adapter-langchain/middleware";
import { type McpClient, createMcpServer, fromMcpClient } from "@namepack/adapter-mcp";
import { connectMcp } from "@namepack/adapter-mcp/connect";
import { runToolCalls, toOpenAITools } from "@namepack/adapter-openai";
import * as core from "@namepack/core";
import { apiKeyToolFactory, memoryTokenStore, oauthCredential, oauthToolFactory } from "@namepack/http";
import { fromDiscovery } from "@namepack/http/discovery";
import { fileTokenStore } from "@namepack/http/file-store";
import { fromOpenApi } from "@namepack/http/openapi";
import { postgresTokenStore } from "@namepack/http/postgres-store";
import { gcalendar } from "@namepack/packs/gcalendar";
import { gdocs } from "@namepack/packs/gdocs";
import { gdrive } from "@namepack/packs/gdrive";
import { gforms } from "@namepack/packs/gforms";
import { gmail } from "@namepack/packs/gmail";
import { googleCredential } from "@namepack/packs/google";
import { gsheets } from "@namepack/packs/gsheets";
import { shopify } from "@namepack/packs/shopify";
import { stripe } from "@namepack/packs/stripe";
import { quickJs } from "@namepack/sandbox";
import { z } from "zod";

const described = {
  name: "books_get",
  description: "Get a book.",
  input: z.object({ id: z.string() }),
} as const;

export const tool = core.defineTool({ ...described, execute: ({ id }) => ({ id }) });
export const sandbox = quickJs();
export const rich = core.defineTool({ ...described, execute: () => core.toolResult({ content: [] }) });
export const pack = core.definePack({ key: "library", tools: [tool] });
export const adopted = core.adoptPack({ key: "remote", tools: [] });
export const surface = core.createSurface([pack, stripe()]);
export const selected = surface.select({ include: ["library__*"] });
export const found = surface.search("books");
export const names = core.qualifiedNames(surface);
export const halves = core.splitName("library__books_get");
export const audit = core.auditNames(names.keys());
export const target = audit.rows.map((row) => row.target);
export const errorCode = (error: core.ToolError) => error.code;
export const issueCodes = (error: core.DeclarationError) => error.issues.map((issue) => issue.code);
export const packOf = <const Key extends string>(key: Key) => core.definePack({ key, tools: [tool] });
export const surfaceOf = <Source extends core.ToolSource>(source: Source) => core.createSurface(source);

export const tools = toLangChainTools(surface);
export const fromLangChain = fromLangChainTools(tools, { key: "old" });
export const routed = routeToolCall(surface, { name: "library__books_get" });
export const middleware = packMiddleware(surface, { search: true });

export const connections = connectMcp({ files: { command: "files" } });
export const toolbox = core.createToolbox([pack, stripe(), connections.packs], {
  user: (context: { user: string }) => context.user,
  policy: { library__books_get: ({ input }) => (input.id === "1" ? "ask" : "allow") },
  code: sandbox,
});
export const opened = toolbox.open();
export const toolboxMiddleware = packMiddleware(toolbox);

export const chatTools = toOpenAITools(surface);
export const responsesTools = toOpenAITools(surface, { api: "responses" });
export const functions = chatTools.map((each) => each.function);
export const messages = runToolCalls(surface, undefined);
export const outputs = runToolCalls(surface, [{ type: "message" }]);
export const server = createMcpServer(surface);
export const fromMcp = (client: McpClient) => fromMcpClient(client, { key: "files" });

const baseUrl = "http://127.0.0.1";
export const store = memoryTokenStore();
export const fileStore = fileTokenStore("tokens.json");
export const postgresStore = postgresTokenStore(null!);
export const credential = oauthCredential({ id: "me", tokenUrl: baseUrl, clientId: "app", store });
export const keyed = apiKeyToolFactory({ pack: "library", baseUrl, headers: {} });
export const signedIn = oauthToolFactory({ pack: "library", baseUrl, credential, provider: "library" });
export const endpoint = keyed({ ...described, method: "GET", path: "books/{id}" });
export const openApi = fromOpenApi({}, { key: "lockers" });
export const discovery = fromDiscovery({}, { key: "tasks" });

export const google = googleCredential({ clientId: "app", clientSecret: "secret" });
export const stripeEu = stripe({ key: "stripe_eu" });
export const shipped = [stripe(), shopify(), gmail(), gcalendar(), gsheets(), gdocs(), gdrive(), gforms()];
