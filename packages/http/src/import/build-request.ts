import { type CallOptions, ToolError } from "@namepack/core";
import { getOwn, quote, setOwn } from "@namepack/core/internal";
import { headerCredentials } from "../request/find-credentials.js";
import { type WireRequest, valueFor } from "../request/options.js";
import { encodeBody, formatFor } from "./encode-body.js";
import type { FillPath } from "./import-routes.js";
import { type BodyFormat, type Operation, invalidArgument, presetFields } from "./operation.js";
import type { ImportOptions } from "./options.js";
import { encodeField, fieldsFor, guardFields, headerText, pathText } from "./styles.js";
import type { Slot } from "./tool-input.js";

/** What a tool keeps of its operation. It holds no part of the document. */
export interface Plan
  extends Pick<Operation, "method" | "path" | "basePath" | "flatPath" | "upload" | "accept" | "scopes"> {
  readonly slots: readonly Slot[];
  readonly body: BodyFormat | undefined;
  readonly fileArgument: string | undefined;
  readonly fillPath: FillPath;
  readonly readOnly: boolean;
  readonly preset: ImportOptions["preset"];
}

type Input = Readonly<Record<string, unknown>>;
type Filled = ReadonlyMap<string, unknown>;

/** Reads each preset that the operation uses, once. */
async function readPresets({ slots, body, preset }: Plan, call: CallOptions): Promise<Filled> {
  const filled = new Map<string, unknown>();
  for (const key of new Set([...slots.flatMap((slot) => slot.preset ?? []), ...presetFields(body)])) {
    const value = await valueFor<unknown>(getOwn(preset, key), call);
    if (value !== undefined && value !== null) filled.set(key, value);
  }
  return filled;
}

function secretsIn(value: unknown): string[] {
  if (typeof value === "object" && value !== null) return Object.values(value).flatMap(secretsIn);
  return typeof value === "string" || typeof value === "number" ? [String(value)] : [];
}

/** A security scheme may also carry a user's name or an account's id, so its name is judged as a header's is. */
function credentialsIn({ slots }: Plan, filled: Filled): string[] {
  return slots.flatMap(({ name, isCredential, preset }) =>
    isCredential && preset !== undefined
      ? secretsIn(filled.get(preset)).flatMap((value) => headerCredentials(name, value))
      : [],
  );
}

/** The encoded `name=value` pairs of a query parameter or a cookie. */
function pairsFor(slot: Slot, value: unknown, slots: readonly Slot[]): string[] {
  const fields = fieldsFor(slot.name, value, slot);
  if (slot.argument !== undefined) {
    if (slot.required && fields.length === 0) throw invalidArgument(slot.argument, "cannot be empty");
    const own = slots.filter((other) => other.in === slot.in && other.argument === undefined);
    const stray = fields.filter(({ name }) => name !== slot.name);
    guardFields(
      stray,
      own.map(({ name }) => name),
    );
  }
  return fields.map(encodeField);
}

function placeParameters({ slots, accept }: Plan, input: Input, filled: Filled) {
  const inPath = new Map<string, string>();
  const query: string[] = [];
  const cookies: string[] = [];
  const ownCookies: string[] = [];
  const headers: Record<string, string> = accept ? { accept } : {};
  const trustedHeaders: Record<string, string> = {};
  for (const slot of slots) {
    const { name, argument, preset } = slot;
    const isPreset = preset !== undefined;
    const value = isPreset
      ? filled.get(preset)
      : argument === undefined
        ? undefined
        : getOwn(input, argument);
    if (slot.in === "path") {
      if (isPreset && value === undefined) {
        throw new ToolError(`there is no value for the preset ${quote(name)}.`, { code: "unauthorized" });
      }
      inPath.set(name, pathText(slot, value));
    } else if (value === undefined || (value === null && !slot.required)) continue;
    else if (slot.in === "header") setOwn(isPreset ? trustedHeaders : headers, name, headerText(slot, value));
    else {
      const pairs = slot.in === "query" ? query : isPreset ? ownCookies : cookies;
      for (const pair of pairsFor(slot, value, slots)) pairs.push(pair);
    }
  }
  if (ownCookies.length > 0) trustedHeaders.cookie = ownCookies.join("; ");
  return { inPath, query: query.join("&"), cookies, headers, trustedHeaders };
}

function uploadedContent({ fileArgument }: Plan, input: Input): unknown {
  if (fileArgument === undefined) return undefined;
  const file = input[fileArgument];
  if (file !== undefined && input.media !== undefined) {
    throw invalidArgument(fileArgument, 'cannot be given with "media". Give one of them');
  }
  return file ?? input.media;
}

async function assemble(plan: Plan, input: Input, filled: Filled): Promise<WireRequest> {
  const { method, scopes, readOnly } = plan;
  const format = plan.body && formatFor(plan.body, input.body);
  const content = uploadedContent(plan, input);
  const upload = content === undefined ? undefined : plan.upload;
  const { inPath, ...placed } = placeParameters(plan, input, filled);
  const path = plan.fillPath(upload ? { method, path: upload.path } : plan, (name) => inPath.get(name) ?? "");
  const fields = [...filled].filter(([name]) => format?.presets?.includes(name));
  const body = format && (await encodeBody(format, input.body, fields));
  // A content type in `headers` may name a kind of JSON, but would mislabel any other body.
  if (body && (format.kind !== "json" || input.body instanceof File)) {
    placed.trustedHeaders["content-type"] = body.contentType;
  }
  const request = {
    method,
    path,
    ...placed,
    ...body,
    scopes,
    readOnly,
    secrets: secretsIn([...filled.values()]),
    credentials: credentialsIn(plan, filled),
  };
  return upload ? upload.attach(request, content) : request;
}

/** The request for one call's validated arguments. */
export async function buildRequest(plan: Plan, input: Input, call: CallOptions): Promise<WireRequest> {
  const filled = await readPresets(plan, call);
  try {
    return await assemble(plan, input, filled);
  } catch (error) {
    if (!(error instanceof URIError)) throw error;
    throw new ToolError("the arguments hold text that is not well-formed Unicode.", {
      code: "invalid_input",
    });
  }
}
