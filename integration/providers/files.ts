// Small files that are real, or whose headers are.
import { crc32, deflateSync } from "node:zlib";

const base64 = (text) => Buffer.from(text, "latin1").toString("base64");
const uint32 = (number) => Buffer.from(number.toString(16).padStart(8, "0"), "hex");

function chunk(name, data) {
  const body = Buffer.concat([Buffer.from(name), data]);
  return Buffer.concat([uint32(data.length), body, uint32(crc32(body))]);
}

/** A black picture, in base64. `padding` is the length of a comment in it. */
export function png(width = 1, height = 1, padding = 0) {
  return Buffer.concat([
    Buffer.from("\x89PNG\r\n\x1a\n", "latin1"),
    chunk("IHDR", Buffer.concat([uint32(width), uint32(height), Buffer.from([1, 0, 0, 0, 0])])),
    chunk("tEXt", Buffer.from(`Comment\0${"x".repeat(padding)}`)),
    chunk("IDAT", deflateSync(Buffer.alloc(height * (1 + Math.ceil(width / 8))))),
    chunk("IEND", Buffer.alloc(0)),
  ]).toString("base64");
}

/** A PDF's objects and trailer, in base64. `packed` puts the pages in a compressed stream, as most writers do. */
export function pdf({ pages = 1, encrypted = false, packed = false } = {}) {
  const page = "<< /Type /Page /Parent 2 0 R >>";
  const stream = deflateSync(`<< /Type /Pages /Count ${pages} >>${page.repeat(pages)}`).toString("latin1");
  const body = packed
    ? `3 0 obj\n<< /Type /ObjStm /Filter /FlateDecode /Length ${stream.length} >>\nstream\n${stream}\nendstream\nendobj\n`
    : `2 0 obj\n<< /Type /Pages /Count ${pages} >>\nendobj\n` +
      Array.from({ length: pages }, (_, at) => `${at + 3} 0 obj\n${page}\nendobj\n`).join("");
  const catalog = "1 0 obj\n<< /Type /Catalog /Pages 2 0 R >>\nendobj\n";
  return base64(
    `%PDF-1.7\n%\xff\n${catalog}${body}trailer\n<< /Root 1 0 R ${encrypted ? "/Encrypt 900 0 R" : ""} >>\n%%EOF`,
  );
}

export const GIF = "R0lGODlhAQABAIAAAAAAAP///yH5BAEAAAAALAAAAAABAAEAAAIBRAA7";
export const JPEG = base64(
  "\xff\xd8\xff\xe0\0\x10JFIF\0\x01\x01\0\0\x01\0\x01\0\0\xff\xc0\0\x0b\x08\0\x01\0\x01\x01\x01\x11\0\xff\xda\0\x08\x01\x01\0\0\x3f\0\x7f\xff\xd9",
);
export const WAV = base64(
  "RIFF\x26\0\0\0WAVEfmt \x10\0\0\0\x01\0\x01\0\x40\x1f\0\0\x40\x1f\0\0\x01\0\x08\0data\x02\0\0\0\x80\x80",
);
export const SVG = base64("<svg><title>chart</title></svg>");
export const HTML = base64("<html>Not found</html>");

export const image = (data, mimeType = "image/png") => ({ type: "image", mimeType, data });
export const resource = (blob, mimeType = "application/pdf") => ({
  type: "resource",
  resource: { uri: "x:file", mimeType, blob },
});
