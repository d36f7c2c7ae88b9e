import { sha1 } from "@noble/hashes/legacy.js";
import { sha256 } from "@noble/hashes/sha2.js";
import { bytesToHex, utf8ToBytes } from "@noble/hashes/utils.js";

/** A name as a target puts it together, before any cut: `mcp__`, `context7`, `__`, `resolve_library_id`. */
export type Parts = readonly [lead: string, server: string, joint: string, name: string];

/** What a target gives the model, and which characters of the whole it left out. */
export interface Shown {
  readonly seen: string;
  readonly lost?: readonly [from: number, to: number];
}

/** A host's way with a name that is past its limit, or that it must tell from another. */
export type Shorten = (parts: Parts, limit: number, raw: { server: string; name: string }) => Shown;

function keepStart(whole: string, length: number, suffix = ""): Shown {
  const seen = whole.slice(0, length) + suffix;
  return whole.length > length ? { seen, lost: [length, whole.length] } : { seen };
}

export const cutTail: Shorten = (parts, limit) => keepStart(parts.join(""), limit);

export const cutMiddle: Shorten = (parts, limit) => {
  const whole = parts.join("");
  const end = (limit - "...".length) / 2;
  return { seen: `${whole.slice(0, end)}...${whole.slice(-end)}`, lost: [end, whole.length - end] };
};

export const piHash: Shorten = (parts, limit, { server, name }) => {
  const suffix = `_${bytesToHex(sha256(utf8ToBytes(`${server}\0${name}`))).slice(0, 8)}`;
  return keepStart(parts.join(""), limit - suffix.length, suffix);
};

/** Codex hashes the server, its namespace, its connector (none), and the tool's callable and raw names. */
export const codexHash: Shorten = (parts, limit, { server, name }) => {
  const identity = [server, server, "", name, name].join("\0");
  const suffix = `_${bytesToHex(sha1(utf8ToBytes(identity))).slice(0, 12)}`;
  const [lead, spelledServer, joint] = parts;
  const room = limit - suffix.length;
  return lead.length + spelledServer.length + joint.length <= room
    ? keepStart(parts.join(""), room, suffix)
    : keepStart(parts.join(""), room - joint.length, joint + suffix);
};
