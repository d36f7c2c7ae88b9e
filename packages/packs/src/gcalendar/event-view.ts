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

/** A Meet call, or another provider's, such as Zoom's, from its add-on. */
interface Conference {
  readonly conferenceSolution?: { readonly name?: string };
  readonly entryPoints?: readonly { readonly entryPointType?: string; readonly uri?: string }[];
}

const ENTRY_POINT = ["entryPointType", "uri", "meetingCode", "accessCode", "passcode", "password", "pin"];

export interface Event {
  readonly conferenceData?: Conference;
  readonly etag?: string;
  readonly iCalUID?: string;
  readonly summary?: string;
  readonly visibility?: string;
  readonly recurrence?: readonly string[];
  readonly description?: string;
  readonly start?: EventTime;
  readonly end?: EventTime;
  readonly organizer?: Attendee;
  readonly attendees?: readonly Attendee[];
  readonly attendeesOmitted?: boolean;
  readonly guestsCanSeeOtherGuests?: boolean;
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
    video_link: event.conferenceData?.entryPoints?.find((way) => way.entryPointType === "video")?.uri,
    my_response: attendees?.find(({ self }) => self)?.responseStatus,
    description: text || undefined,
    ...cut,
  };
}

export function eventView(event: Event, bounds: Bounds = { offset: 0, max_chars: USUAL_CHARS }): Resource {
  const { conferenceSolution, entryPoints } = event.conferenceData ?? {};
  return {
    ...outline(event, bounds),
    conference: entryPoints && {
      name: conferenceSolution?.name,
      entry_points: entryPoints.map((way) => pick(way, ENTRY_POINT)),
    },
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
