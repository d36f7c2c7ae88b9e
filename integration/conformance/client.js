// The client that the conformance suite's scenarios run: `connectMcp`, with a user who consents to everything.
import { connectMcp } from "@namepack/adapter-mcp/connect";
import { memoryTokenStore } from "@namepack/http";

const MAX_SIGN_INS = 3;
const { client_id: clientId, client_secret: clientSecret } = JSON.parse(
  process.env.MCP_CONFORMANCE_CONTEXT ?? "{}",
);

function loopbackFetch(url, init) {
  if (!["localhost", "127.0.0.1"].includes(new URL(url).hostname))
    throw new Error("Only loopback may be reached.");
  return fetch(url, init);
}

const mcp = connectMcp(
  { suite: { url: process.argv.at(-1), oauth: { clientId, clientSecret } } },
  {
    fetch: loopbackFetch,
    signIn: {
      store: memoryTokenStore(),
      redirectUrl: "http://localhost/callback",
      clientMetadataUrl: "https://conformance-test.local/client-metadata.json",
    },
  },
);

async function consent(url) {
  const page = await loopbackFetch(url, { redirect: "manual" });
  await mcp.finishSignIn(page.headers.get("location"), call);
}
const call = { user: "ada", host: { elicit: async () => ({ action: "accept", content: {} }) } };

for (let signIns = 0; signIns <= MAX_SIGN_INS; signIns++) {
  const [{ tools }] = await mcp.packs(call);
  const signIn = tools.find(({ origin }) => origin?.signIn);
  if (signIn && signIns === MAX_SIGN_INS) break;
  const tool = signIn ?? tools[0];
  try {
    const url = await signIn?.connection.signIn(call, signIn, []);
    if (url) await consent(url);
    await tool?.call(tool.name === "add_numbers" ? { a: 1, b: 2 } : {}, call);
    if (!signIn) break;
  } catch (error) {
    if (error.code !== "unauthorized") throw error;
    console.error(error.message);
  }
}
await mcp.close();
