// A server of the real SDK, whose tools do what the tests of a client need. `world` outlives its connections.
import { ProtocolError, Server, acceptedContent, inputRequired } from "@modelcontextprotocol/server";

export const text = (value) => ({ content: [{ type: "text", text: value }] });
export const DAY = {
  type: "object",
  properties: { day: { type: "string" }, ink: { type: "string", default: "blue" } },
};
export const NAMES = ["read", "wait", "die", "relist", "count", "ask", "refuse", "throw"];

export function diary(world) {
  const server = new Server(
    { name: "diary", version: "1" },
    { capabilities: { tools: { listChanged: true } } },
  );
  const tools = {
    read: (args) => text(JSON.stringify(args)),
    wait: (_args, { signal }) =>
      new Promise(() => signal.addEventListener("abort", () => world.record("cancelled"))),
    die: () => new Promise(() => world.die()),
    async relist({ names }) {
      world.names = names;
      await (world.announce?.() ?? server.sendToolListChanged());
      return text("done");
    },
    async count(_args, { notify, _meta }) {
      const params = { progressToken: _meta?.progressToken, progress: 1, total: 2, message: "half" };
      if (params.progressToken !== undefined) await notify({ method: "notifications/progress", params });
      return text("counted");
    },
    ask(_args, { inputResponses }) {
      const question = inputRequired.elicit({ message: "Which day?", requestedSchema: DAY });
      if (!inputResponses?.day) return inputRequired({ inputRequests: { day: question } });
      return text(JSON.stringify(acceptedContent(inputResponses, "day") ?? inputResponses.day.action));
    },
    refuse: () => ({
      ...text(`${world.secret} has expired`),
      structuredContent: { key: world.secret },
      isError: true,
    }),
    throw() {
      throw new ProtocolError(-32000, `refused at ?key=${encodeURIComponent(world.secret)}`);
    },
  };
  server.setRequestHandler("tools/list", () => ({
    tools: world.names.map((name) => ({
      name,
      inputSchema: { type: "object" },
      annotations: { readOnlyHint: name === "read" },
      ...world.definitions?.[name],
    })),
  }));
  server.setRequestHandler("tools/call", ({ params }, { mcpReq }) => {
    world.record(params.name);
    return (tools[params.name] ?? (() => text(params.name)))(params.arguments, mcpReq);
  });
  return server;
}
