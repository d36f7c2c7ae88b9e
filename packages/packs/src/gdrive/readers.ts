import type { HttpCall } from "@namepack/http";
import type { Listed } from "../google/results.js";
import { titled } from "../shared/preview.js";
import {
  NOBODY,
  type Reach,
  addressed,
  identified,
  ifPermitted,
  together,
  unlisted,
} from "../shared/reach.js";
import { ALL_DRIVES, FILE, GOOGLE_TYPE, getFile } from "./api.js";

export interface Grantee {
  readonly type?: string;
  readonly emailAddress?: string;
  readonly domain?: string;
  readonly role?: string;
  /** The account no longer exists. */
  readonly deleted?: boolean;
}

export interface Item {
  /** For a summary, such as: the folder "Plans". */
  readonly text: string;
  readonly isFolder: boolean;
  readonly parents: readonly string[];
  readonly owners: readonly string[];
}

export const GRANTEE = "type,role,emailAddress,domain,deleted";
/** Of 100 each. A file can be shared with 600 addresses, and inherit more. */
const MAX_PAGES = 20;

export function reachOf({ type, emailAddress, domain, deleted }: Grantee): Reach {
  if (deleted) return NOBODY;
  if (type === "anyone") return unlisted("anyone with the link");
  if (type === "domain" && domain) return together(identified(domain), unlisted(`everyone at ${domain}`));
  if (!emailAddress) return unlisted("someone whose address Drive does not give");
  return together(
    addressed(emailAddress),
    type === "group" ? unlisted(`the members of ${emailAddress}`) : NOBODY,
  );
}

export async function readItem(call: HttpCall, id: string): Promise<Item> {
  type Data = { name?: string; mimeType?: string; parents?: string[]; owners?: Grantee[] };
  const {
    name,
    mimeType,
    parents = [],
    owners = [],
  } = await getFile<Data>(call, id, "name,mimeType,parents,owners(emailAddress)");
  const isFolder = mimeType === `${GOOGLE_TYPE}folder`;
  const text = `the ${isFolder ? "folder" : "file"} ${titled(name, id)}`;
  return { text, isFolder, parents, owners: owners.flatMap(({ emailAddress }) => emailAddress ?? []) };
}

/** Drive lists inherited permissions with a file's own, a shared drive's members among them. A mere viewer may not list them. */
async function grantees(call: HttpCall, file_id: string): Promise<Reach> {
  const found: Reach[] = [];
  let pageToken: string | undefined;
  for (let count = 0; count < MAX_PAGES; count++) {
    const fields = `nextPageToken,permissions(${GRANTEE})`;
    const query = { ...ALL_DRIVES, includePermissionsForView: "published", pageSize: 100, pageToken, fields };
    const page = await ifPermitted(
      call.send<Listed<"permissions", Grantee>>({
        method: "GET",
        path: `${FILE}/permissions`,
        params: { file_id },
        query,
      }),
    );
    if (!page) break;
    found.push(...(page.permissions ?? []).map(reachOf));
    pageToken = page.nextPageToken;
    if (!pageToken) return together(...found);
  }
  return together(...found, unlisted("others whose access could not be read"));
}

/** Who can open a file, folder or shared drive, apart from the user. */
export async function readersOf(call: HttpCall, id: string, owners: readonly string[] = []): Promise<Reach> {
  const query = { fields: "user(emailAddress)" };
  const [listed, about] = await Promise.all([
    grantees(call, id),
    ifPermitted(call.send<{ user?: Grantee }>({ method: "GET", path: "drive/v3/about", query })),
  ]);
  const { targets, others } = together(addressed(...owners), listed);
  const user = about?.user?.emailAddress?.toLowerCase();
  return { targets: targets.filter((target) => target.toLowerCase() !== user), others };
}

export async function readShared(call: HttpCall, id: string): Promise<Item & { reach: Reach }> {
  const item = await readItem(call, id);
  return { ...item, reach: await readersOf(call, id, item.owners) };
}

/** Where something new goes. The top of My Drive cannot be shared. */
export async function readFolder(call: HttpCall, id = "root"): Promise<{ text: string; reach: Reach }> {
  return id === "root" ? { text: "My Drive", reach: NOBODY } : readShared(call, id);
}
