import { execFile } from "node:child_process";
import { fileURLToPath } from "node:url";
import { promisify } from "node:util";
import { createToolbox } from "@namepack/core";
import { memoryTokenStore } from "@namepack/http";
import { fromOpenApi } from "@namepack/http/openapi";
import { postgresTokenStore } from "@namepack/http/postgres-store";
import { gcalendar } from "@namepack/packs/gcalendar";
import { gdrive } from "@namepack/packs/gdrive";
import { gmail } from "@namepack/packs/gmail";
import { googleScopes } from "@namepack/packs/google";
import { quickJs } from "@namepack/sandbox";
import pg from "pg";
import { afterAll, expect, onTestFinished, test } from "vitest";
import { thread as graphThread } from "../../packages/adapter-langchain/test/threads.js";
import { thread } from "../connect/harness.js";
import { credentials } from "./application.js";
import { authority } from "./authority.js";

const world = await authority([
  ...googleScopes([gmail(), gcalendar(), gdrive()]),
  "notes.read",
  "notes.write",
]);
afterAll(world.close);
const { issuer, api: baseUrl } = world.addresses;
const operation = (operationId, scope) => ({ operationId, security: [{ main: [scope] }], responses: {} });
const NOTES = {
  openapi: "3.1.0",
  info: { title: "Notes", version: "1" },
  servers: [{ url: baseUrl }],
  paths: { "/notes": { get: operation("list", "notes.read"), post: operation("add", "notes.write") } },
  components: {
    securitySchemes: {
      main: {
        type: "oauth2",
        flows: { authorizationCode: { authorizationUrl: `${issuer}/auth`, tokenUrl: `${issuer}/token` } },
      },
    },
  },
};
const [labels, events, files, list, add] = [
  "gmail__labels_list",
  "gcalendar__events_list",
  "gdrive__files_list",
  "notes__list",
  "notes__add",
].map((name) => ({ name }));

const newUser = (name) => `${name}-${crypto.randomUUID().slice(0, 8)}`;
const scopesOf = ({ value }) =>
  new URL(value.url).searchParams.get("scope").replaceAll("https://www.googleapis.com/auth/", "");
const callsOf = (user) => world.calls.filter((call) => call.user === user).map(({ method }) => method);

function application(store = memoryTokenStore()) {
  const { google, notes } = credentials(store, issuer);
  const packs = [
    ...[gmail, gcalendar, gdrive].map((pack) => pack({ credential: google, baseUrl })),
    fromOpenApi(NOTES, { key: "notes", credential: notes }),
  ];
  async function signIn({ value }, user) {
    const credential = value.pack === "notes" ? notes : google;
    return credential.finishSignIn(await world.consent(value.url, user), { user });
  }
  return { google, notes, packs, signIn };
}

function expectNoSecretIn({ requests }) {
  const shown = JSON.stringify(requests);
  expect(
    [issuer, "code_challenge", "hunter2", ...world.secrets].filter((secret) => shown.includes(secret)),
  ).toEqual([]);
}

test("two users connect Google and an imported API through paused runs, with the callbacks in another process", async ({
  skip,
}) => {
  const connectionString = process.env.NAMEPACK_POSTGRES_URL;
  skip(!connectionString, "NAMEPACK_POSTGRES_URL is not set");
  const pool = new pg.Pool({ connectionString });
  onTestFinished(() => pool.end());
  const { packs } = application(postgresTokenStore(pool));
  const runs = await Promise.all(
    ["ada", "bo"].map(newUser).flatMap((user) =>
      Object.entries({ google: labels, notes: list }).map(async ([api, call]) => {
        const run = thread(packs, user);
        const { pause } = await run.start(call);
        expect(pause.value).toEqual({
          type: "sign_in",
          pack: call.name.split("__")[0],
          url: expect.stringContaining(issuer),
        });
        return { run, pause, api, user, url: await world.consent(pause.value.url, user) };
      }),
    ),
  );
  const callbacks = runs.map(({ api, url, user }) => ({ api, url, user }));
  const { stdout } = await promisify(execFile)(process.execPath, [
    fileURLToPath(new URL("callback.js", import.meta.url)),
    JSON.stringify({ issuer, callbacks }),
  ]);
  expect(JSON.parse(stdout)).toEqual(runs.map(({ run }) => ({ thread: run.id })));
  for (const { texts, user } of await Promise.all(
    runs.map(async ({ run, pause, user }) => ({ ...(await run.answer(pause, true)), user })),
  )) {
    expect([texts, callsOf(user)]).toEqual([[expect.stringContaining(user)], ["GET", "GET"]]);
  }
  for (const { run } of runs) expectNoSecretIn(run);
});

