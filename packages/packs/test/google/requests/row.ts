import type { Pack } from "@namepack/core";

/** One call of a tool, beside the calls of Google's own client that it must equal on the wire. */
export interface Row<Client, Name extends string = string> {
  readonly tool: Name;
  readonly input: Record<string, unknown>;
  /** What the server answers to each request in turn. */
  readonly replies?: readonly unknown[];
  readonly same: (client: Client, rootUrl: string) => readonly (() => Promise<unknown>)[];
  readonly result: unknown;
}

export type Table<Client, Make extends () => Pack> = readonly Row<
  Client,
  ReturnType<Make>["tools"][number]["name"]
>[];

/** Stands for an id that a tool makes up. */
export const ANY_UUID = "00000000-0000-4000-8000-000000000000";

export const base64url = (text: string): string => Buffer.from(text).toString("base64url");

/** A mail, written out by hand, in the form that Gmail takes and gives. */
export const rawMail = (...lines: string[]): string => base64url(lines.join("\r\n"));
