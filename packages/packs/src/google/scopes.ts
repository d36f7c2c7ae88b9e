import { type ToolSource, createSurface } from "@namepack/core";

const PREFIX = "https://www.googleapis.com/auth/";

/** Scopes in full, from their last parts. */
export function scopes(...names: string[]): string[] {
  return names.map((name) => PREFIX + name);
}

/** What a Google sign-in must grant for these tools, sorted. Other providers' scopes are left out. */
export function googleScopes(source: ToolSource): string[] {
  const needed = createSurface(source).tools.flatMap((tool) =>
    tool.scopes.filter((scope) => tool.provider === "google" || scope.startsWith(PREFIX)),
  );
  return [...new Set(needed)].sort();
}

/** For each scope that a pack's tools declare, the broader ones that are not simply a prefix of its name. */
const BROADER: Readonly<Record<string, readonly string[]>> = {
  "gmail.readonly": ["gmail.modify"],
  "gmail.compose": ["gmail.modify"],
  "gmail.labels": ["gmail.modify"],
  "gmail.send": ["gmail.compose", "gmail.modify"],
  "drive.metadata.readonly": ["drive.readonly"],
  "calendar.events.readonly": ["calendar.readonly"],
  "calendar.events.freebusy": ["calendar.readonly"],
  "calendar.calendars.readonly": ["calendar.readonly"],
  "calendar.calendarlist.readonly": ["calendar.readonly"],
};
const DRIVE_FILES = /^(?:drive|documents|spreadsheets|forms)\b/;

/** Whether a grant of one scope lets a tool that declares another run. */
export function coversScope(granted: string, needed: string): boolean {
  if (granted === needed) return true;
  // Google answers `email` and `profile` under their long names.
  const [has, needs] = [granted, needed].map((scope) =>
    scope.replace(PREFIX, "").replace("userinfo.", ""),
  ) as [string, string];
  if (has === needs || BROADER[needs]?.includes(has)) return true;
  if (has === "https://mail.google.com/")
    return needs.startsWith("gmail.") && !needs.startsWith("gmail.settings");
  // An application that chose `drive.file` means to reach only its own files, and so is never asked for more.
  if (has === "drive.file") return DRIVE_FILES.test(needs);
  if (needs.startsWith("forms.responses")) return has === "drive";
  if (has === "drive") return DRIVE_FILES.test(needs);
  if (has === "drive.readonly") return DRIVE_FILES.test(needs) && needs.endsWith(".readonly");
  return needs === `${has}.readonly` || (has === "calendar" && needs.startsWith("calendar."));
}
