import type { HttpCall } from "@namepack/http";
import { z } from "zod";
import { formatted, id } from "../google/fields.js";
import type { Event } from "./event-view.js";

export const API = "calendar/v3";
export const CALENDAR = `${API}/calendars/{calendar_id}`;
export const EVENTS = `${CALENDAR}/events`;
export const EVENT = `${EVENTS}/{event_id}`;

export interface EventId {
  readonly calendar_id: string;
  readonly event_id: string;
}

export function getEvent(call: HttpCall, { calendar_id, event_id }: EventId): Promise<Event> {
  return call.send({ method: "GET", path: EVENT, params: { calendar_id, event_id } });
}

export const calendarId = id.default("primary");

export const timeZone = z.string().min(1).describe("IANA name, such as Europe/Paris");

/** A date, or a time that may lack its offset. */
export const dateOrTime = formatted(
  z.union([z.iso.date(), z.iso.datetime({ offset: true, local: true })]),
  "a date, as 2030-01-31, or a time, as 2030-01-31T09:00:00+01:00",
);
