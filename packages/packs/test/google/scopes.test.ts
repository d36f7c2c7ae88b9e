import { memoryTokenStore } from "@namepack/http";
import { gcalendar } from "@namepack/packs/gcalendar";
import { gdocs } from "@namepack/packs/gdocs";
import { gdrive } from "@namepack/packs/gdrive";
import { gforms } from "@namepack/packs/gforms";
import { gmail } from "@namepack/packs/gmail";
import { googleCredential } from "@namepack/packs/google";
import { gsheets } from "@namepack/packs/gsheets";
import { expect, test } from "vitest";

const CLIENT = {
  clientId: "app",
  clientSecret: "secret",
  redirectUrl: "http://127.0.0.1/callback",
  tokenUrl: "http://127.0.0.1:9",
};
const PREFIX = "https://www.googleapis.com/auth/";

/** The tools that a user with this grant would be asked to sign in for. */
async function askedFor(pack, granted) {
  const store = memoryTokenStore();
  await store.set("google:ada", {
    accessToken: "saved",
    scopes: [granted.includes("/") ? granted : PREFIX + granted],
  });
  const { tools } = pack({
    credential: googleCredential({ ...CLIENT, store }),
    baseUrl: "http://127.0.0.1:9",
  });
  const urls = await Promise.all(tools.map((tool) => tool.connection.signIn({ user: "ada" }, tool, [])));
  return { asked: tools.filter((_, place) => urls[place]), tools };
}

test.each([
  ["https://mail.google.com/", gmail],
  ["gmail.modify", gmail],
  ["calendar", gcalendar],
  ["drive", gdrive],
  ["drive", gforms],
  ["drive.file", gsheets],
  ["documents", gdocs],
])("a grant of %s serves every tool of %o", async (granted, pack) => {
  expect((await askedFor(pack, granted)).asked).toEqual([]);
});

test.each([
  ["gmail.readonly", gmail],
  ["calendar.readonly", gcalendar],
  ["drive.readonly", gdrive],
  ["drive.readonly", gsheets],
])("a grant of %s serves just the reads of %o", async (granted, pack) => {
  const { asked, tools } = await askedFor(pack, granted);
  expect(asked.map(({ name }) => name)).toEqual(
    tools.filter(({ readOnly }) => !readOnly).map(({ name }) => name),
  );
});

test("a refresh token and a redirect cannot both say whose account it is", () => {
  expect(() => googleCredential({ ...CLIENT, refreshToken: "one" })).toThrow("not both");
});
