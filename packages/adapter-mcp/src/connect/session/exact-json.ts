// The SDK reads and writes messages with `JSON.parse` and `JSON.stringify`, which round a 64-bit id. So such an
// integer passes through it as a string, and the text of a message is rewritten on its way in and out.
import { Transform } from "node:stream";
import { StringDecoder } from "node:string_decoder";
import type { FetchLike } from "@modelcontextprotocol/client";
import { isRecord, longIntegers, randomKey } from "@namepack/core/internal";
import { MAX_MESSAGE_BYTES } from "./limits.js";

/** Put before an integer's digits. It is random, so that nobody's text can pass for one. */
let mark: string | undefined;

/** The arguments, with each `bigint` in a form that the SDK can write and that is sent as the integer. */
export function markBigInts(input: object): Record<string, unknown> {
  mark ??= randomKey();
  return JSON.parse(
    JSON.stringify(input, (_key, value) => (typeof value === "bigint" ? `${mark}${value}` : value)),
  );
}

function outgoing(json: string): string {
  return mark && json.includes(mark) ? json.replace(new RegExp(`"${mark}(-?\\d+)"`, "g"), "$1") : json;
}

/** Only a tool's data is changed: a long bound in a schema must stay a number. So does one that loses no digit. */
function incoming(json: string): string {
  if (!json.includes("structuredContent") || !longIntegers.mayBeIn(json)) return json;
  try {
    const message: unknown = JSON.parse(json);
    if (!isRecord(message) || !isRecord(message.result)) return json;
    const exact = longIntegers.parse(json, (digits) => String(Number(digits)) !== digits) as {
      result: typeof message;
    };
    message.result.structuredContent = exact.result.structuredContent;
    return JSON.stringify(message);
  } catch {
    // What is not JSON is the SDK's to refuse.
    return json;
  }
}

/** Takes a text piece by piece, and gives what `rewrite` makes of each line that a piece ends. */
function byLine(lineEnd: RegExp, rewrite: (line: string) => string): (piece: string) => string {
  let unfinished = "";
  let endedInReturn = false;
  return (piece) => {
    const lines = (endedInReturn && lineEnd.test("\r") ? piece.replace(/^\n/, "") : piece).split(lineEnd);
    endedInReturn = piece.endsWith("\r");
    lines[0] = unfinished + lines[0];
    unfinished = lines.pop() as string;
    // A line past the limit is passed on as it is, for its reader to refuse.
    const excess = unfinished.length > MAX_MESSAGE_BYTES ? unfinished : "";
    if (excess) unfinished = "";
    return lines.map(rewrite).join("") + excess;
  };
}

/** An event's data may have several lines, so they are held until its end. */
function exactEvents(body: ReadableStream<Uint8Array>): ReadableStream<Uint8Array> {
  const decoder = new StringDecoder();
  const data: string[] = [];
  const rewrite = byLine(/\r\n?|\n/, (line) => {
    if (line.startsWith("data:")) return (data.push(line.replace(/^data: ?/, "")), "");
    if (line !== "" || data.length === 0) return `${line}\n`;
    return `data: ${incoming(data.splice(0).join("\n")).replaceAll("\n", "\ndata: ")}\n\n`;
  });
  // This costs a call much less than a `TransformStream` does.
  const reader = body.getReader();
  return new ReadableStream({
    async pull(output) {
      const { done, value } = await reader.read();
      if (done) output.close();
      else output.enqueue(Buffer.from(rewrite(decoder.write(value as Buffer))));
    },
    cancel: (reason) => reader.cancel(reason),
  });
}

/** A `fetch` for a transport, under which no integer of a tool's arguments or data is rounded. */
export function exactFetch(send: FetchLike): FetchLike {
  return async (url, init) => {
    const sent = typeof init?.body === "string" ? init.body : undefined;
    const response = await send(url, sent === undefined ? init : { ...init, body: outgoing(sent) });
    const { body, headers, status } = response;
    if (!body || status !== 200) return response;
    const type = headers.get("content-type")?.toLowerCase() ?? "";
    if (type.includes("text/event-stream")) return new Response(exactEvents(body), { headers });
    return type.includes("json") ? new Response(incoming(await response.text()), { headers }) : response;
  };
}

/** The same for a local server: what goes between its output and a transport. */
export function exactOutput(): Transform {
  const decoder = new StringDecoder();
  const rewrite = byLine(/\n/, (line) => `${incoming(line)}\n`);
  return new Transform({
    transform: (chunk: Buffer, _encoding, done) => done(null, rewrite(decoder.write(chunk))),
  });
}

/** What goes between a transport, which writes one message at a time, and a local server's input. */
export function exactInput(): Transform {
  return new Transform({
    decodeStrings: false,
    transform: (json: string, _encoding, done) => done(null, outgoing(json)),
  });
}
