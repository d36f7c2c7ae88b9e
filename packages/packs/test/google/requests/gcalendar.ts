import type { calendar_v3 } from "@googleapis/calendar";
import type { gcalendar } from "@namepack/packs/gcalendar";
import { ANY_UUID, type Table } from "./row.js";

const NINE = "2030-01-31T09:00:00+01:00";
const TEN = "2030-01-31T10:00:00+01:00";
const which = { calendarId: "primary", eventId: "e1" };
const me = { email: "me@example.com", self: true, responseStatus: "needsAction" };
const ann = { email: "ann@example.com", responseStatus: "accepted" };
const event = {
  id: "e1",
  etag: '"7"',
  iCalUID: "bulk",
  summary: "Review",
  start: { dateTime: NINE },
  end: { dateTime: TEN },
  attendees: [me, ann],
} satisfies calendar_v3.Schema$Event;
const outline = { id: "e1", summary: "Review", start: NINE, end: TEN, my_response: "needsAction" };
const shown = {
  ...outline,
  attendees: [
    { email: me.email, response_status: "needsAction" },
    { email: ann.email, response_status: "accepted" },
  ],
};
const listed = { time_zone: "Europe/Paris", items: [{ ...outline, attendee_count: 2 }], next_cursor: "p2" };
const list = {
  timeZone: "Europe/Paris",
  items: [event],
  nextPageToken: "p2",
} satisfies calendar_v3.Schema$Events;
const calendar = {
  id: "c1",
  etag: '"1"',
  summary: "Club",
  timeZone: "UTC",
} satisfies calendar_v3.Schema$Calendar;
const club = { id: "c1", summary: "Club", time_zone: "UTC" };

