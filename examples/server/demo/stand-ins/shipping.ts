import { McpServer, acceptedContent, createMcpHandler, inputRequired } from "@modelcontextprotocol/server";
import { Hono } from "hono";
import { z } from "zod";
import type { Ledger } from "./ledger.js";

const inputSchema = z.object({ order: z.string().describe("The order's number") });
const said = (text: string) => ({ content: [{ type: "text" as const, text }] });

const when = (order: string) =>
  inputRequired.elicit({
    message: `When should the courier collect order ${order}?`,
    requestedSchema: {
      type: "object",
      properties: {
        day: { type: "string", title: "Day", enum: ["Monday", "Wednesday", "Friday"] },
        note: { type: "string", title: "Note for the courier" },
      },
      required: ["day"],
    },
  });

/** A carrier's MCP server, one of whose tools asks the user a question. */
export function shipping(ledger: Ledger) {
  const handler = createMcpHandler(() => {
    const server = new McpServer({ name: "shipping", version: "1.0.0" });
    server.registerTool(
      "parcels_track",
      { description: "Tells where an order's parcel is.", inputSchema, annotations: { readOnlyHint: true } },
      ({ order }) => said(`Order ${order} was delivered on Tuesday.`),
    );
    server.registerTool(
      "pickups_create",
      { description: "Books a courier to collect a return.", inputSchema },
      async ({ order }, { mcpReq: { inputResponses } }) => {
        if (!inputResponses) return inputRequired({ inputRequests: { when: when(order) } });
        const day = acceptedContent<{ day: string }>(inputResponses, "when")?.day;
        if (!day) return said("No pickup was booked.");
        await ledger.record({ kind: "pickup", account: "acme", detail: `order ${order} on ${day}` });
        return said(`The courier will collect order ${order} on ${day}.`);
      },
    );
    return server;
  });
  return new Hono().all("/", (c) => handler.fetch(c.req.raw));
}
