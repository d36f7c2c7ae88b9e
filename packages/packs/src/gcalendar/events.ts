import { quote } from "@namepack/core/internal";
import type { ToolFactory } from "@namepack/http";
import { z } from "zod";
import { excerptFields } from "../google/excerpt.js";
import { id, invalidInput, timestamp } from "../google/fields.js";
import { deleted } from "../google/results.js";
import { scopes } from "../google/scopes.js";
import { pagingFields } from "../shared/paging.js";
import { EVENT, EVENTS, calendarId, getEvent } from "./api.js";
import { eventBody, eventFields, guests } from "./event-body.js";
import { type Attendee, type Event, eventPage, eventView } from "./event-view.js";
import {
  previewCancel,
  previewInsert,
  previewMove,
  previewPatch,
  previewQuickAdd,
  previewRespond,
} from "./previews.js";

const READ = scopes("calendar.events.readonly");
const WRITE = scopes("calendar.events");

const which = { calendar_id: calendarId, event_id: id };
const send_updates = z
  .enum(["all", "externalOnly", "none"])
  .default("all")
  .describe("Which guests are emailed");
const span = {
  time_min: timestamp.optional().describe("Ending after this, as 2030-01-31T00:00:00Z"),
  time_max: timestamp.optional().describe("Starting before this"),
  ...pagingFields(250, 25),
};

function spanQuery(input: z.output<z.ZodObject<typeof span>>): Record<string, unknown> {
  return {
    timeMin: input.time_min,
    timeMax: input.time_max,
    maxResults: input.limit,
    pageToken: input.cursor,
  };
}

const response = (event: Event) => eventView(event);

/** A patch replaces the whole list, so those who stay are sent back with their answers. */
function changedGuests(
  old: readonly Attendee[],
  add: readonly string[],
  remove: readonly string[],
): Attendee[] {
  const byEmail = new Map(old.map((attendee, place) => [attendee.email?.toLowerCase() ?? place, attendee]));
  for (const email of new Set(remove.map((given) => given.toLowerCase()))) {
    if (!byEmail.delete(email)) throw invalidInput(`${quote(email)} is not a guest of this event.`);
  }
  for (const email of add) byEmail.set(email.toLowerCase(), byEmail.get(email.toLowerCase()) ?? { email });
  return [...byEmail.values()];
}

