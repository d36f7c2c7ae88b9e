import { fromDiscovery } from "@namepack/http/discovery";
import { describe, expect, test } from "vitest";
import { failure } from "../support/server.js";
import { imported, integer, object, openApi, string } from "./documents.js";

const refused = async (promise) => (await failure(promise)).code === "invalid_input";

describe("Discovery", () => {
  const path = { ...string, location: "path", required: true };
  const mediaUpload = { protocols: { simple: { path: "/upload/shop/v1/files" } } };
  const file = { $ref: "File" };
  const document = openApi(undefined, {
    openapi: undefined,
    title: "Shop API",
    rootUrl: "https://shop.example/",
    servicePath: "shop/v1/",
    parameters: { fields: string, key: string, access_token: string },
    schemas: {
      File: object({
        id: { ...string, readOnly: true },
        size: { ...integer, default: "1" },
        any: { type: "any" },
      }),
    },
    resources: {
      files: {
        methods: {
          create: { id: "shop.files.create", httpMethod: "POST", path: "files", request: file, mediaUpload },
          get: {
            id: "shop.files.get",
            httpMethod: "GET",
            path: "{+name}:get",
            parameters: { name: path, "read.mask": { ...string, repeated: true, location: "query" } },
            response: file,
            supportsMediaDownload: true,
            scopes: ["https://shop.example/auth/read"],
          },
        },
        resources: {
          bigOnes: {
            methods: {
              add: { id: "shop.files.bigOnes.add", httpMethod: "POST", path: "big", mediaUpload: {} },
            },
          },
        },
      },
    },
  });

  test("a method becomes a tool named without the API's name, with its scopes and no credential parameter", async () => {
    const { pack, tools, skipped, send } = await imported(document, { preset: { key: "k1" } }, fromDiscovery);
    expect(pack.title).toBe("Shop API");
    expect(tools.files_get).toMatchObject({ readOnly: true, scopes: ["https://shop.example/auth/read"] });
    expect(Object.keys(tools.files_get.inputSchema.properties)).toEqual([
      "name",
      "fields",
      "read_mask",
      "alt",
    ]);
    expect(tools.files_create.inputSchema.$defs.File.properties).toEqual({
      size: { ...integer, default: 1 },
      any: {},
    });
    expect(skipped).toMatchObject([{ code: "unsupported", name: "shop.files.bigOnes.add" }]);
    const { url } = await send("files_get", { name: "a/b c", read_mask: ["x", "y"], alt: "media" });
    expect(url).toBe("/shop/v1/a/b%20c:get?key=k1&read.mask=x&read.mask=y&alt=media");
  });

  test("baseUrl stands for the root, with or without the service's path", async () => {
    const { baseUrl, requests } = await imported(document, {}, fromDiscovery);
    for (const url of [`${baseUrl}/proxy`, `${baseUrl}/proxy/shop/v1`, () => `${baseUrl}/proxy/shop/v1/`]) {
      await fromDiscovery(document, { key: "api", baseUrl: url, onSkip() {} }).tools[0].call({});
      expect(requests.pop().url).toBe("/proxy/shop/v1/files");
    }
  });

  test("a file is uploaded byte for byte, and bad base64 or a bad type is refused", async () => {
    const { send } = await imported(document, {}, fromDiscovery);
    const media = { mimeType: "image/png", data: "AP8=", encoding: "base64" };
    expect(await send("files_create", { media })).toMatchObject({
      url: "/upload/shop/v1/files?uploadType=media",
      headers: { "content-type": "image/png" },
      bytes: Buffer.from([0, 255]),
    });
    for (const bad of [{ data: "not base64!" }, { mimeType: "a/b\r\nx: y" }]) {
      expect(await refused(send("files_create", { body: {}, media: { ...media, ...bad } }))).toBe(true);
    }
  });
});
