// The tools that the conformance suite's scenarios call, under the bare names that it expects.
import { McpServer } from "@modelcontextprotocol/server";
import { serveStdio } from "@modelcontextprotocol/server/stdio";

const text = { type: "text", text: "Some text." };
const image = { type: "image", mimeType: "image/png", data: Buffer.from("an image").toString("base64") };
const audio = { type: "audio", mimeType: "audio/wav", data: Buffer.from("a sound").toString("base64") };
const resource = {
  type: "resource",
  resource: { uri: "test://note", mimeType: "text/plain", text: "A note." },
};

const results = {
  test_simple_text: { content: [text] },
  test_image_content: { content: [image] },
  test_audio_content: { content: [audio] },
  test_embedded_resource: { content: [resource] },
  test_multiple_content_types: { content: [text, image, resource] },
  test_error_handling: { content: [text], isError: true },
};

serveStdio(() => {
  const server = new McpServer({ name: "conformance", version: "1" });
  for (const [name, result] of Object.entries(results)) {
    server.registerTool(name, { description: "Gives a fixed result." }, () => result);
  }
  return server;
});
