import { SignInError } from "@namepack/http";
import { Hono } from "hono";
import { authenticate } from "./auth.js";
import { google } from "./toolbox.js";

const page = (outcome: "done" | "failed", thread = "") =>
  `/?sign_in=${outcome}#/chat/${encodeURIComponent(thread)}`;

/** The server adds these routes to its own. */
export const app = new Hono()
  .get("/me", async (c) => c.json(await authenticate(c.req.raw)))

  // Google sends people back here. The page then resumes the run that was waiting.
  .get("/google/callback", async (c) => {
    const { identity } = await authenticate(c.req.raw);
    try {
      const { thread } = await google.finishSignIn(c.req.url, { user: identity });
      return c.redirect(page("done", thread));
    } catch (error) {
      if (!(error instanceof SignInError)) throw error;
      console.warn(`A sign-in of ${identity} failed: ${error.message}`);
      return c.redirect(page("failed", error.thread));
    }
  });
