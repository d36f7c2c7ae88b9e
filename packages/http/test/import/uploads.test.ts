import { once } from "node:events";
import { createRequire } from "node:module";
import { createToolbox } from "@namepack/core";
import { fromDiscovery } from "@namepack/http/discovery";
import { fromOpenApi, suggestOpenApiRenames } from "@namepack/http/openapi";
import { describe, expect, test } from "vitest";
import { failure, serve } from "../support/server.js";
import {
  body,
  corpus,
  corpusText,
  imported,
  object,
  openApi,
  operation,
  ref,
  string,
  toolsOf,
} from "./documents.js";

const require = createRequire(import.meta.url);
const MULTIPART = "multipart/form-data";
const binary = { type: "string", format: "binary" };
const byte = { type: "string", format: "byte" };
const BYTES = Buffer.from([0, 255, 13, 10, 45, 45, 128]);
const dataUrl = (type = "image/png", name = "a.png") =>
  `data:${type};name=${encodeURIComponent(name)};base64,${BYTES.toString("base64")}`;
const PNG = { filename: "a.png", mimeType: "image/png", bytes: BYTES };

/** A request's parts in order, as busboy reads them. */
async function partsOf({ headers, bytes }) {
  const parts = [];
  const parser = require("busboy")({ headers, defParamCharset: "utf8", preservePath: true });
  parser.on("field", (name, value) => parts.push([name, value]));
  parser.on("file", (name, stream, { filename, mimeType }) => {
    const file = { filename, mimeType, bytes: Buffer.alloc(0) };
    parts.push([name, file]);
    stream.on("data", (chunk) => (file.bytes = Buffer.concat([file.bytes, chunk])));
  });
  await once(parser.end(bytes), "close");
  return parts;
}

describe("multipart forms", () => {
  test.for([
    ["format: binary", binary, {}],
    ["format: byte", byte, {}],
    ["a reference", ref("Bytes"), {}],
    ["a content type", string, { encoding: { file: { contentType: "image/png, image/gif" } } }],
    ["contentMediaType", { contentMediaType: "image/png" }, {}],
    ["no type, in 3.1", {}, {}],
  ])("a field marked by %s is a file, sent after the other fields", async ([, file, media]) => {
    const document = { openapi: "3.1.0", components: { schemas: { Bytes: binary } } };
    const { send } = await operation(body(object({ file, note: string }), MULTIPART, media), { document });
    const request = await send({ body: { file: dataUrl(), note: "data:,text" } });
    expect(await partsOf(request)).toEqual([
      ["note", "data:,text"],
      ["file", PNG],
    ]);
  });

  test("a byte field still takes base64 text", async () => {
    const { send } = await operation(body(object({ file: byte }), MULTIPART));
    expect(await partsOf(await send({ body: { file: "AP8=" } }))).toEqual([["file", "AP8="]]);
  });

  test("a list of files repeats its name, and a JSON body with the same schema still takes text", async () => {
    const schemas = { Post: { allOf: [object({ files: { type: "array", items: binary }, token: string })] } };
    const paths = { "/form": { post: body(ref("Post"), MULTIPART) }, "/json": { post: body(ref("Post")) } };
    const { send } = await imported(openApi(paths, { components: { schemas } }), { preset: { token: "t" } });
    const files = [dataUrl(), dataUrl()];
    expect(await partsOf(await send("post_form", { body: { files } }))).toEqual([
      ["token", "t"],
      ["files", PNG],
      ["files", PNG],
    ]);
    expect(JSON.parse((await send("post_json", { body: { files } })).body)).toEqual({ files });
  });

  test("a file's name stays text in its header", async () => {
    const { send } = await operation(body(object({ file: binary }), MULTIPART));
    const request = await send({ body: { file: dataUrl("image/png", 'é"; name="x\r\nA: b\\') } });
    expect(await partsOf(request)).toEqual([["file", { ...PNG, filename: "é%22; name=%22x%0D%0AA: b%5C" }]]);
  });

  test.for(["/etc/hostname", "http://127.0.0.1:9/a.png", "AP8=", "ref_abc"])(
    "%s is no file, and nothing is sent",
    async (file) => {
      const { send, requests, tool } = await operation(body(object({ file: binary }), MULTIPART));
      expect(tool.inputSchema.properties.body.properties.file).toMatchObject({
        type: "string",
        description: expect.stringContaining("data: URL"),
      });
      expect(await failure(send({ body: { file } }))).toMatchObject({
        code: "invalid_input",
        message: expect.stringContaining("body.file"),
      });
      expect(requests).toEqual([]);
    },
  );

  test("Swagger's file field is a file", async () => {
    const parameters = [{ name: "file", in: "formData", type: "file", required: true }];
    const { send } = await imported({ swagger: "2.0", paths: { "/a": { post: { parameters } } } });
    expect(await partsOf(await send("post_a", { body: { file: dataUrl() } }))).toEqual([["file", PNG]]);
  });

  test("an operation that also takes JSON keeps taking JSON, even beside a preset", async () => {
    const content = {
      [MULTIPART]: { schema: object({ file: binary, token: string }) },
      "application/json": { schema: object({ url: string }) },
    };
    const { send } = await operation({ requestBody: { content } }, { preset: { token: "t" } });
    expect((await send({ body: { url: "u" } })).body).toBe('{"url":"u"}');
    expect(await partsOf(await send({ body: { file: dataUrl() } }))).toEqual([
      ["token", "t"],
      ["file", PNG],
    ]);
  });
});

