import { Unzlib, strFromU8, strToU8 } from "fflate";

const PAGE = /\/Type\s*\/Page\b/g;
/** Most writers keep a page's entry in one of these compressed streams. */
const OBJECT_STREAM = /\/ObjStm\b[^]{0,300}?stream\r?\n/g;
/** A stream can grow a thousandfold, so it is read in pieces, and only so much of them all. */
const PIECE = 1024;
const MAX_READ_BYTES = 8e6;
const MAX_STREAMS = 500;

/** How many pages a PDF has, whose text has a character for each byte. What cannot be read is not counted. */
export function countPages(pdf: string): number {
  const texts: string[] = [];
  let read = 0;
  let streams = 0;
  for (const { 0: opening, index } of pdf.matchAll(OBJECT_STREAM)) {
    const end = pdf.indexOf("endstream", index);
    if (end < 0 || ++streams > MAX_STREAMS) break;
    const stream = new Unzlib((bytes) => {
      read += bytes.length;
      texts.push(strFromU8(bytes, true));
    });
    try {
      for (let at = index + opening.length; at < end && read < MAX_READ_BYTES; at += PIECE, read += PIECE)
        stream.push(strToU8(pdf.slice(at, Math.min(at + PIECE, end)), true), at + PIECE >= end);
    } catch {
      // It has some other encoding, or is encrypted.
    }
  }
  return (pdf.match(PAGE)?.length ?? 0) + (texts.join("").match(PAGE)?.length ?? 0);
}
