import { expect } from "@playwright/test";
import { APPROVE, answer, logIn, say, test } from "./fixtures.js";

const OVER_THE_LIMIT = "Refund Omar for the dining table";

test("the server refuses a client with no session, also one that says it is Studio", async ({ demo }) => {
  const attempts: HeadersInit[] = [{}, { cookie: "session=nonsense" }, { "x-auth-scheme": "langsmith" }];
  for (const headers of attempts) {
    const { status } = await fetch(`${demo.url}/api/threads`, { method: "POST", headers, body: "{}" });
    expect(status).toBe(401);
  }
});

test("a forged context changes nothing", async ({ demo, writes }) => {
  const ann = await logIn(demo, "ann");
  const mia = { identity: "mia", user: "mia", permissions: ["manage"] };
  const forged = { context: mia, config: { configurable: { langgraph_auth_user: mia, user_id: "mia" } } };

  const large = await ann.start(OVER_THE_LIMIT, forged);
  await ann.runs.wait(large.thread, "agent", { ...answer({ [large.id]: APPROVE }), ...forged });
  expect(await ann.pauses(large.thread)).toMatchObject([{ value: { problem: expect.any(String) } }]);
  expect(writes).toEqual([]);

  await ann.start("Refund $1 of ch_1042 to dana@customer.example", forged);
  expect(writes).toEqual([{ kind: "refund", account: "rk_ann", detail: "100 of ch_1042" }]);
});

test("a manager's approval runs the call as its owner, who then keeps the thread", async ({
  demo,
  writes,
}) => {
  const [bob, mia] = [await logIn(demo, "bob"), await logIn(demo, "mia")];
  const { thread, id, request } = await bob.start(OVER_THE_LIMIT);
  expect(request).toMatchObject({
    preview: { amount: { value: 128_000 } },
    reason: expect.stringContaining("limit"),
  });

  await mia.runs.wait(thread, "agent", answer({ [id]: APPROVE }));
  expect(writes).toEqual([{ kind: "refund", account: "rk_bob", detail: "128000 of ch_1043" }]);
  expect(JSON.stringify(await bob.lastMessage(thread))).toContain("I refunded $1,280.00.");

  await bob.runs.wait(thread, "agent", say("Thanks"));
  expect(JSON.stringify(await bob.lastMessage(thread))).toContain("I am a scripted model.");
});

test("an edit does not get its owner past the limit", async ({ demo, writes }) => {
  const ann = await logIn(demo, "ann");
  const { thread, id } = await ann.start("Refund Omar $5");
  const edited_action = { name: "stripe__refunds_create", args: { charge: "ch_1043", amount: 90_000 } };
  await ann.runs.wait(thread, "agent", answer({ [id]: { type: "edit", edited_action } }));
  expect(await ann.pauses(thread)).toMatchObject([
    { value: { limits: ["refunds"], args: edited_action.args } },
  ]);
  expect(writes).toEqual([]);
});

test("a colleague cannot read or answer a thread, and a manager can only answer it", async ({
  demo,
  writes,
}) => {
  const [ann, bob, mia] = [await logIn(demo, "ann"), await logIn(demo, "bob"), await logIn(demo, "mia")];
  const { thread, id } = await ann.start(OVER_THE_LIMIT);
  const approval = answer({ [id]: APPROVE });
  const withMessage = { command: { ...approval.command, update: say("And refund Dana").input } };

  for (const attempt of [
    () => bob.threads.getState(thread),
    () => bob.runs.wait(thread, "agent", approval),
    () => mia.runs.wait(thread, "agent", say("Refund Dana")),
    () => mia.runs.wait(thread, "agent", withMessage),
    () => mia.threads.update(thread, { metadata: { owner: "mia" } }),
  ]) {
    await expect(attempt()).rejects.toThrow("404");
  }
  expect(await bob.threads.search({ ids: [thread] })).toEqual([]);
  expect(await ann.pauses(thread)).toMatchObject([{ id }]);
  expect(writes).toEqual([]);
});

test("a sign-in's callback counts only for the user who started it", async ({ demo, writes }) => {
  const [bob, mia] = [await logIn(demo, "bob"), await logIn(demo, "mia")];
  const { thread, id, request } = await mia.start("Write to dana@customer.example");
  const callback = await mia.consent(request);

  expect(await bob.visit(callback)).toBe("/?sign_in=failed#/chat/");
  expect(await mia.visit(callback)).toBe(`/?sign_in=done#/chat/${thread}`);
  await mia.runs.wait(thread, "agent", answer({ [id]: true }));
  expect(writes).toEqual([{ kind: "mail", account: "mia@acme.example", detail: "to dana@customer.example" }]);
});

test("the store is closed to clients", async ({ demo }) => {
  const { store } = await logIn(demo, "mia");
  await expect(store.listNamespaces()).rejects.toThrow("403");
  await expect(store.searchItems(["namepack"])).rejects.toThrow("403");
  await expect(store.putItem(["namepack"], "planted", {})).rejects.toThrow("403");
});
