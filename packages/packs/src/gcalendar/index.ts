import type { Pack } from "@namepack/core";
import type { ToolFactory } from "@namepack/http";
import { type GooglePackOptions, googlePack } from "../google/pack.js";
import { eventTools } from "./events.js";
import { calendarTools } from "./calendars.js";

const tools = (tool: ToolFactory) => [...eventTools(tool), ...calendarTools(tool)];

/** Tools for events, calendars and free time in Google Calendar. */
export function gcalendar<const Key extends string = "gcalendar">(
  options: GooglePackOptions<Key> = {},
): Pack<NoInfer<Key>, ReturnType<typeof tools>[number]["name"]> {
  return googlePack(
    { defaultKey: "gcalendar", title: "Google Calendar", rootUrl: "https://www.googleapis.com", tools },
    options,
  );
}
