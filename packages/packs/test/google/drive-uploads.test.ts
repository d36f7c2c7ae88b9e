import { randomBytes } from "node:crypto";
import { afterAll, describe, expect, test } from "vitest";
import { loopback } from "../shared/loopback.js";
import { surfaceAt } from "./packs.js";
import { dataUrl, uploadParts } from "./uploads.js";

const server = await loopback();
afterAll(server.close);
const surface = surfaceAt(server.url);
const call = (tool, input) => surface.resolve(`gdrive__${tool}`).call(input);

const SHEET = "application/vnd.google-apps.spreadsheet";
const XLSX = "application/vnd.openxmlformats-officedocument.spreadsheetml.sheet";
const bytes = Buffer.from([0, 13, 10, 255]);
const pdf = new File([bytes], 'März "1".pdf', { type: "application/pdf" });

test.for([
  [{ file: pdf }, pdf.name],
  [{ file: dataUrl(bytes), name: "a.pdf" }, "a.pdf"],
])("a file is uploaded with its bytes, type and name (%#)", async ([input, name]) => {
  server.replying({ id: "f" });
  expect(await call("files_create", input)).toEqual({ id: "f" });
  expect(uploadParts(server.seen[0])).toEqual({
    metadata: { name, mimeType: pdf.type },
    type: pdf.type,
    content: bytes,
  });
});

test.for([
  [pdf, "image/png", "application/pdf"],
  [new File([bytes], "a"), "image/png", "image/png"],
])("a file replaces any other, under its own type if it has one (%#)", async ([file, mimeType, type]) => {
  server.replying({ mimeType });
  await call("files_update_content", { file_id: "f", file });
  expect(server.seen[1]).toMatchObject({ method: "PATCH", headers: { "content-type": type }, bytes });
});

describe("past 5 MB", () => {
  const large = randomBytes(5_000_001);
  const file = new File([large], "a.zip", { type: "application/zip" });

  test.for([
    ["files_create", { file }, "POST", "/upload/drive/v3/files", { name: "a.zip", mimeType: file.type }],
    ["files_update_content", { file_id: "f", file }, "PATCH", "/upload/drive/v3/files/f", {}],
  ])(
    "%s opens a resumable session, and stays on its own host",
    async ([tool, input, method, path, metadata]) => {
      const location = `http://127.0.0.1:9/upload?uploadType=resumable&upload_id=A_b-1&session_crd=x%2By&supportsAllDrives=true`;
      server.answering((request) =>
        request.method === method
          ? new Response(null, { headers: { location } })
          : { id: "f", mimeType: file.type },
      );
      expect(await call(tool, input)).toMatchObject({ id: "f" });
      const [opening, sending] = server.seen.slice(-2);
      expect([
        opening.url.pathname,
        opening.url.searchParams.get("uploadType"),
        JSON.parse(opening.body),
      ]).toEqual([path, "resumable", metadata]);
      expect(opening.headers).toMatchObject({
        "x-upload-content-type": file.type,
        "x-upload-content-length": "5000001",
      });
      expect([sending.method, sending.url.pathname, sending.url.search]).toEqual([
        "PUT",
        path,
        new URL(location).search,
      ]);
      expect(large.equals(sending.bytes)).toBe(true);
    },
  );

  test("a reply that opens no session is a failure, and nothing more is sent", async () => {
    server.replying();
    await expect(call("files_create", { file })).rejects.toThrow("Nothing was uploaded");
    expect(server.seen).toHaveLength(1);
  });
});

describe("converting to a spreadsheet", () => {
  const csv = '\ufeffitem,change,note\r\ntea,-4.5,"a - b (c)"\r\ncake,+3%,@ann\r\njam,+2,+\r\n';
  const workbook = "PK\x03\x04\n=1";

  test.for([
    [{ content: csv, mime_type: "text/csv" }, "text/csv", csv],
    [{ content: csv }, "text/csv", csv],
    [{ file: new File([csv], "a.csv", { type: "application/vnd.ms-excel" }) }, "text/csv", csv],
    [{ file: new File([csv], "a.csv", { type: "text/csv; charset=utf-8" }) }, "text/csv", csv],
    [{ content: "=1+1", formulas: true }, "text/csv", "=1+1"],
    [{ file: new File([workbook], "a.xlsx", { type: XLSX }) }, XLSX, workbook],
  ])("sends the content as it is (%#)", async ([input, type, text]) => {
    server.replying();
    await call("files_create", { name: "Stock", as_spreadsheet: true, ...input });
    expect(uploadParts(server.seen[0])).toEqual({
      metadata: { name: "Stock", mimeType: SHEET },
      type,
      content: Buffer.from(text),
    });
  });

  test.for([
    "=1+1",
    'a,"=SUM(1,2)"',
    "a\r\n+1-555-0100",
    "a;-SUM(A1)",
    "a\t@SUM(A1)",
    Buffer.from("\ufeff=1+1", "utf16le"),
  ])("refuses a cell that would run as a formula (%#)", async (text) => {
    server.replying();
    const file = new File([text], "a.csv", { type: "text/csv" });
    await expect(call("files_create", { file, as_spreadsheet: true })).rejects.toThrow("formulas: true");
    expect(server.seen).toEqual([]);
  });
});

test.for([
  [
    "files_create",
    { name: "a.pdf", content: "JVBERi0xLjQ=", mime_type: "application/pdf" },
    "Give it as file",
  ],
  ["files_create", { name: "a.xlsx", content: "UEsDBA==", mime_type: XLSX }, "Give it as file"],
  ["files_create", { name: "a" }, "either content"],
  ["files_create", { content: "a" }, "a name"],
  ["files_create", { file: pdf, content: "a" }, "either content"],
  ["files_create", { file: pdf, as_spreadsheet: true }, "only CSV"],
  ["files_create", { file: new File(["=1"], "a", { type: SHEET }) }, "Google's own"],
  ["files_create", { name: "a", content: "a", as_document: true, as_spreadsheet: true }, "not both"],
  ["files_update_content", { file_id: "f", file: pdf }, "Google's own"],
])("%s refuses what it would store wrongly (%#)", async ([tool, input, words]) => {
  server.replying({ mimeType: SHEET });
  await expect(call(tool, input)).rejects.toMatchObject({
    code: "invalid_input",
    message: expect.stringContaining(words),
  });
  expect(server.seen.filter(({ method }) => method !== "GET")).toEqual([]);
});

test.for(["application/rtf", "image/svg+xml", "application/x-tex"])(
  "text is still uploaded as %s",
  async (mime_type) => {
    server.replying();
    await call("files_create", { name: "a", content: "é", mime_type });
    expect(uploadParts(server.seen[0])).toMatchObject({ type: mime_type, content: Buffer.from("é") });
  },
);
