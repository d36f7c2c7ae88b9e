import { randomBytes } from "node:crypto";
import { once } from "node:events";
import { join } from "node:path";
import { serve } from "@hono/node-server";
import { Hono } from "hono";
import { build, preview } from "vite";
import { STAFF } from "../agent/staff.js";
import { HOST, PROJECT, freePort, startAgentServer } from "./agent-server.js";
import { google } from "./stand-ins/google.js";
import { Ledger } from "./stand-ins/ledger.js";
import { login } from "./stand-ins/login.js";
import { model } from "./stand-ins/model.js";
import { shipping } from "./stand-ins/shipping.js";
import { stripe } from "./stand-ins/stripe.js";

async function startStandIns(ledger: Ledger, secret: string) {
  const app = new Hono()
    .route("/login", login(secret))
    .route("/google", google(ledger))
    .route("/stripe", stripe(ledger))
    .route("/shipping", shipping(ledger))
    .route("/model", model());
  const port = await freePort();
  const server = serve({ fetch: app.fetch, hostname: HOST, port, overrideGlobalObjects: false });
  await once(server, "listening");
  return { url: `http://${HOST}:${port}`, stop: () => server.close() };
}

async function startPage(port: number, api: string, login: string) {
  const proxy = { "/api/": { target: api }, "/login": login };
  const config = {
    configFile: join(PROJECT, "vite.config.ts"),
    logLevel: "error",
    server: { proxy },
  } as const;
  await build(config);
  const server = await preview({ ...config, preview: { port, strictPort: true } });
  return { url: `http://${HOST}:${port}`, stop: () => server.close() };
}

/** Starts the stand-ins, the page and the Agent Server, all on loopback. `env` can name a real model. */
export async function startDemo(env?: NodeJS.ProcessEnv) {
  const ledger = new Ledger();
  const secret = randomBytes(32).toString("hex");
  const standIns = await startStandIns(ledger, secret);
  const port = await freePort();
  const page = await startPage(await freePort(), `http://${HOST}:${port}`, standIns.url);

  const scripted = {
    MODEL: "anthropic:scripted",
    ANTHROPIC_BASE_URL: `${standIns.url}/model`,
    ANTHROPIC_API_KEY: "stand-in",
  };
  const server = await startAgentServer("langgraph.json", port, {
    ...(env ?? scripted),
    APP_URL: page.url,
    SESSION_SECRET: secret,
    DATABASE_URL: "",
    GOOGLE_CLIENT_ID: "stand-in",
    GOOGLE_CLIENT_SECRET: "stand-in",
    GOOGLE_AUTHORIZE_URL: `${standIns.url}/google/authorize`,
    GOOGLE_TOKEN_URL: `${standIns.url}/google/token`,
    GMAIL_URL: `${standIns.url}/google`,
    STRIPE_URL: `${standIns.url}/stripe`,
    STRIPE_KEYS: JSON.stringify(
      Object.fromEntries(STAFF.map(({ identity }) => [identity, `rk_${identity}`])),
    ),
    SHIPPING_MCP_URL: `${standIns.url}/shipping`,
  });

  async function stop(): Promise<void> {
    await server.stop();
    await page.stop();
    standIns.stop();
  }
  return { url: page.url, ledger, log: server.log, stop };
}