export const eventTools = (tool: ToolFactory) => [
  tool({
    name: "events_list",
    description:
      "List or search a calendar's events in order of time, as for a day's schedule or agenda, with each occurrence of a recurring one. For upcoming events, give time_min.",
    examples: ["what is on my schedule tomorrow", "when is my next meeting", "show this week's appointments"],
    method: "GET",
    path: EVENTS,
    input: z.strictObject({
      calendar_id: calendarId,
      query: z.string().optional().describe("Words in the title, description, place or guests"),
      ...span,
    }),
    readOnly: true,
    scopes: READ,
    request: (input) => ({
      query: { ...spanQuery(input), q: input.query, singleEvents: true, orderBy: "startTime" },
    }),
    response: eventPage,
  }),
  tool({
    name: "events_get",
    description:
      "Get one event or meeting, with its description, its Meet or Zoom link, and its guests and their answers.",
    examples: ["who is attending this meeting", "what is the link to join the call", "show the attendees"],
    input: z.strictObject({ ...which, ...excerptFields }),
    readOnly: true,
    scopes: READ,
    execute: async (input, call) => eventView(await getEvent(call, input), input),
  }),
  tool({
    name: "events_instances",
    description:
      "List the occurrences of a recurring event. Each has its own id, to change or cancel it alone.",
    examples: ["when does this weekly meeting happen", "show each date of a repeating series"],
    method: "GET",
    path: `${EVENT}/instances`,
    input: z.strictObject({
      ...which,
      event_id: id.describe("The series: an occurrence's recurring_event_id"),
      ...span,
    }),
    readOnly: true,
    scopes: READ,
    request: (input) => ({ query: spanQuery(input) }),
    response: eventPage,
  }),
  tool({
    name: "events_insert",
    description:
      "Create an event: schedule or book a meeting, call, appointment or reminder, or block time, and invite its guests.",
    examples: [
      "set up a meeting on Friday",
      "put the dentist in my calendar",
      "arrange a weekly call",
      "send an invite",
    ],
    method: "POST",
    path: EVENTS,
    input: z.strictObject({
      calendar_id: calendarId,
      ...eventFields.shape,
      attendees: guests.optional().describe("Guests' email addresses"),
      send_updates,
    }),
    scopes: WRITE,
    request: (input, call) => ({
      query: { sendUpdates: input.send_updates, conferenceDataVersion: input.add_meet ? 1 : undefined },
      body: {
        ...eventBody(input, call.idempotencyKey),
        attendees: input.attendees?.map((email) => ({ email })),
      },
    }),
    response,
    preview: previewInsert,
  }),
  tool({
    name: "events_patch",
    description:
      "Change an event: reschedule a meeting, or add or remove guests. Only the fields given change. An occurrence's id changes that one, and the series' id all.",
    examples: [
      "postpone the meeting",
      "move my appointment to three",
      "invite one more attendee",
      "change the room",
    ],
    method: "PATCH",
    path: EVENT,
    input: z.strictObject({
      ...which,
      ...eventFields.partial().shape,
      add_attendees: guests.optional().describe("Email addresses"),
      remove_attendees: guests.optional(),
      send_updates,
    }),
    scopes: WRITE,
    async request(input, call) {
      const { add_attendees: add = [], remove_attendees: remove = [] } = input;
      const { start, end, ...rest } = eventBody(input, call.idempotencyKey);
      const old = add.length + remove.length > 0 ? await getEvent(call, input) : undefined;
      // A patch merges, so an event that turns from timed to all-day or back would have both kinds of time.
      const replacing = (time?: object) => time && { date: null, dateTime: null, ...time };
      const attendees = old && changedGuests(old.attendees ?? [], add, remove);
      return {
        query: { sendUpdates: input.send_updates, conferenceDataVersion: input.add_meet ? 1 : undefined },
        headers: { "if-match": old?.etag },
        body: { ...rest, start: replacing(start), end: replacing(end), attendees },
      };
    },
    response,
    preview: previewPatch,
  }),
  tool({
    name: "events_respond",
    description: "RSVP: accept or decline an invitation to an event or meeting.",
    examples: ["say that I will attend", "turn down an invite", "reply maybe"],
    method: "PATCH",
    path: EVENT,
    input: z.strictObject({
      ...which,
      response: z.enum(["accepted", "declined", "tentative"]),
      comment: z.string().optional().describe("A note to the organiser"),
      send_updates,
    }),
    scopes: WRITE,
    async request(input, call) {
      const me = (await getEvent(call, input)).attendees?.find(({ self }) => self);
      if (!me) throw invalidInput("this calendar's owner is not a guest of that event.");
      const attendees = [{ ...me, responseStatus: input.response, comment: input.comment }];
      // `attendeesOmitted` has Calendar change this one answer, and leave the other guests alone.
      return { query: { sendUpdates: input.send_updates }, body: { attendees, attendeesOmitted: true } };
    },
    response,
    preview: previewRespond,
  }),
  tool({
    name: "events_quick_add",
    description:
      "Create an event from a phrase that Calendar interprets, such as: Lunch with Sam Friday 1pm.",
    examples: ["jot down dinner tomorrow at seven", "add an appointment from a sentence"],
    method: "POST",
    path: `${EVENTS}/quickAdd`,
    input: z.strictObject({ calendar_id: calendarId, text: z.string().min(1) }),
    scopes: WRITE,
    request: ({ text }) => ({ query: { text }, body: undefined }),
    response,
    preview: previewQuickAdd,
  }),
  tool({
    name: "events_move",
    description: "Move an event to another calendar. To change its time, use events_patch.",
    examples: ["put this meeting on the team calendar instead", "transfer an appointment between calendars"],
    method: "POST",
    path: `${EVENT}/move`,
    input: z.strictObject({ ...which, destination_calendar_id: id, send_updates }),
    scopes: WRITE,
    request: (input) => ({
      query: { destination: input.destination_calendar_id, sendUpdates: input.send_updates },
      body: undefined,
    }),
    response,
    preview: previewMove,
  }),
  tool({
    name: "events_delete",
    description:
      "Cancel and delete an event or meeting. An occurrence's id cancels that one, and the series' id all.",
    examples: ["call off the meeting", "remove an appointment", "clear it from my schedule"],
    method: "DELETE",
    path: EVENT,
    input: z.strictObject({ ...which, send_updates }),
    scopes: WRITE,
    request: (input) => ({ query: { sendUpdates: input.send_updates } }),
    response: deleted,
    preview: previewCancel,
  }),
];
