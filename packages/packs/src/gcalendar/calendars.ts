import type { ToolFactory } from "@namepack/http";
import { z } from "zod";
import { id, timestamp } from "../google/fields.js";
import { type Listed, type Resource, deleted, pick } from "../google/results.js";
import { scopes } from "../google/scopes.js";
import { page, pagingFields } from "../shared/paging.js";
import { API, CALENDAR, calendarId, timeZone } from "./api.js";
import { ordinary, titled } from "../shared/preview.js";
import { previewCalendarDelete, previewCalendarPatch } from "./previews.js";

const WRITE = scopes("calendar.calendars");

const calendarFields = z.strictObject({
  summary: z.string().min(1).describe("The name"),
  description: z.string().optional(),
  time_zone: timeZone.optional(),
});

function request({ summary, description, time_zone }: Partial<z.output<typeof calendarFields>>): {
  body: object;
} {
  return { body: { summary, description, timeZone: time_zone } };
}

function calendar(data: Resource): Resource {
  return pick(data, ["id", "summary", "summaryOverride", "description", "timeZone", "primary", "accessRole"]);
}

interface FreeBusy {
  readonly calendars?: Readonly<Record<string, { busy?: Resource[]; errors?: { reason?: string }[] }>>;
}

/** Calendar gives no busy times for a calendar that it could not read, which must not pass for a free one. */
function busyTimes({ calendars = {} }: FreeBusy): Resource {
  return {
    calendars: Object.entries(calendars).map(([calendar_id, { busy = [], errors = [] }]) =>
      errors.length > 0
        ? { calendar_id, error: `Availability is unknown: ${errors.map(({ reason }) => reason).join(", ")}.` }
        : { calendar_id, busy },
    ),
  };
}

export const calendarTools = (tool: ToolFactory) => [
  tool({
    name: "freebusy_query",
    description:
      "Check availability: when people or calendars are busy or free, to find a time slot for a meeting.",
    examples: ["when is everyone available", "am I free on Thursday", "find an opening that suits us both"],
    method: "POST",
    path: `${API}/freeBusy`,
    input: z.strictObject({
      time_min: timestamp.describe("As 2030-01-31T09:00:00Z"),
      time_max: timestamp,
      calendar_ids: z
        .array(id)
        .min(1)
        .max(50)
        .default(["primary"])
        .describe("A person's is their email address"),
      time_zone: timeZone.optional().describe("IANA name for the answer's times; UTC by default"),
    }),
    readOnly: true,
    scopes: scopes("calendar.events.freebusy"),
    request: ({ time_min, time_max, time_zone, calendar_ids }) => ({
      body: {
        timeMin: time_min,
        timeMax: time_max,
        timeZone: time_zone,
        items: calendar_ids.map((id) => ({ id })),
      },
    }),
    response: busyTimes,
  }),
  tool({
    name: "calendar_list_list",
    description: "List the user's calendars, with their ids, time zones and the user's access to each.",
    examples: ["which calendars do I have", "show the calendars that I subscribe to"],
    method: "GET",
    path: `${API}/users/me/calendarList`,
    input: z.strictObject(pagingFields(250, 50)),
    readOnly: true,
    scopes: scopes("calendar.calendarlist.readonly"),
    request: ({ limit, cursor }) => ({ query: { maxResults: limit, pageToken: cursor } }),
    response: (data: Listed<"items">) => page(data.items?.map(calendar), data.nextPageToken),
  }),
  tool({
    name: "calendars_get",
    description: "Get a calendar's name and time zone.",
    examples: ["what time zone is my calendar in", "show a calendar's settings"],
    method: "GET",
    path: CALENDAR,
    input: z.strictObject({ calendar_id: calendarId }),
    readOnly: true,
    scopes: scopes("calendar.calendars.readonly"),
    response: calendar,
  }),
  tool({
    name: "calendars_insert",
    description: "Create a new, separate calendar.",
    examples: ["make a calendar for the project", "start a separate schedule"],
    method: "POST",
    path: `${API}/calendars`,
    input: calendarFields,
    scopes: WRITE,
    request,
    response: calendar,
    preview: ({ summary }) => ordinary(`Create the calendar ${titled(summary)}`),
  }),
  tool({
    name: "calendars_patch",
    description: "Rename a calendar, or change its description or time zone.",
    examples: ["change a calendar's name", "edit a calendar's settings"],
    method: "PATCH",
    path: CALENDAR,
    input: z.strictObject({ calendar_id: id, ...calendarFields.partial().shape }),
    scopes: WRITE,
    idempotent: true,
    request,
    response: calendar,
    preview: previewCalendarPatch,
  }),
  tool({
    name: "calendars_delete",
    description: "Delete a calendar and all its events for good. The primary calendar cannot be deleted.",
    examples: ["remove a whole calendar", "get rid of the old project's schedule"],
    method: "DELETE",
    path: CALENDAR,
    input: z.strictObject({ calendar_id: id }),
    scopes: WRITE,
    response: deleted,
    preview: previewCalendarDelete,
  }),
];
