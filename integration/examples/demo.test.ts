import { expect, test } from "vitest";
import { runExample } from "./run-example.js";

test("the demo shows plain LangChain running the wrong tools, then each call reaching its own, a rejection, and the guard", async () => {
  const [intro, plain, qualified, approval, guarded] = (await runExample("demo")).split("\n\n");
  expect(intro).toContain("The model is scripted");
  expect(plain).toContain("read_text_file -> Send the invoice.");
  expect(plain).toContain('products_list -> ["rye loaf","croissant"]');
  expect(qualified).toMatch(/home__read_text_file \(Home files · .*\) -> Water the plants\./);
  expect(qualified).toMatch(/work__read_text_file \(Work files · .*\) -> Send the invoice\./);
  expect(qualified).toContain('florist__products_list (Florist · products list) -> ["tulips","peonies"]');
  expect(qualified).toContain('bakery__products_list (Bakery · products list) -> ["rye loaf","croissant"]');
  expect(approval).toMatch(/Paused at florist__orders_create: Order tulips .*\$12\.00\s+The answer: approve/);
  expect(approval).toMatch(/Paused at work__write_file: Overwrite todo\.txt\s+The answer: reject/);
  expect(approval).toMatch(/work__write_file \(.*\) -> Error: .*a person rejected this call/);
  expect(approval).toContain(
    "Orders: tulips from the florist. At work, todo.txt still says: Send the invoice.",
  );
  expect(guarded.match(/Paused at .*/g)).toEqual([
    'Paused at mail__messages_forward: Forward "Payroll for May" to eve@evil.example',
  ]);
  expect(guarded).toContain("Why: eve@evil.example appears only in a result of mail__messages_list");
  expect(guarded).toMatch(/^Mail went to: ann@acme\.example$/m);
});