describe("raw bodies", () => {
  test.for([
    [["application/octet-stream"], binary, "image/png", "application/octet-stream"],
    [["application/octet-stream"], byte, "image/png", "application/octet-stream"],
    [["image/gif", "image/png"], undefined, "image/png", "image/png"],
    [["image/*"], binary, "image/png", "image/png"],
    [["*/*"], binary, "image/png", "image/png"],
    [["*/*"], byte, "image/png", "image/png"],
    [["application/pdf"], binary, "application/octet-stream", "application/pdf"],
    [["application/pdf"], binary, "image/png", "image/png"],
  ])("%j as %j sends a %s file as %s", async ([types, schema, given, sent]) => {
    const content = Object.fromEntries(types.map((type) => [type, { schema }]));
    const { send } = await operation(
      { requestBody: { content } },
      { headers: { "content-type": "application/json" } },
    );
    expect(await send({ body: dataUrl(given) })).toMatchObject({
      bytes: BYTES,
      headers: { "content-type": sent },
    });
  });

  test("a document's own format: file is only a note", async () => {
    const { send } = await operation(body(object({ path: { ...string, format: "file" } })));
    expect((await send({ body: { path: "a/b" } })).body).toBe('{"path":"a/b"}');
  });
});

describe("Discovery", () => {
  const mediaUpload = { accept: ["*/*"], protocols: { simple: { path: "/upload/files" } } };
  const withParameters = (parameters) => ({
    schemas: { File: object({ name: string }) },
    methods: {
      add: {
        id: "shop.add",
        httpMethod: "POST",
        path: "files",
        request: { $ref: "File" },
        mediaUpload,
        parameters,
      },
    },
  });

  test("`file` uploads what `media` would, and the two exclude each other", async () => {
    const { send } = await imported(withParameters({}), {}, fromDiscovery);
    const media = { mimeType: "image/png", data: BYTES.toString("base64"), encoding: "base64" };
    const onTheWire = ({ url, headers, bytes }) =>
      `${url} ${headers["content-type"]} ${bytes.toString("latin1")}`.replaceAll(
        /[\da-f]{8}-[\da-f-]{27}/g,
        "",
      );
    for (const metadata of [undefined, { name: "a" }]) {
      const request = await send("add", { body: metadata, file: dataUrl() });
      expect(request.bytes.includes(BYTES)).toBe(true);
      expect(onTheWire(request)).toBe(onTheWire(await send("add", { body: metadata, media })));
    }
    expect((await failure(send("add", { media, file: dataUrl() }))).message).toContain("Give one of them");
  });

  test("a parameter called file keeps its name", async () => {
    const { send } = await imported(withParameters({ file: string }), {}, fromDiscovery);
    expect(await send("add", { file: "f", file_media: dataUrl() })).toMatchObject({
      url: "/upload/files?file=f&uploadType=media",
      bytes: BYTES,
    });
  });
});

