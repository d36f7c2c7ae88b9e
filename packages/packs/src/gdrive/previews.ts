import type { Preview } from "@namepack/core";
import type { HttpCall } from "@namepack/http";
import { changed, ordinary, severe, titled } from "../shared/preview.js";
import {
  NOBODY,
  type Reach,
  addressed,
  addressesIn,
  ifPermitted,
  together,
  unlisted,
} from "../shared/reach.js";
import { ALL_DRIVES, DRIVE, FILE } from "./api.js";
import {
  GRANTEE,
  type Grantee,
  type Item,
  reachOf,
  readFolder,
  readItem,
  readShared,
  readersOf,
} from "./readers.js";

interface OnFile {
  readonly file_id: string;
}

/** What lies in a folder can be shared more widely than the folder. */
function withContents({ isFolder, reach }: Item & { reach: Reach }): Reach {
  return isFolder ? together(reach, unlisted("those whom its contents are shared with")) : reach;
}

export async function previewUpload(
  input: { name?: string; file?: File; folder_id?: string; formulas?: boolean },
  call: HttpCall,
): Promise<Preview> {
  const { text, reach } = await readFolder(call, input.folder_id);
  const fetched = input.formulas ? unlisted("any site that a formula fetches") : NOBODY;
  return ordinary(`Upload ${titled(input.name ?? input.file?.name)} to ${text}`, together(reach, fetched));
}

export async function previewNewFolder(
  input: { name: string; folder_id?: string },
  call: HttpCall,
): Promise<Preview> {
  const { text, reach } = await readFolder(call, input.folder_id);
  return ordinary(`Create the folder ${titled(input.name)} in ${text}`, reach);
}

export async function previewOverwrite({ file_id }: OnFile, call: HttpCall): Promise<Preview> {
  const { text, reach } = await readShared(call, file_id);
  return severe(`Replace the whole content of ${text}`, [file_id], reach);
}

export async function previewDetails({ file_id, ...changes }: OnFile, call: HttpCall): Promise<Preview> {
  const { text, reach } = await readShared(call, file_id);
  return ordinary(`Change ${text}: ${changed(changes)}`, reach);
}

/** With no folder given, the copy goes beside the original. */
export async function previewCopy(
  { file_id, folder_id }: OnFile & { folder_id?: string },
  call: HttpCall,
): Promise<Preview> {
  const { text, parents } = await readItem(call, file_id);
  const folder = folder_id
    ? await readFolder(call, folder_id)
    : await ifPermitted(readFolder(call, parents[0]));
  const reach = folder?.reach ?? unlisted("those who can open the original's folder");
  return ordinary(`Copy ${text} to ${folder?.text ?? "its own folder"}`, reach);
}

export async function previewMove(
  { file_id, folder_id }: OnFile & { folder_id: string },
  call: HttpCall,
): Promise<Preview> {
  const [item, folder] = await Promise.all([readShared(call, file_id), readFolder(call, folder_id)]);
  const summary = `Move ${item.text} to ${folder.text}, whose sharing it takes on`;
  return severe(summary, [file_id], together(folder.reach, item.reach));
}

export async function previewTrash({ file_id }: OnFile, call: HttpCall): Promise<Preview> {
  const item = await readShared(call, file_id);
  return severe(`Move ${item.text} to the trash`, [file_id], withContents(item));
}

export async function previewUntrash({ file_id }: OnFile, call: HttpCall): Promise<Preview> {
  const item = await readShared(call, file_id);
  return ordinary(`Restore ${item.text}`, withContents(item));
}

export async function previewDelete({ file_id }: OnFile, call: HttpCall): Promise<Preview> {
  const item = await readShared(call, file_id);
  return severe(`Delete ${item.text} for good`, [file_id], withContents(item));
}

function nameOf({ type, emailAddress, domain }: Grantee): string {
  if (type === "anyone") return "anyone with the link";
  return type === "domain" ? `everyone at ${domain}` : (emailAddress ?? "an unnamed account");
}

export async function previewShare(
  input: OnFile & { type: string; role: string; email_address?: string; domain?: string },
  call: HttpCall,
): Promise<Preview> {
  const grantee = { type: input.type, emailAddress: input.email_address, domain: input.domain };
  const { text } = await readItem(call, input.file_id);
  return severe(`Share ${text} with ${nameOf(grantee)}, as ${input.role}`, [input.file_id], reachOf(grantee));
}

/** With no `role`, the permission is to be deleted. */
export async function previewAccess(
  { file_id, permission_id, role }: OnFile & { permission_id: string; role?: string },
  call: HttpCall,
): Promise<Preview> {
  const [{ text }, grantee] = await Promise.all([
    readItem(call, file_id),
    call.send<Grantee>({
      method: "GET",
      path: `${FILE}/permissions/{permission_id}`,
      params: { file_id, permission_id },
      query: { ...ALL_DRIVES, fields: GRANTEE },
    }),
  ]);
  const summary = role
    ? `Change the role of ${nameOf(grantee)} on ${text} from ${grantee.role} to ${role}`
    : `Stop sharing ${text} with ${nameOf(grantee)}`;
  return severe(summary, [file_id], reachOf(grantee));
}

/** Drive may notify someone whom a comment mentions, as @ann@example.com or +ann@example.com. */
function mentioned(content = ""): Reach {
  const mentions = addressesIn(content).filter((word) => /^[@+]|@.*@/.test(word));
  return addressed(...mentions.map((word) => word.replace(/^[@+]/, "").replace(/[.!?]+$/, "")));
}

export function previewComment(action: string) {
  return async ({ file_id, content }: OnFile & { content?: string }, call: HttpCall): Promise<Preview> => {
    const { text, reach } = await readShared(call, file_id);
    return ordinary(`${action} on ${text}`, together(reach, mentioned(content)));
  };
}

export async function previewCommentDelete(
  { file_id, comment_id }: OnFile & { comment_id: string },
  call: HttpCall,
): Promise<Preview> {
  const { text, reach } = await readShared(call, file_id);
  return severe(`Delete a comment on ${text}, with its replies`, [file_id, comment_id], reach);
}

/** With no `name`, the drive is to be deleted. */
export async function previewDrive(
  { drive_id, name }: { drive_id: string; name?: string },
  call: HttpCall,
): Promise<Preview> {
  const [drive, members] = await Promise.all([
    call.send<{ name?: string }>({
      method: "GET",
      path: DRIVE,
      params: { drive_id },
      query: { fields: "name" },
    }),
    readersOf(call, drive_id),
  ]);
  const text = `the shared drive ${titled(drive.name, drive_id)}`;
  return name
    ? ordinary(`Rename ${text} to ${titled(name)}`, members)
    : severe(`Delete ${text} for good`, [drive_id], members);
}
