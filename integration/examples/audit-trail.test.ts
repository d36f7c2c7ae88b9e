import { expect, test } from "vitest";
import { runExample } from "./run-example.js";

test("the trail tells of every attempt: where and when, by which rule, who answered, and how it ended", async () => {
  const output = await runExample("audit-trail");
  const lines = output.match(/^\{.*/gm).map((line) => JSON.parse(line));
  for (const line of lines) {
    expect(line).toMatchObject({ thread: "ticket-1", user: "ann", callId: expect.any(String) });
    expect(Date.parse(line.time)).not.toBeNaN();
  }
  const refund = "shop__refunds_create";
  expect(lines.filter(({ event }) => event !== "decided")).toMatchObject([
    { tool: "shop__tickets_get", event: "succeeded", verdict: "allow", rule: "otherwise" },
    { tool: refund, event: "waiting", reason: "A-1 appears only in a result of shop__tickets_get" },
    { tool: refund, event: "succeeded", decision: "approve", answeredBy: "mia", input: { cents: 42_000 } },
    { tool: refund, event: "denied", rule: "limits.refunds", mayHaveWritten: false },
    { tool: "shop__customers_delete", event: "denied", rule: "*_delete" },
    { tool: "shop__mail_send", event: "failed", verdict: "allow", mayHaveWritten: true },
    { tool: "shop__mail_send", event: "waiting", reason: expect.stringContaining("x@other.example") },
  ]);
  const made = lines.findIndex(({ tool, event }) => tool === refund && event === "succeeded");
  expect(lines[made - 1]).toMatchObject({ tool: refund, event: "decided", answeredBy: "mia" });
});
