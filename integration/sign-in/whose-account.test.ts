import { Command, MemorySaver } from "@langchain/langgraph";
import { pausesOf } from "@namepack/adapter-langchain";
import { packMiddleware } from "@namepack/adapter-langchain/middleware";
import { createToolbox } from "@namepack/core";
import { memoryTokenStore, oauthCredential } from "@namepack/http";
import { gmail } from "@namepack/packs/gmail";
import { googleCredential } from "@namepack/packs/google";
import { createAgent } from "langchain";
import { describe, expect, test } from "vitest";
import { serve } from "../../packages/http/test/support/server.js";
import { modelOf } from "../guard/office.js";

const redirectUrl = "http://127.0.0.1/callback";

/** Its token server gives a code back as the token, and its API names the token that it was sent. */
async function world(make, options) {
  const { baseUrl } = await serve(({ headers, body }) =>
    headers.authorization
      ? { json: { emailAddress: headers.authorization.slice("Bearer ".length) } }
      : { json: { access_token: new URLSearchParams(body).get("code") } },
  );
  const store = memoryTokenStore();
  const client = { clientId: "app", clientSecret: "s3cret", authorizeUrl: baseUrl, tokenUrl: baseUrl };
  const credential = make({ ...client, store, redirectUrl, ...options });
  const toolbox = createToolbox(gmail({ credential, baseUrl }), { user: (context) => context.user });
  const finish = (url, user) =>
    credential.finishSignIn(`/?code=${user}&state=${new URL(url).searchParams.get("state")}`, { user });

  /** Whose account a new thread of `user` reaches, and whether they had to sign in. */
  async function reached(user) {
    const model = modelOf({ name: "gmail__users_get_profile", args: {} });
    const agent = createAgent({
      model,
      checkpointer: new MemorySaver(),
      middleware: [packMiddleware(toolbox)],
    });
    const config = { configurable: { thread_id: "t" }, context: { user } };
    let state = await agent.invoke({ messages: "Who am I?" }, config);
    const [pause] = pausesOf(state);
    if (pause) {
      await finish(pause.value.url, user);
      state = await agent.invoke(new Command({ resume: { [pause.id]: true } }), config);
    }
    return `${JSON.parse(state.messages.at(-2).text).email_address}${pause ? ", after signing in" : ""}`;
  }
  return { credential, store, finish, reached };
}

describe.each([
  ["oauthCredential with a fixed id", oauthCredential, "mail"],
  ["oauthCredential with a function that ignores the user", oauthCredential, () => "mail"],
  ["googleCredential with a fixed id", googleCredential, "mail"],
])("%s", (_, make, id) => {
  test("keeps a sign-in for each user, and signs out only that one", async () => {
    const { credential, reached } = await world(make, { id });
    expect(await reached("ada")).toBe("ada, after signing in");
    expect(await reached("bob")).toBe("bob, after signing in");
    expect([await reached("ada"), await reached("bob")]).toEqual(["ada", "bob"]);
    for (const [user, other] of [
      ["bob", "ada"],
      ["ada", "bob"],
    ]) {
      await credential.signOut({ user });
      expect([await reached(other), await reached(user)]).toEqual([other, `${user}, after signing in`]);
    }
  });

  test("keeps apart two users who begin at the same time, from a settings page", async () => {
    const { credential, finish, reached } = await world(make, { id });
    const users = ["ada", "bob"];
    const urls = await Promise.all(users.map((user) => credential.startSignIn({ user })));
    await Promise.all(users.map((user, at) => finish(urls[at], user)));
    expect([await reached("ada"), await reached("bob")]).toEqual(users);
  });

  test("does not send a user's token to another API whose credential has the same id and store", async () => {
    const notes = await world(make, { id });
    const crm = await world(make, { id, store: notes.store });
    expect([await notes.reached("ada"), await crm.reached("ada")]).toEqual(
      Array(2).fill("ada, after signing in"),
    );
    await crm.credential.signOut({ user: "ada" });
    expect(await notes.reached("ada")).toBe("ada");
  });

  test("is one account for all with `shared`", async () => {
    const { store, reached } = await world(make, { id, shared: true });
    expect([await reached("ada"), await reached("bob")]).toEqual(["ada, after signing in", "ada"]);
    expect((await store.get("mail")).accessToken).toBe("ada");
  });

  test("opens the tokens under its id for all if it signs nobody in", async () => {
    const { store, reached } = await world(make, { id, redirectUrl: undefined });
    await store.set("mail", { accessToken: "office" });
    expect([await reached("ada"), await reached("bob")]).toEqual(["office", "office"]);
  });
});

test("the functions for a client are given the id as it was declared", async () => {
  const ids = new Set();
  const { reached } = await world(oauthCredential, { id: "mail", clientId: (_, id) => (ids.add(id), "app") });
  await reached("ada");
  expect([...ids]).toEqual(["mail"]);
});