export const gcalendarRows: Table<calendar_v3.Calendar, typeof gcalendar> = [
  {
    tool: "events_list",
    input: {
      calendar_id: "en.uk#holiday@group.example.com",
      query: "a & b",
      time_min: NINE,
      time_max: TEN,
      cursor: "p1",
    },
    replies: [list],
    same: ({ events }) => [
      () =>
        events.list({
          calendarId: "en.uk#holiday@group.example.com",
          q: "a & b",
          timeMin: NINE,
          timeMax: TEN,
          maxResults: 25,
          pageToken: "p1",
          singleEvents: true,
          orderBy: "startTime",
        }),
    ],
    result: listed,
  },
  {
    tool: "events_get",
    input: { event_id: "e1" },
    replies: [event],
    same: ({ events }) => [() => events.get(which)],
    result: shown,
  },
  {
    tool: "events_instances",
    input: { event_id: "e1", time_min: NINE, limit: 3 },
    replies: [list],
    same: ({ events }) => [() => events.instances({ ...which, timeMin: NINE, maxResults: 3 })],
    result: listed,
  },
  {
    tool: "events_insert",
    input: {
      summary: "Review",
      start: "2030-01-31T09:00",
      end: "2030-01-31T10:00:00",
      time_zone: "Europe/Paris",
      description: "Notes",
      location: "Room 1",
      recurrence: ["RRULE:FREQ=WEEKLY"],
      reminder_minutes: [10],
      busy: false,
      visibility: "private",
      add_meet: true,
      attendees: [ann.email],
    },
    replies: [event],
    same: ({ events }) => [
      () =>
        events.insert({
          calendarId: "primary",
          sendUpdates: "all",
          conferenceDataVersion: 1,
          requestBody: {
            summary: "Review",
            start: { dateTime: "2030-01-31T09:00:00", timeZone: "Europe/Paris" },
            end: { dateTime: "2030-01-31T10:00:00", timeZone: "Europe/Paris" },
            description: "Notes",
            location: "Room 1",
            recurrence: ["RRULE:FREQ=WEEKLY"],
            reminders: { useDefault: false, overrides: [{ method: "popup", minutes: 10 }] },
            transparency: "transparent",
            visibility: "private",
            conferenceData: {
              createRequest: { requestId: ANY_UUID, conferenceSolutionKey: { type: "hangoutsMeet" } },
            },
            attendees: [{ email: ann.email }],
          },
        }),
    ],
    result: shown,
  },
  {
    tool: "events_patch",
    input: { event_id: "e1", start: "2030-02-01", end: "2030-02-02", send_updates: "none" },
    replies: [event],
    same: ({ events }) => [
      () =>
        events.patch({
          ...which,
          sendUpdates: "none",
          requestBody: {
            start: { date: "2030-02-01", dateTime: null },
            end: { date: "2030-02-02", dateTime: null },
          },
        }),
    ],
    result: shown,
  },
  {
    tool: "events_patch",
    input: {
      event_id: "e1",
      add_attendees: ["ANN@example.com", "bo@example.com"],
      remove_attendees: ["Me@example.com"],
    },
    replies: [event, event],
    same: ({ events }) => [
      () => events.get(which),
      () =>
        events.patch(
          { ...which, sendUpdates: "all", requestBody: { attendees: [ann, { email: "bo@example.com" }] } },
          { headers: { "If-Match": '"7"' } },
        ),
    ],
    result: shown,
  },
  {
    tool: "events_respond",
    input: { event_id: "e1", response: "declined", comment: "Away" },
    replies: [event, event],
    same: ({ events }) => [
      () => events.get(which),
      () =>
        events.patch({
          ...which,
          sendUpdates: "all",
          requestBody: {
            attendeesOmitted: true,
            attendees: [{ ...me, responseStatus: "declined", comment: "Away" }],
          },
        }),
    ],
    result: shown,
  },
  {
    tool: "events_quick_add",
    input: { text: "Lunch at 1" },
    replies: [event],
    same: ({ events }) => [() => events.quickAdd({ calendarId: "primary", text: "Lunch at 1" })],
    result: shown,
  },
  {
    tool: "events_move",
    input: { event_id: "e1", destination_calendar_id: "c1" },
    replies: [event],
    same: ({ events }) => [() => events.move({ ...which, destination: "c1", sendUpdates: "all" })],
    result: shown,
  },
  {
    tool: "events_delete",
    input: { event_id: "e1" },
    same: ({ events }) => [() => events.delete({ ...which, sendUpdates: "all" })],
    result: { deleted: true },
  },
  {
    tool: "freebusy_query",
    input: { time_min: NINE, time_max: TEN, time_zone: "UTC", calendar_ids: ["primary", ann.email] },
    replies: [
      {
        calendars: {
          primary: { busy: [{ start: NINE, end: TEN }] },
          [ann.email]: { busy: [], errors: [{ reason: "notFound" }] },
        },
      } satisfies calendar_v3.Schema$FreeBusyResponse,
    ],
    same: ({ freebusy }) => [
      () =>
        freebusy.query({
          requestBody: {
            timeMin: NINE,
            timeMax: TEN,
            timeZone: "UTC",
            items: [{ id: "primary" }, { id: ann.email }],
          },
        }),
    ],
    result: {
      calendars: [
        { calendar_id: "primary", busy: [{ start: NINE, end: TEN }] },
        { calendar_id: ann.email, error: "Availability is unknown: notFound." },
      ],
    },
  },
  {
    tool: "calendar_list_list",
    input: { cursor: "p1" },
    replies: [{ items: [{ ...calendar, accessRole: "owner" }] }],
    same: ({ calendarList }) => [() => calendarList.list({ maxResults: 50, pageToken: "p1" })],
    result: { items: [{ ...club, access_role: "owner" }], next_cursor: null },
  },
  {
    tool: "calendars_get",
    input: {},
    replies: [calendar],
    same: ({ calendars }) => [() => calendars.get({ calendarId: "primary" })],
    result: club,
  },
  {
    tool: "calendars_insert",
    input: { summary: "Club", description: "Games", time_zone: "UTC" },
    replies: [calendar],
    same: ({ calendars }) => [
      () => calendars.insert({ requestBody: { summary: "Club", description: "Games", timeZone: "UTC" } }),
    ],
    result: club,
  },
  {
    tool: "calendars_patch",
    input: { calendar_id: "c1", summary: "Club" },
    replies: [calendar],
    same: ({ calendars }) => [() => calendars.patch({ calendarId: "c1", requestBody: { summary: "Club" } })],
    result: club,
  },
  {
    tool: "calendars_delete",
    input: { calendar_id: "c1" },
    same: ({ calendars }) => [() => calendars.delete({ calendarId: "c1" })],
    result: { deleted: true },
  },
];
