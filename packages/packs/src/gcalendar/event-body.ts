import { z } from "zod";
import { emailAddress, invalidInput } from "../google/fields.js";
import { dateOrTime, timeZone } from "./api.js";

export const eventFields = z.strictObject({
  summary: z.string().describe("The title"),
  start: dateOrTime.describe(
    "2030-01-31T09:00:00+01:00, with no offset if time_zone is given; or 2030-01-31 for all day",
  ),
  end: dateOrTime.describe("Exclusive: an all-day event ends on the next day"),
  time_zone: timeZone.optional().describe("IANA name, such as Europe/Paris. A recurring event needs it"),
  description: z.string().optional().describe("Calendar reads HTML in it"),
  location: z.string().optional(),
  recurrence: z
    .array(z.string())
    .optional()
    .describe("RFC 5545 lines, such as RRULE:FREQ=WEEKLY;BYDAY=MO;COUNT=4"),
  reminder_minutes: z
    .array(z.int().min(0).max(40320))
    .max(5)
    .optional()
    .describe("Pop-ups, so long before the start"),
  busy: z.boolean().optional().describe("false leaves the time free"),
  visibility: z.enum(["default", "public", "private"]).optional(),
  add_meet: z.boolean().optional().describe("Create a Google Meet link"),
});

export const guests = z.array(emailAddress).max(200);

type EventFields = Partial<z.output<typeof eventFields>>;

const isDate = (text: string) => !text.includes("T");

function eventTime(text: string | undefined, timeZone: string | undefined): object | undefined {
  if (text === undefined) return undefined;
  if (isDate(text)) return { date: text };
  if (!timeZone && !/(?:Z|[+-]\d\d:\d\d)$/.test(text)) {
    throw invalidInput(`${text} could be anywhere. Add an offset, or give time_zone.`);
  }
  return { dateTime: text.replace(/(T\d\d:\d\d)$/, "$1:00"), timeZone };
}

function checkTimes({ start, end, time_zone }: EventFields): void {
  if (start && end && isDate(start) !== isDate(end))
    throw invalidInput("start and end must both be dates, or both times.");
  if (start && end && isDate(start) && end <= start) {
    throw invalidInput("end is exclusive: an all-day event ends on the day after its last.");
  }
  if (time_zone && !start && !end) throw invalidInput("time_zone applies to start and end. Give them too.");
}

/** The fields that are given, as Calendar takes them. `requestId` keeps a retry from making a second meeting. */
export function eventBody(
  fields: EventFields,
  requestId: string,
): { start?: object; end?: object } & Record<string, unknown> {
  checkTimes(fields);
  const {
    summary,
    description,
    location,
    recurrence,
    visibility,
    busy,
    reminder_minutes: reminders,
  } = fields;
  return {
    summary,
    description,
    location,
    recurrence,
    visibility,
    start: eventTime(fields.start, fields.time_zone),
    end: eventTime(fields.end, fields.time_zone),
    transparency: busy === undefined ? undefined : busy ? "opaque" : "transparent",
    reminders: reminders && {
      useDefault: false,
      overrides: reminders.map((minutes) => ({ method: "popup", minutes })),
    },
    conferenceData: fields.add_meet
      ? { createRequest: { requestId, conferenceSolutionKey: { type: "hangoutsMeet" } } }
      : undefined,
  };
}
