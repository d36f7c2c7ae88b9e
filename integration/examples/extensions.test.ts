import { expect, test } from "vitest";
import { runExample } from "./run-example.js";

test("a rename and a second Context7 change no tool name and lose no token, and the label follows", async () => {
  const [before, after] = (await runExample("extensions"))
    .split("a second Context7 arrives")
    .map((part) => (part.match(/^.* · .*$/gm) ?? []).map((line) => line.trim().split(/ {2,}/)));
  const docs = [
    "Context7 · resolve library id",
    "context7__resolve_library_id",
    '{"account":"personal docs"}',
  ];
  const mail = ["mail_work__search_messages", '{"account":"work mail"}'];
  expect(before).toEqual([docs, ["Mail: Work · search messages", ...mail]]);
  expect(after).toEqual([
    ["Context7 · resolve library id", "context7_0c9e44d1__resolve_library_id", '{"account":"team docs"}'],
    docs,
    ["Büro 📬 · search messages", ...mail],
  ]);
});
