import type { Preview } from "@namepack/core";
import type { HttpCall } from "@namepack/http";
import type { Listed } from "../google/results.js";
import { changed, ordinary, severe, some, titled } from "../shared/preview.js";
import {
  NOBODY,
  type Reach,
  addressed,
  addressesIn,
  identified,
  ifPermitted,
  together,
  unlisted,
} from "../shared/reach.js";
import { CALENDAR, EVENTS, type EventId, getEvent } from "./api.js";
import type { Event } from "./event-view.js";

/** No scope of these tools can read whom a calendar is shared with. */
function viewersOf(calendar_id: string): Reach {
  if (calendar_id === "primary") return unlisted("those whom the user's calendar is shared with");
  return together(identified(calendar_id), unlisted(`those who can see the calendar ${calendar_id}`));
}

function listEvents(call: HttpCall, calendar_id: string, query: Record<string, unknown>) {
  type Page = Listed<"items", Event> & { summary?: string };
  return ifPermitted(call.send<Page>({ method: "GET", path: EVENTS, params: { calendar_id }, query }));
}

/** A primary calendar's id is the user's address, which is also its title unless they have renamed it. */
async function isPrimary(call: HttpCall, calendar_id: string): Promise<boolean> {
  if (calendar_id === "primary") return true;
  if (calendar_id.endsWith(".calendar.google.com")) return false;
  const primary = await listEvents(call, "primary", { maxResults: 1, fields: "summary" });
  return primary?.summary?.toLowerCase() === calendar_id.toLowerCase();
}

/** Whom the user's own calendar is shared with is their standing choice, which only a public event goes beyond. */
function audience(calendar_id: string, own: boolean, visibility?: string): Reach {
  if (!own) return viewersOf(calendar_id);
  return visibility === "public" ? viewersOf("primary") : NOBODY;
}

/** `self` marks the calendar that was read, which is the user only if it is their own. */
function guestsOf(event: Event, own: boolean): Reach {
  const people = [event.organizer ?? { self: true }, ...(event.attendees ?? [])];
  const others = people.filter(({ self, email }) => !(self && (own || !email)));
  const isHidden = event.guestsCanSeeOtherGuests === false && !event.organizer?.self;
  return together(
    addressed(...others.map(({ email }) => email)),
    event.attendeesOmitted || isHidden || others.some(({ email }) => !email)
      ? unlisted("guests whom Calendar does not list")
      : NOBODY,
  );
}

/** A change to a series also reaches those who were invited to only one of its occurrences. */
async function occasionalGuests(
  call: HttpCall,
  calendar_id: string,
  series: Event,
  own: boolean,
): Promise<Reach> {
  const query = { iCalUID: series.iCalUID, maxResults: 2500 };
  const page = series.iCalUID ? await listEvents(call, calendar_id, query) : undefined;
  return together(
    ...(page?.items ?? []).map((event) => guestsOf(event, own)),
    !page || page.nextPageToken ? unlisted("the guests of single occurrences") : NOBODY,
  );
}

async function readEvent(
  call: HttpCall,
  which: EventId & { visibility?: string },
): Promise<{ text: string; reach: Reach }> {
  const { calendar_id } = which;
  const [event, own] = await Promise.all([getEvent(call, which), isPrimary(call, calendar_id)]);
  const start = event.start?.dateTime ?? event.start?.date;
  const name = `${event.recurrence ? "the series" : "the event"} ${titled(event.summary)}`;
  return {
    text: start ? `${name} of ${start}` : name,
    reach: together(
      guestsOf(event, own),
      event.recurrence ? await occasionalGuests(call, calendar_id, event, own) : NOBODY,
      audience(calendar_id, own, which.visibility ?? event.visibility),
    ),
  };
}

export async function previewInsert(
  input: { calendar_id: string; summary: string; start: string; attendees?: string[]; visibility?: string },
  call: HttpCall,
): Promise<Preview> {
  const { calendar_id, summary, start, attendees = [], visibility } = input;
  const invited = attendees.length > 0 ? `, and invite ${some(attendees)}` : "";
  const viewers = audience(calendar_id, await isPrimary(call, calendar_id), visibility);
  return ordinary(
    `Create the event ${titled(summary)} at ${start}${invited}`,
    together(addressed(...attendees), viewers),
  );
}

export async function previewPatch(
  input: EventId & {
    send_updates: string;
    visibility?: string;
    add_attendees?: string[];
    remove_attendees?: string[];
  },
  call: HttpCall,
): Promise<Preview> {
  const { calendar_id, event_id, send_updates, ...changes } = input;
  const { text, reach } = await readEvent(call, input);
  const summary = `Change ${text}: ${changed(changes)}`;
  const all = together(reach, addressed(...(changes.add_attendees ?? [])));
  // A guest who is removed loses the event.
  return changes.remove_attendees?.length ? severe(summary, [event_id], all) : ordinary(summary, all);
}

/** Every guest can see an answer and its note. */
export async function previewRespond(
  input: EventId & { response: string },
  call: HttpCall,
): Promise<Preview> {
  const { text, reach } = await readEvent(call, input);
  return ordinary(`Answer ${text} as ${input.response}`, reach);
}

export async function previewQuickAdd(
  { calendar_id, text }: { calendar_id: string; text: string },
  call: HttpCall,
): Promise<Preview> {
  const reach = together(
    addressed(...addressesIn(text).map((word) => word.replace(/[.!?]+$/, ""))),
    unlisted("anyone whom Calendar takes the phrase to invite"),
    audience(calendar_id, await isPrimary(call, calendar_id)),
  );
  return ordinary(`Create an event from ${titled(text)}`, reach);
}

export async function previewMove(
  input: EventId & { destination_calendar_id: string },
  call: HttpCall,
): Promise<Preview> {
  const { event_id, destination_calendar_id: destination } = input;
  const { text, reach } = await readEvent(call, input);
  const viewers = audience(destination, await isPrimary(call, destination));
  return severe(`Hand ${text} over to the calendar ${destination}`, [event_id], together(reach, viewers));
}

export async function previewCancel(input: EventId, call: HttpCall): Promise<Preview> {
  const { text, reach } = await readEvent(call, input);
  return severe(`Cancel and delete ${text}`, [input.event_id], reach);
}

async function theCalendar(call: HttpCall, calendar_id: string): Promise<string> {
  const { summary } = await call.send<{ summary?: string }>({
    method: "GET",
    path: CALENDAR,
    params: { calendar_id },
  });
  return `the calendar ${titled(summary, calendar_id)}`;
}

export async function previewCalendarPatch(
  { calendar_id, ...changes }: { calendar_id: string },
  call: HttpCall,
): Promise<Preview> {
  return ordinary(
    `Change the ${changed(changes)} of ${await theCalendar(call, calendar_id)}`,
    viewersOf(calendar_id),
  );
}

export async function previewCalendarDelete(
  { calendar_id }: { calendar_id: string },
  call: HttpCall,
): Promise<Preview> {
  const summary = `Delete ${await theCalendar(call, calendar_id)} and all its events for good`;
  return severe(summary, [calendar_id], viewersOf(calendar_id));
}
