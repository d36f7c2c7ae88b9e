import { expect, test } from "vitest";
import { runExample } from "./run-example.js";

test("the support agent finds its tools, is kept from payroll, and refunds only after approval", async () => {
  const output = await runExample("support-agent");
  expect(output).toContain("Loaded, and ready to call: - shop__orders_get");
  expect(output).toContain("payroll__salaries_list -> Error: no tool is named");
  expect(output).toContain("Paused for approval: billing · refunds create. Writes so far: 0.");
  expect(output).toMatch(/^Writes: billing: create refunds for A-1042$/m);
});
