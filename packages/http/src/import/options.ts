import type { AdoptOptions, CallOptions, DeclarationIssue } from "@namepack/core";
import { isRecord, unknownOptions } from "@namepack/core/internal";
import type { PerCall, SenderOptions } from "../request/options.js";
import { optionIssue, senderIssues } from "../request/sender.js";
import { parseBaseUrl, parseHttpUrl } from "../request/url.js";

type PresetValue =
  string | number | boolean | readonly unknown[] | Readonly<Record<string, unknown>> | undefined;

export interface ImportOptions<Key extends string = string>
  extends AdoptOptions<Key>,
    Omit<SenderOptions, "baseUrl"> {
  /** Replaces the document's server. It is needed if that is missing or relative. */
  readonly baseUrl?: PerCall<string>;
  /**
   * Parameters that the application fills in, by name. They leave the schema, and are kept out of errors.
   * `undefined` hides one and sends nothing.
   */
  readonly preset?: Readonly<
    Record<string, PresetValue | ((call: CallOptions) => PresetValue | PromiseLike<PresetValue>)>
  >;
  /**
   * Other hosts that the document's operations may use, such as `["uploads.github.com"]`. The credential goes
   * there too. As a map, it also gives the URL that stands for each host.
   */
  readonly hosts?: readonly string[] | Readonly<Record<string, string>>;
  /** Gives a page whose `Link` header names another as `{ nextPage, data }`, with the arguments to change. */
  readonly linkPaging?: boolean;
  /** Which tools change nothing. `name` is the id as the document spells it; `hint` is true for GET and HEAD. */
  readonly readOnly?: (tool: { readonly name: string; readonly hint: boolean }) => boolean;
}

/** What decides the tools' names. */
export type ImportRenameOptions = Pick<ImportOptions, "key" | "hostPrefix" | "rename">;

/** A misspelt `preset` would show a model its secret parameter, and a misspelt `baseUrl` would call the live API. */
const OPTIONS: Record<keyof ImportOptions, true> = {
  key: true,
  title: true,
  id: true,
  provider: true,
  description: true,
  baseUrl: true,
  headers: true,
  credential: true,
  hosts: true,
  linkPaging: true,
  preset: true,
  readOnly: true,
  rename: true,
  hostPrefix: true,
  onSkip: true,
  timeoutMs: true,
  maxResponseBytes: true,
  envelope: true,
  shouldRetry: true,
  idempotencyHeader: true,
  idempotencyWindowMs: true,
  fetch: true,
};

export function isPlainMap(value: unknown): value is Record<string, unknown> {
  return isRecord(value) && !(Symbol.iterator in value);
}

/** The origin that an entry of `hosts` names. A bare host means HTTPS, since a credential goes there. */
export function namedOrigin(host: unknown): string | undefined {
  if (typeof host !== "string" || host.includes("*")) return undefined;
  const url = parseHttpUrl(host.includes("://") ? host : `https://${host}`);
  return url && url.href === `${url.origin}/` ? url.origin : undefined;
}

function areHosts(hosts: unknown): boolean {
  if (Array.isArray(hosts)) return hosts.every(namedOrigin);
  return (
    isPlainMap(hosts) && Object.entries(hosts).every(([host, url]) => namedOrigin(host) && parseBaseUrl(url))
  );
}

export function optionIssues(options: ImportOptions, baseUrl: PerCall<string>): DeclarationIssue[] {
  const { key, preset = {}, rename = {}, hosts = [], linkPaging = false, readOnly } = options;
  const rules: [holds: boolean, option: string, rule: string][] = [
    [isPlainMap(preset), "preset", "an object from parameter names to values"],
    [isPlainMap(rename), "rename", "an object from operation ids to tool names"],
    [
      areHosts(hosts),
      "hosts",
      'a list of hosts, such as ["files.example.com"], or a map from each to its URL',
    ],
    [typeof linkPaging === "boolean", "linkPaging", "true or false"],
    [readOnly === undefined || typeof readOnly === "function", "readOnly", "a function, such as () => false"],
  ];
  return [
    ...unknownOptions(options, Object.keys(OPTIONS)),
    ...senderIssues(key, { ...options, baseUrl }),
    ...rules
      .filter(([holds]) => !holds)
      .map(([, option, rule]) => optionIssue(key, option, `${option} must be ${rule}`)),
  ];
}
