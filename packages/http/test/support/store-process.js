// Another process on a shared store. Plain JavaScript on the built package, so that it starts quickly.
import { once } from "node:events";
import { oauthCredential, oauthToolFactory } from "@namepack/http";

const { task, path, postgres, client, baseUrl } = JSON.parse(process.argv[2]);

async function openStore() {
  if (path) return (await import("@namepack/http/file-store")).fileTokenStore(path);
  const { Pool } = await import("pg");
  return (await import("@namepack/http/postgres-store")).postgresTokenStore(
    new Pool({ ...postgres, max: 1 }),
  );
}

const store = await openStore();
if (task === "hold") {
  await store.withLock("ada", async () => {
    for (let count = 0; ; count++) {
      await store.set("ada", { refreshToken: `written-${count}` });
      if (count === 3) process.send("holding");
    }
  });
}

const credential = oauthCredential({ id: "ada", store, ...client });
const tool = oauthToolFactory({ pack: "shelf", provider: "shelf", baseUrl, credential })({
  name: "me",
  description: "Who is signed in.",
  method: "GET",
  path: "me",
  input: { type: "object" },
});
process.send("ready");
await once(process, "message");
const calls = Array.from({ length: 50 }, () => tool.call({}));
await store.get("ada");
process.send("calling");
process.send(await Promise.all(calls));
