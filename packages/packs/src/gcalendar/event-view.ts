import { type Bounds, USUAL_CHARS, excerpt } from "../google/excerpt.js";
import { type Listed, type Resource, pick } from "../google/results.js";
import { type Page, page } from "../shared/paging.js";

interface EventTime {
  readonly date?: string;
  readonly dateTime?: string;
  readonly timeZone?: string;
}

export interface Attendee {
  readonly email?: string;
  readonly self?: boolean;
  readonly responseStatus?: string;
}

export interface Event {
  readonly etag?: string;
  readonly description?: string;
  readonly start?: EventTime;
  readonly end?: EventTime;
  readonly organizer?: { readonly email?: string };
  readonly attendees?: readonly Attendee[];
}

function outline(event: Event, bounds: Bounds): Resource {
  const { start, end, organizer, attendees } = event;
  const { text, ...cut } = excerpt(event.description ?? "", bounds, "events_get");
  return {
    ...pick(event, ["id", "summary", "status", "location", "recurrence", "recurringEventId", "hangoutLink"]),
    start: start?.dateTime ?? start?.date,
    end: end?.dateTime ?? end?.date,
    time_zone: start?.timeZone,
    organizer: organizer?.email,
    my_response: attendees?.find(({ self }) => self)?.responseStatus,
    description: text || undefined,
    ...cut,
  };
}

export function eventView(event: Event, bounds: Bounds = { offset: 0, max_chars: USUAL_CHARS }): Resource {
  return {
    ...outline(event, bounds),
    attendees: event.attendees?.map((one) =>
      pick(one, ["email", "displayName", "responseStatus", "optional"]),
    ),
    ...pick(event, ["htmlLink", "visibility", "transparency", "reminders"]),
  };
}

export function eventPage(list: Listed<"items", Event> & { timeZone?: string }): Page<Resource> {
  const items = list.items?.map((event) => ({
    ...outline(event, { offset: 0, max_chars: 300 }),
    attendee_count: event.attendees?.length,
  }));
  return { ...pick(list, ["timeZone"]), ...page(items, list.nextPageToken) };
}
