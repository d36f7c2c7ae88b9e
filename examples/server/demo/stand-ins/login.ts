import { Hono } from "hono";
import { setCookie } from "hono/cookie";
import { sign } from "hono/jwt";
import { STAFF, isManager } from "../../agent/staff.js";
import { formPage } from "./form-page.js";

const DAY_SECONDS = 86_400;

/** Stands in for your application's login. It asks for no password, so it must never be deployed. */
export function login(secret: string) {
  const people = STAFF.map((member): [string, string] => [
    member.identity,
    `${member.display_name}, ${isManager(member) ? "manager" : "support"}`,
  ]);
  return new Hono()
    .get("/", (c) =>
      c.html(formPage("Acme Support", "This stands in for your login. Who are you?", "user", people)),
    )
    .post("/", async (c) => {
      const { user } = await c.req.parseBody();
      const session = await sign({ sub: user, exp: Math.floor(Date.now() / 1000) + DAY_SECONDS }, secret);
      setCookie(c, "session", session, { httpOnly: true, sameSite: "Lax" });
      return c.redirect("/");
    });
}
