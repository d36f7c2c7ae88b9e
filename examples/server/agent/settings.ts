import { z } from "zod";

const text = z.string().min(1);
const json = text.transform((value, { issues }): unknown => {
  try {
    return JSON.parse(value);
  } catch {
    // The parser's own message quotes the text, which holds keys.
    issues.push({ code: "custom", message: "Invalid JSON", input: undefined });
    return z.NEVER;
  }
});

const Settings = z.object({
  MODEL: text,
  APP_URL: z.url(),
  SESSION_SECRET: z.string().min(32),
  GOOGLE_CLIENT_ID: text,
  GOOGLE_CLIENT_SECRET: text,
  STRIPE_KEYS: json.pipe(z.record(z.string(), text)),
  SHIPPING_MCP_URL: z.url(),
  DATABASE_URL: z.string().optional(),
  TOKEN_KEY: z.string().optional(),
  // Only the demo sets these, to its stand-ins.
  GMAIL_URL: z.url().optional(),
  GOOGLE_AUTHORIZE_URL: z.url().optional(),
  GOOGLE_TOKEN_URL: z.url().optional(),
  STRIPE_URL: z.url().optional(),
});

const { data, error } = Settings.safeParse(process.env);
if (error) throw new Error(`Some settings are wrong. See .env.example.\n${z.prettifyError(error)}`);

export const settings = data;
