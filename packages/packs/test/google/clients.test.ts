import { calendar } from "@googleapis/calendar";
import { docs } from "@googleapis/docs";
import { drive } from "@googleapis/drive";
import { forms } from "@googleapis/forms";
import { gmail } from "@googleapis/gmail";
import { sheets } from "@googleapis/sheets";
import PostalMime from "postal-mime";
import { afterAll, describe, expect, test } from "vitest";
import { CORPUS, discovery } from "./discovery.js";
import { loopback } from "../shared/loopback.js";
import { sixPacks, surfaceAt } from "./packs.js";
import { ANY_UUID } from "./requests/row.js";
import { tables } from "./requests/tables.js";

const server = await loopback();
afterAll(server.close);
const surface = surfaceAt(server.url);

const options = {
  rootUrl: `${server.url}/`,
  retry: false,
  noProxy: ["127.0.0.1"],
  // For an upload these clients ignore their `rootUrl`, and would go to Google.
  adapter(request, send) {
    if (new URL(request.url).origin !== server.url) throw new Error(`Not on loopback: ${request.url}`);
    return send(request);
  },
};
const clients = {
  gmail: gmail({ version: "v1", ...options }),
  gcalendar: calendar({ version: "v3", ...options }),
  gsheets: sheets({ version: "v4", ...options }),
  gdocs: docs({ version: "v1", ...options }),
  gdrive: drive({ version: "v3", ...options }),
  gforms: forms({ version: "v1", ...options }),
};

/** A mail without what its writer is free to choose: its id, date, boundaries and encodings. */
async function decodedMail(raw) {
  const { headers, headerLines, messageId, date, text, attachments, ...fields } = await PostalMime.parse(
    Buffer.from(raw, "base64url"),
    { attachmentEncoding: "utf8" },
  );
  return {
    ...fields,
    text: text.trim(),
    files: attachments.map(({ filename, mimeType, content }) => [filename, mimeType, content]),
  };
}

async function decoded({ method, url, headers, body }) {
  const steady = (text) => text.replace(/[\da-f]{8}(?:-[\da-f]{4}){3}-[\da-f]{12}/g, ANY_UUID);
  const type = steady(headers["content-type"] ?? "");
  const content = type === "application/json" ? JSON.parse(steady(body)) : steady(body);
  const mail = content.message ?? content;
  if (mail.raw) mail.raw = await decodedMail(mail.raw);
  const query = new URLSearchParams(steady(url.search));
  query.sort();
  const path = url.pathname.split("/").map(decodeURIComponent);
  return { method, path, query: [...query], type, ifMatch: headers["if-match"], content };
}

async function run(key, { tool, input, replies = [] }) {
  server.replying(...replies);
  return surface.resolve(`${key}__${tool}`).call(input);
}

describe.each(sixPacks({}))("$key", ({ key, tools }) => {
  test("every tool has a row", () => {
    expect(new Set(tables[key].map(({ tool }) => tool))).toEqual(new Set(tools.map(({ name }) => name)));
  });

  test.each(tables[key])("$tool sends what Google's client sends, and reads the reply", async (row) => {
    expect(await run(key, row)).toEqual(row.result);
    const ours = await Promise.all(server.seen.map(decoded));
    server.replying(...(row.replies ?? []));
    for (const request of row.same(clients[key], options.rootUrl)) await request();
    expect(ours).toEqual(await Promise.all(server.seen.map(decoded)));
  });

  test.skipIf(!CORPUS)(
    "hosts, scopes, readOnly, enums and field masks agree with Discovery (needs NAMEPACK_CORPUS)",
    async () => {
      const api = discovery(key);
      for (const row of tables[key]) {
        await run(key, row);
        const { baseUrl, scopes, readOnly } = tools.find(({ name }) => name === row.tool);
        const methods = server.seen.map(api.methodFor);
        const allowedBy = (granted) =>
          methods.every((method) => granted.some((scope) => method.scopes.includes(scope)));
        expect({
          tool: row.tool,
          rootUrl: `${baseUrl}/`,
          scopesSuffice: allowedBy(scopes),
          unusedScopes: scopes.filter((scope) => !methods.some((method) => method.scopes.includes(scope))),
          readOnly,
          readingScopesOnly: scopes.every((scope) => /\.(?:readonly|freebusy)$/.test(scope)),
          faults: server.seen.flatMap((request, place) => api.faults(methods[place], request)),
        }).toEqual({
          tool: row.tool,
          rootUrl: api.rootUrl,
          scopesSuffice: true,
          unusedScopes: [],
          readOnly: methods.every(
            ({ httpMethod, id }) => httpMethod === "GET" || id === "calendar.freebusy.query",
          ),
          readingScopesOnly: readOnly,
          faults: [],
        });
      }
    },
  );
});
