import { expect } from "@playwright/test";
import { APPROVE, type Demo, answer, logIn, say, test } from "./fixtures.js";

// Gmail has no idempotency keys, so every mail that is sent twice shows in the ledger.
const REQUEST = "Write to dana@customer.example";
const SENT = [{ kind: "mail", account: "bob@acme.example", detail: "to dana@customer.example" }];

type Person = Awaited<ReturnType<typeof logIn>>;
let bob: Person;

test.beforeAll(async ({ demo }) => {
  bob = await logIn(demo, "bob");
  await bob.visit(await bob.consent((await bob.start(REQUEST)).request));
});

/** Starts `first`, and then `second` while Gmail has the mail but has not yet replied. */
async function overlap(
  demo: Demo,
  thread: string,
  first: () => Promise<unknown>,
  second: () => Promise<unknown>,
) {
  let reply = () => {};
  const received = new Promise<void>((resolve) => {
    demo.ledger.onWrite = () => {
      demo.ledger.onWrite = () => {};
      resolve();
      return new Promise((release) => (reply = release));
    };
  });
  await first();
  await received;
  const isRefused = await second().then(
    () => false,
    () => true,
  );
  reply();
  const statuses = async () => (await bob.runs.list(thread)).map(({ status }) => status).join();
  await expect.poll(statuses, { intervals: [100] }).not.toMatch(/pending|running/);
  return isRefused;
}

/** The scripted model, like a real one, refuses a thread in which a call has no result. */
async function expectThreadToWork(thread: string) {
  await bob.runs.wait(thread, "agent", say("Hello"));
  expect(JSON.stringify(await bob.lastMessage(thread))).toContain("I am a scripted model.");
}

for (const multitaskStrategy of ["reject", "enqueue", "interrupt", "rollback"] as const) {
  test(`${multitaskStrategy}: an approval that is sent twice makes one write`, async ({ demo, writes }) => {
    // The scripted model mails an address that the user did not type, so the guard asks.
    const { thread, id } = await bob.start("Write to Dana");
    const approve = () =>
      bob.runs.create(thread, "agent", { ...answer({ [id]: APPROVE }), multitaskStrategy });

    expect(await overlap(demo, thread, approve, approve)).toBe(multitaskStrategy === "reject");
    await expectThreadToWork(thread);
    expect(writes).toEqual(SENT);
  });
}

for (const multitaskStrategy of ["interrupt", "rollback"] as const) {
  test(`${multitaskStrategy}: a request that replaces itself during its write asks first`, async ({
    demo,
    writes,
  }) => {
    const { thread_id: thread } = await bob.threads.create();
    const send = () => bob.runs.create(thread, "agent", { ...say(REQUEST), multitaskStrategy });

    await overlap(demo, thread, send, send);
    expect(await bob.pauses(thread)).toMatchObject([
      { value: { type: "tool_approval", reason: expect.any(String) } },
    ]);
    await expectThreadToWork(thread);
    expect(writes).toEqual(SENT);
  });
}
