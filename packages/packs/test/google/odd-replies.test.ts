import { createToolbox } from "@namepack/core";
import { afterAll, expect, test } from "vitest";
import { loopback } from "../shared/loopback.js";
import { sixPacks, surfaceAt } from "./packs.js";

const server = await loopback();
afterAll(server.close);
const surface = surfaceAt(server.url);

function download(bytes, options) {
  server.replying({ name: "a.csv", mimeType: "text/csv" }, new Response(bytes));
  return surface.resolve("gdrive__files_download").call({ file_id: "f" }, options);
}

test.for([{}, { maxFileBytes: 1000 }])(
  "a CSV that is not UTF-8 comes as a file, with the reason (%j)",
  async (options) => {
    const bytes = Buffer.from("café;1", "latin1");
    const [heading, { resource }] = (await download(bytes, options)).content;
    expect(JSON.parse(heading.text)).toEqual({
      name: "a.csv",
      mime_type: "text/csv",
      size: 6,
      note: expect.stringContaining("not UTF-8"),
    });
    expect(Buffer.from(resource.blob, "base64")).toEqual(bytes);
  },
);

test.for(["utf8", "utf16le"])("a byte order mark declares %s", async (encoding) => {
  expect(await download(Buffer.from("\ufeffcafé;1", encoding))).toMatchObject({ text: "café;1" });
});

test.for([
  ["gdocs__documents_create", { title: "A", text: "a" }],
  ["gforms__forms_create", { title: "A", description: "a" }],
])("%s has an effect if it made a file that it could not fill", async ([name, args]) => {
  const refusal = Response.json({ error: { message: "No." } }, { status: 400 });
  server.replying({ documentId: "d", formId: "d" }, refusal);
  await expect(surface.resolve(name).call(args)).rejects.toMatchObject({
    effect: "unknown",
    message: expect.stringContaining("was created"),
  });
  server.replying(refusal);
  await expect(surface.resolve(name).call(args)).rejects.toMatchObject({ effect: "none" });
});

test("under a toolbox, the model gets the reason and a reference, and none of that text", async () => {
  const packs = sixPacks({ baseUrl: server.url, credential: { token: () => "token" } });
  server.replying({ name: "a.csv", mimeType: "text/csv" }, new Response(Buffer.from("café;1", "latin1")));
  const open = await createToolbox(packs).open();
  const shown = JSON.stringify(await open.resolve("gdrive__files_download").call({ file_id: "f" }));
  expect(shown).toMatch(/not UTF-8.*ref_/);
  expect(shown).not.toContain("caf");
});
