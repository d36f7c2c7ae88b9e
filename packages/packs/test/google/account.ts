import PostalMime from "postal-mime";
import { rawMail } from "./requests/row.js";
import { mailOf, uploadParts } from "./uploads.js";

export const ME = "me@acme.example";
export const forbidden = () => Response.json({ error: { message: "No." } }, { status: 403 });
const user = (emailAddress) => ({ type: "user", role: "reader", emailAddress });

/** What a Google account holds. Every id names something, and each Drive item has readers of its own. */
export function account(changes = {}) {
  return {
    headers: [
      ["From", "Ann <ann@acme.example>"],
      ["Reply-To", "desk@other.example"],
      ["To", `${ME}, Team: bo@acme.example, cy@other.example;`],
      ["Cc", '"Lee, Di" <di@acme.example>'],
      ["Bcc", "ed@other.example"],
      ["Subject", "Plans"],
    ],
    event: {
      summary: "Review",
      organizer: { email: "ann@acme.example" },
      attendees: [{ email: ME, self: true }, { email: "bo@other.example" }],
    },
    occurrences: {},
    file: { name: "Plans", mimeType: "text/plain", parents: ["parent"] },
    permissions: (id) => [user(ME), user(`own.${id}@acme.example`), user(`inherited.${id}@other.example`)],
    permission: user("holder@other.example"),
    ...changes,
  };
}

const rawOf = ({ headers }) => rawMail(...headers.map((pair) => pair.join(": ")), "", "Hello");

/** Answers reads from what the account holds, with permissions two to a page. */
export function answerFrom(held) {
  return ({ method, url: { pathname: path, searchParams: query } }) => {
    const headers = held.headers.map(([name, value]) => ({ name, value }));
    const message = { id: "m", threadId: "t", payload: { headers }, raw: rawOf(held) };
    if (method !== "GET") return { message };
    if (path.endsWith("/permissions")) {
      const all = query.get("supportsAllDrives") ? held.permissions(path.split("/").at(-2)) : undefined;
      if (!all) return forbidden();
      const start = Number(query.get("pageToken"));
      const nextPageToken = start + 2 < all.length ? String(start + 2) : undefined;
      return { permissions: all.slice(start, start + 2), nextPageToken };
    }
    const routes = [
      [/\/sendAs$/, { sendAs: [{ sendAsEmail: ME }] }],
      [/\/messages\//, message],
      [/\/drafts\//, { message }],
      [/\/threads\//, { messages: [message] }],
      [/\/events\//, held.event],
      [/\/events$/, { summary: ME, ...held.occurrences }],
      [/\/about$/, { user: user(ME) }],
      [/\/permissions\//, held.permission],
      [/\/files\//, held.file],
    ];
    return routes.find(([pattern]) => pattern.test(path))?.[1];
  };
}

function recipients({ to = [], cc = [], bcc = [] }) {
  return [...to, ...cc, ...bcc].flatMap((entry) => entry.group ?? entry).map(({ address }) => address);
}

function driveReach(held, { method, url }, body) {
  const [, id, part] = /\/(?:files|drives)\/([^/]+)(?:\/(\w+))?/.exec(url.pathname) ?? [];
  if (part === "permissions")
    return [method === "POST" ? (body.emailAddress ?? "strangers") : held.permission.emailAddress];
  const places =
    part === "copy"
      ? (body.parents ?? held.file.parents)
      : [id, url.searchParams.get("addParents"), ...(body.parents ?? [])];
  return places
    .filter((place) => place && place !== "root")
    .flatMap((place) => held.permissions(place).map(({ emailAddress }) => emailAddress));
}

/** Whom Google would reach on this request, judged from the request alone. "strangers" are those with no address. */
export async function reachedBy(held, request) {
  const { url, headers, method } = request;
  const path = decodeURIComponent(url.pathname);
  const type = headers["content-type"] ?? "";
  const body =
    type === "application/json"
      ? JSON.parse(request.body)
      : type.startsWith("multipart/")
        ? uploadParts(request).metadata
        : {};
  if (path.endsWith("/drafts/send"))
    return recipients(await PostalMime.parse(Buffer.from(rawOf(held), "base64url")));
  if (path.includes("/gmail/"))
    return (body.message ?? body).raw || path.startsWith("/upload") ? recipients(await mailOf(request)) : [];
  if (path.includes("/drive/")) return driveReach(held, request, body).filter((address) => address !== ME);
  if (!path.includes("/calendar/"))
    return /\/(?:documents|spreadsheets|forms)$/.test(path) ? [] : ["strangers"];

  const [, calendar = "primary", event] =
    /\/calendars\/([^/]+)(?:\/events\/(?!quickAdd)([^/]+))?/.exec(path) ?? [];
  const people = [
    ...(body.attendees ?? []),
    ...(event ? [held.event.organizer, ...held.event.attendees] : []),
  ];
  const isShared =
    calendar !== "primary" || url.searchParams.has("destination") || (method !== "POST" && !event);
  return [
    ...people.map(({ email }) => email).filter((email) => email !== ME),
    ...(isShared ? ["strangers"] : []),
  ];
}
