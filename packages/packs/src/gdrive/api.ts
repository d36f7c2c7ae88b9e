import type { HttpCall } from "@namepack/http";
import { z } from "zod";
import { invalidInput } from "../google/fields.js";
import { MEDIA_TYPE } from "../google/media-types.js";
import { type Resource, pick } from "../google/results.js";
import { scopes } from "../google/scopes.js";

export const FILES = "drive/v3/files";
export const FILE = `${FILES}/{file_id}`;
export const DRIVES = "drive/v3/drives";
export const DRIVE = `${DRIVES}/{drive_id}`;
/** What the types of folders and of Google's own documents start with. */
export const GOOGLE_TYPE = "application/vnd.google-apps.";

export const mimeType = z.string().regex(MEDIA_TYPE);

/** Google's own types have no bytes of their own. Sent some, Drive would convert them unasked. */
export function refuseGoogleType(type: string, fix: string): void {
  if (type.toLowerCase().startsWith(GOOGLE_TYPE))
    throw invalidInput(`${type} is one of Google's own types. ${fix}`);
}

// Not drive.file, which reaches only the files that the application itself made or was handed.
export const READ = scopes("drive.readonly");
export const READ_METADATA = scopes("drive.metadata.readonly");
export const WRITE = scopes("drive");

/** Without this, Drive says that a file in a shared drive does not exist. */
export const ALL_DRIVES = { supportsAllDrives: true };

export interface View {
  /** The `fields` to ask Drive for. */
  readonly fields: string;
  readonly read: (data: Resource) => Resource;
}

/** Some fields of a resource, each of which may select within itself: `owners(emailAddress)`. */
export function view(...fields: string[]): View {
  const names = fields.map((field) => field.replace(/\(.*/, ""));
  return { fields: fields.join(","), read: (data) => pick(data, names) };
}

export const BRIEF = ["id", "name", "mimeType", "parents", "size", "modifiedTime", "webViewLink"];
export const briefFile = view(...BRIEF);
export const fileQuery = { ...ALL_DRIVES, fields: briefFile.fields };

export function getFile<Data>(call: HttpCall, file_id: string, fields: string): Promise<Data> {
  return call.send({ method: "GET", path: FILE, params: { file_id }, query: { ...ALL_DRIVES, fields } });
}

export function pageQuery(
  { limit, cursor }: { limit: number; cursor?: string },
  list: string,
  { fields }: View,
): Record<string, unknown> {
  return { pageSize: limit, pageToken: cursor, fields: `nextPageToken,${list}(${fields})` };
}
