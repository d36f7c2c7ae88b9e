import { ToolError } from "@namepack/core";
import { z } from "zod";

export const id = z.string().min(1);

/** Checks by a zod format without publishing its pattern, which would cost a model a hundred tokens. */
export function formatted(format: z.ZodType, expected: string): z.ZodString {
  return z.string().refine((text) => format.safeParse(text).success, `must be ${expected}`);
}

export const timestamp = formatted(
  z.iso.datetime({ offset: true }),
  "a time with seconds and an offset, such as 2030-01-31T09:00:00Z",
);

export const emailAddress = formatted(z.email({ pattern: z.regexes.unicodeEmail }), "one email address");

export const hexColor = z.string().regex(/^#[0-9a-fA-F]{6}$/);

/** A `hexColor` as Sheets and Docs take it. */
export function rgbColor(hex: string): { rgbColor: { red: number; green: number; blue: number } } {
  const part = (at: number) => Number.parseInt(hex.slice(at, at + 2), 16) / 255;
  return { rgbColor: { red: part(1), green: part(3), blue: part(5) } };
}

export function invalidInput(message: string): ToolError {
  return new ToolError(message, { code: "invalid_input" });
}

/** The field mask of the values that are set, so that an edit leaves all else as it is. */
export function maskOf(values: Readonly<Record<string, unknown>>): string {
  const paths = Object.keys(values).filter((path) => values[path] !== undefined);
  if (paths.length === 0)
    throw invalidInput("there is nothing to change. Give at least one of the optional fields.");
  return paths.join(",");
}

/** For a POST whose arguments are all in its path. */
export const noBody = (): { body: undefined } => ({ body: undefined });