test("parallel calls to three Google packs need one consent, and a later tool's adds to it", async () => {
  const [{ packs, signIn }, user] = [application(), newUser("ada")];
  const run = thread(packs, user);
  const { pauses } = await run.start(
    [labels, events, files],
    { name: "gcalendar__calendar_list_list" },
    labels,
  );
  expect(new Set(pauses.map(({ value }) => value.url)).size).toBe(1);
  const first = scopesOf(pauses[0]);
  expect(first).toBe("calendar.events.readonly drive.readonly gmail.readonly");
  expect(pauses[0].value.url).toContain("access_type=offline");
  await signIn(pauses[0], user);

  const { pause } = await run.answer(pauses[0], true);
  expect([scopesOf(pause), callsOf(user).length]).toEqual([`calendar.calendarlist.readonly ${first}`, 3]);
  await signIn(pause, user);
  expect(await run.answer(pause, true)).toEqual({ texts: Array(5).fill(expect.stringContaining(user)) });
  expectNoSecretIn(run);
});

test("in a ToolNode, parallel calls need one consent each at most", async () => {
  const [{ packs, signIn }, user] = [application(), "ann"];
  const run = graphThread(packs, {}, { kind: "ToolNode" });
  let state = await run.start([labels, events]);
  let consents = 0;
  for (; state.pauses.length > 0 && consents < 3; consents++) {
    await signIn(state.pauses.at(-1), user);
    state = await run.answer(state.pauses.at(-1), true);
  }
  expect([state.texts, consents <= 2]).toEqual([Array(2).fill(expect.stringContaining(user)), true]);
});

test("a write is approved once, after the sign-in", async () => {
  const [{ packs, signIn }, user] = [application(), newUser("ada")];
  const run = thread(packs, user, { policy: {} });
  const { pause } = await run.start(add);
  await signIn(pause, user);
  const approval = (await run.answer(pause, true)).pause;
  expect([pause.value.type, approval.value.type, callsOf(user)]).toEqual(["sign_in", "tool_approval", []]);
  expect([(await run.answer(approval, { type: "approve" })).pause, callsOf(user)]).toEqual([
    undefined,
    ["POST"],
  ]);
});

test("a declined consent ends the call, and the next one asks afresh", async () => {
  const [{ packs, notes }, user] = [application(), newUser("ada")];
  const run = thread(packs, user);
  const { pause } = await run.start(list, list);
  const declined = notes.finishSignIn(await world.consent(pause.value.url), { user });
  await expect(declined).rejects.toMatchObject({ code: "refused", thread: run.id });
  const next = await run.answer(pause, true);
  expect(next.texts).toEqual([expect.stringContaining("the user has not finished signing in")]);
  expect([next.pause.value.type, next.pause.value.url === pause.value.url]).toEqual(["sign_in", false]);
  expectNoSecretIn(run);
});

test("a wrong, foreign or reused state is refused, and only its owner's use spends it", async () => {
  const [{ packs, google }, user] = [application(), newUser("ada")];
  const run = thread(packs, user);
  const { pause } = await run.start(labels);
  const callback = await world.consent(pause.value.url, user);
  const refused = (url, who) =>
    expect(google.finishSignIn(url, who)).rejects.toMatchObject({ code: "invalid_state" });
  await refused(callback.replace(/\.[0-9a-f]{32}/, `.${"0".repeat(32)}`), { user });
  await refused(callback, { user: "mallory" });
  await refused(callback, {});
  const outcomes = await Promise.allSettled([1, 2].map(() => google.finishSignIn(callback, { user })));
  expect(outcomes.map(({ reason }) => reason?.code)).toEqual([undefined, "invalid_state"]);
  expect((await run.answer(pause, true)).texts).toEqual([expect.stringContaining(user)]);
});

test("a grant that is revoked pauses the approved call that finds it so, which then goes on", async () => {
  const [{ packs, signIn, notes }, user] = [application(), newUser("ada")];
  await signIn({ value: { pack: "notes", url: await notes.startSignIn({ user }) } }, user);
  await world.revoke(user);
  const run = thread(packs, user);
  const { pause } = await run.answer((await run.start(add)).pause, { type: "approve" });
  expect([scopesOf(pause), callsOf(user)]).toEqual(["notes.read notes.write", []]);
  await signIn(pause, user);
  expect([await run.answer(pause, true), callsOf(user)]).toEqual([
    { texts: [expect.stringContaining(user)] },
    ["POST"],
  ]);
  expectNoSecretIn(run);
});

test("a script pauses for a sign-in, and goes on", async () => {
  const [{ packs, signIn }, user] = [application(), newUser("ada")];
  const run = thread(packs, user, { code: quickJs() });
  const { pause } = await run.start({
    name: "tools__run",
    args: { code: "return (await tools.notes.list({})).items[0].id;" },
  });
  expect(pause.value).toMatchObject({ type: "sign_in", pack: "notes" });
  await signIn(pause, user);
  expect(await run.answer(pause, true)).toEqual({ texts: [expect.stringContaining(user)] });
  expectNoSecretIn(run);
});

test("where a run cannot pause, the error says how to get the address", async () => {
  const [{ packs, google }, user] = [application(), newUser("ada")];
  const open = await createToolbox(packs, { user: () => user }).open();
  await expect(open.resolve(labels.name).call({})).rejects.toMatchObject({
    code: "unauthorized",
    message:
      "there is no sign-in for this account. The user must sign in. The application gets the address from the credential's startSignIn.",
  });
  await google.finishSignIn(await world.consent(await google.startSignIn({ user }), user), { user });
  expect(JSON.stringify(await open.resolve(labels.name).call({}))).toContain(user);
});
