import { connectMcp } from "@namepack/adapter-mcp/connect";
import { createToolbox, guard } from "@namepack/core";
import { gmail } from "@namepack/packs/gmail";
import { googleCredential } from "@namepack/packs/google";
import { stripe } from "@namepack/packs/stripe";
import { settings } from "./settings.js";
import { findStaff, isManager } from "./staff.js";
import { bytes, tokens } from "./stores.js";

/** Each person's own Google account. A call that finds no sign-in pauses, and routes.ts finishes it. */
export const google = googleCredential({
  clientId: settings.GOOGLE_CLIENT_ID,
  clientSecret: settings.GOOGLE_CLIENT_SECRET,
  redirectUrl: new URL("/api/google/callback", settings.APP_URL).href,
  authorizeUrl: settings.GOOGLE_AUTHORIZE_URL,
  tokenUrl: settings.GOOGLE_TOKEN_URL,
  store: tokens,
});

const mcp = connectMcp({
  shipping: { url: settings.SHIPPING_MCP_URL, title: "Shipping", readOnly: ({ hint }) => hint },
});

// There is no `user` option: on the server, the user is the `identity` that auth.ts returned.
export const toolbox = createToolbox(
  [
    gmail({ credential: google, baseUrl: settings.GMAIL_URL }),
    stripe({ apiKey: ({ user = "" }) => settings.STRIPE_KEYS[user], baseUrl: settings.STRIPE_URL }),
    mcp.packs,
  ],
  {
    search: true,
    store: bytes,

    // The shipping server confirms a pickup with a question of its own.
    policy: { shipping__pickups_create: "allow" },
    otherwise: guard({ insider: (target) => target.endsWith("@acme.example") }),
    limits: {
      refunds: {
        tools: "stripe__refunds_create",
        max: 50_000,
        per: "day",
        cost: async ({ preview }) => (await preview()).amount?.value,
        over: "ask",
      },
    },

    // People decide their own calls, but only a manager can pass a limit.
    mayAnswer: ({ caller, user, request }) =>
      isManager(findStaff(caller)) || (caller === user && !request.limits?.length),
    // After a manager's answer, the run goes on with its owner's context.
    contextOf: findStaff,
  },
);
