import { z } from "zod";
import { formatted, id } from "../google/fields.js";

export const API = "calendar/v3";

export const calendarId = id.default("primary");

export const timeZone = z.string().min(1).describe("IANA name, such as Europe/Paris");

/** A date, or a time that may lack its offset. */
export const dateOrTime = formatted(
  z.union([z.iso.date(), z.iso.datetime({ offset: true, local: true })]),
  "a date, as 2030-01-31, or a time, as 2030-01-31T09:00:00+01:00",
);