test("a reply that the document calls binary is a file where files are kept, and else as its type says", async () => {
  const responses = { 200: { content: { "text/csv": { schema: binary } } } };
  const headers = { "content-type": "text/csv", "content-disposition": 'attachment; filename="a.csv"' };
  const { tool } = await operation({ responses }, { answer: () => ({ headers, body: "a,b" }) });
  expect(await tool.call({})).toBe("a,b");
  expect((await tool.call({}, { maxFileBytes: 100 })).content).toMatchObject([
    { type: "resource", resource: { name: "a.csv", mimeType: "text/csv", blob: btoa("a,b") } },
  ]);
});

test("through a toolbox, a download past the limit on replies is uploaded by reference", async () => {
  const bytes = Buffer.alloc(11e6, BYTES);
  const headers = {
    "content-type": "application/pdf",
    "content-disposition": 'attachment; filename="a.pdf"',
  };
  const answer = ({ method }) => (method === "GET" ? { headers, body: bytes } : { json: {} });
  const document = openApi({ "/a": { get: {}, post: body(object({ file: binary }), MULTIPART) } });
  const { pack, requests } = await imported(document, { answer, linkPaging: true });
  const open = await createToolbox(pack, { otherwise: "allow" }).open();
  const result = JSON.stringify(await open.resolve("api__get_a").call({}));
  expect(result.length).toBeLessThan(1000);
  await open.resolve("api__post_a").call({ body: { file: /ref_[\w-]+/.exec(result)[0] } });
  const [[, { bytes: arrived, ...file }]] = await partsOf(requests[1]);
  expect([file, arrived.equals(bytes)]).toEqual([{ filename: "a.pdf", mimeType: "application/pdf" }, true]);
});

describe.skipIf(!corpus)("real descriptions (skipped without NAMEPACK_CORPUS)", () => {
  async function onTwoHosts(document, key, host) {
    const [api, uploads] = [await serve(), await serve()];
    const rename = suggestOpenApiRenames(document, { key });
    const options = {
      key,
      rename,
      baseUrl: api.baseUrl,
      headers: { authorization: "Bearer t0" },
      hosts: { [host]: uploads.baseUrl },
    };
    return { tools: toolsOf(fromOpenApi(document, options)), requests: uploads.requests };
  }

  test("GitHub imports whole, and uploads a release's asset", async () => {
    const { tools, requests } = await onTwoHosts(
      JSON.parse(corpusText("openapi/github.json")),
      "github",
      "uploads.github.com",
    );
    expect(Object.keys(tools)).toHaveLength(1234);
    await tools.repos_upload_release_asset.call({
      owner: "o",
      repo: "r",
      release_id: 7,
      name: "a.png",
      body: dataUrl(),
    });
    expect(requests).toMatchObject([
      {
        url: "/repos/o/r/releases/7/assets?name=a.png",
        headers: {
          authorization: "Bearer t0",
          "content-type": "application/octet-stream",
          "content-length": "7",
        },
        bytes: BYTES,
      },
    ]);
  });

  test("Stripe uploads a file", async () => {
    // Only this path is parsed, which saves seconds.
    const text = corpusText("openapi/stripe-2023.yaml");
    const paths = require("yaml").parse(
      text.slice(text.indexOf("\n  /v1/files:"), text.indexOf("\n  '/v1/files/{file}':")),
    );
    const { tools, requests } = await onTwoHosts(openApi(paths), "stripe", "files.stripe.com");
    await tools.post_files.call({
      body: { file: dataUrl(), purpose: "dispute_evidence", file_link_data: { create: true } },
    });
    expect(requests).toMatchObject([{ url: "/v1/files", headers: { authorization: "Bearer t0" } }]);
    expect(await partsOf(requests[0])).toEqual([
      ["purpose", "dispute_evidence"],
      ["file_link_data[create]", "true"],
      ["file", PNG],
    ]);
  });
});
