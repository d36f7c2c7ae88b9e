// A server that writes its JSON by hand, as one in a language with 64-bit integers would. Run, it serves on stdio.
import { createInterface } from "node:readline";
import { fileURLToPath } from "node:url";

export const ID = "1917043659912705297";

const results = {
  initialize: ({ params }) =>
    `{"protocolVersion":"${params.protocolVersion}","capabilities":{"tools":{}},"serverInfo":{"name":"ledger","version":"1"}}`,
  "tools/list": () => `{"tools":[
    {"name":"find","inputSchema":{"type":"object"},
      "outputSchema":{"type":"object","properties":{"id":{"type":"integer"}}}},
    {"name":"remove","inputSchema":{"type":"object","definitions":{"id":{"type":"integer","maximum":9223372036854775807}},
      "properties":{"id":{"$ref":"#/definitions/id"},"note":{"type":"string"}}}}]}`,
  "tools/call"({ params }, request) {
    const data = `{"id":${ID},\n"below":[-9007199254740993],"round":1000000000000000000,"é":"${ID}"}`;
    const text =
      params.name === "remove" ? /"arguments":(\{.*?\})/.exec(request)[1] : params.arguments.repeat && data;
    return `{"content":${JSON.stringify(text ? [{ type: "text", text }] : [])},"structuredContent":${data}}`;
  },
};

/** The answer to a message, on several lines, or nothing if it needs none. */
export function answerTo(request) {
  const message = JSON.parse(request);
  if (message.id === undefined) return undefined;
  const result = results[message.method]?.(message, request);
  const outcome = result ? `"result":${result}` : '"error":{"code":-32601,"message":"No."}';
  return `{"jsonrpc":"2.0","id":${JSON.stringify(message.id)},${outcome}}`;
}

if (process.argv[1] === fileURLToPath(import.meta.url)) {
  createInterface({ input: process.stdin }).on("line", (line) => {
    const answer = answerTo(line);
    if (answer) console.log(answer.replaceAll("\n", ""));
  });
}
