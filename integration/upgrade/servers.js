// The MCP servers of the fixtures. A stored thread holds their addresses, so those are the same in every run.
import { McpServer, createMcpHandler, inputRequired } from "@modelcontextprotocol/server";
import { connectMcp } from "@namepack/adapter-mcp/connect";
import { protectedServer } from "../connect/protected-server.js";

const ORIGIN = "http://127.0.0.1";
const url = `${ORIGIN}/mcp`;

/** Asks for a room, and then whether the user is sure. `rounds` gets the answers that each request came with. */
export function desk(rounds = []) {
  const requestedSchema = { type: "object", properties: { value: { type: "string" } } };
  const ask = (key, message) =>
    inputRequired({ inputRequests: { [key]: inputRequired.elicit({ message, requestedSchema }) } });
  const handler = createMcpHandler(() => {
    const server = new McpServer({ name: "desk", version: "1" });
    server.registerTool("book", {}, ({ mcpReq: { inputResponses: answers = {} } }) => {
      rounds.push(Object.keys(answers));
      if (answers.sure) return { content: [{ type: "text", text: `booked: ${answers.sure.content.value}` }] };
      return answers.room ? ask("sure", "Are you sure?") : ask("room", "Which room?");
    });
    return server;
  });
  return connectMcp({ desk: { url } }, { fetch: (to, init) => handler.fetch(new Request(to, init)) });
}

/** A server behind a sign-in, which is kept in `store`. */
export async function tracker(store) {
  const world = await protectedServer();
  const listening = world.origin;
  Object.assign(world, { origin: ORIGIN, url });
  const mcp = connectMcp(
    { tracker: { url } },
    {
      signIn: { store, redirectUrl: `${ORIGIN}/callback` },
      fetch: (to, init) => fetch(listening + new URL(to).pathname, init),
      onEvent() {},
    },
  );
  return { world, mcp, close: () => mcp.close().then(world.close) };
}
