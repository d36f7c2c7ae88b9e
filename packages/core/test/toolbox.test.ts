import { DeclarationError, createSurface, createToolbox } from "@namepack/core";
import { describe, expect, test } from "vitest";
import { crm, echo, names, pay } from "./toolboxes.js";

describe("declaring", () => {
  test.each([
    [{ polcy: {} }, /"polcy" is not an option/],
    [{ policy: { pay__refund: "yes" } }, /must be "allow", "ask" or "deny"/],
    [{ policy: new Map([["pay__refund", "deny"]]) }, /policy must be an object/],
    [{ policy: { pay__refunds: "deny" } }, /Did you mean "pay__refund"/],
    [{ policy: { refund: "deny" } }, /Did you mean "pay__refund"/],
    [{ policy: { "*": "deny", pay__balance: "allow" } }, /can never win.*otherwise: "deny"/],
    [{ policy: { "pay__*": "deny", pay__refund: () => "ask" } }, /can never win/],
    [{ otherwise: "block" }, /otherwise must be/],
    [{ user: "ann" }, /user must be a function/],
    [{ use: () => {} }, /a list of layers/],
    [{ store: { get() {}, put() {} } }, /Give a LangGraph store to the agent/],
    [{ maxResultChars: 0 }, /positive number/],
    [{ preset: { pay__refund: { curency: "usd" } } }, /has the argument "curency".*amount, currency/],
    [{ preset: { pay__refund: { currency: undefined } } }, /a value, or a function/],
    [{ search: { load: "lazy" } }, /search.load must be/],
    [{ search: { alwaysVisible: ["crm__*"] } }, /matches no tool/],
    [{ mayAnswer: () => true }, /contextOf must be given/],
    [{ bareAnswers: false }, /"bareAnswers" is not an option/],
  ])("%o fails with the fix", (options, message) => {
    expect(() => createToolbox(pay, options)).toThrow(DeclarationError);
    expect(() => createToolbox(pay, options)).toThrow(message);
  });

  test("with a function source, a pattern is checked once its pack is there", async () => {
    const source = [pay, ({ context }) => context];
    expect(() => createToolbox(source, { policy: { pay__gone: "deny" } })).toThrow(/matches no tool/);
    expect(() => createToolbox(source, { policy: { find: "deny" } })).toThrow(/matches no tool/);
    const issues = [];
    const toolbox = createToolbox(source, {
      policy: { crm__fnd: "deny" },
      onIssue: (issue) => issues.push(issue),
    });
    await toolbox.open({ context: [] });
    expect(issues).toEqual([]);
    await toolbox.open({ context: [crm] });
    await toolbox.open({ context: [{ ...crm }] });
    expect(issues).toMatchObject([{ code: "unmatched_pattern", suggestion: "crm__find" }]);
  });

  test("a toolbox given where an open one belongs says so", () => {
    expect(() => createSurface(createToolbox(pay))).toThrow(/await toolbox.open/);
  });
});

describe("users", () => {
  const toolbox = createToolbox(
    [
      ({ user }) => (user === "ann" ? [pay, crm] : crm),
      echo("who", {}, { pack: "me", execute: (_, call) => call.user }),
    ],
    {
      user: (context) => context.id,
      otherwise: "allow",
    },
  );

  test.each([undefined, {}, { id: "" }, { id: 7 }])("the context %o fails the run", async (context) => {
    await expect(toolbox.open({ context })).rejects.toThrow(/Pass the run's `context`/);
  });

  test("a toolbox sets the user itself, and never runs for another", async () => {
    const who = (await toolbox.open({ context: { id: "ann" }, user: "root" })).resolve("me__who");
    expect(await who.call({}, { user: "root" })).toBe("ann");
    expect(await who.call({}, { context: { id: "ann" } })).toBe("ann");
    await expect(who.call({}, { context: { id: "bob" } })).rejects.toMatchObject({ code: "denied" });
  });

  test("another user's tool is not listed, found or suggested", async () => {
    await toolbox.open({ context: { id: "ann" } });
    const open = await toolbox.open({ context: { id: "bob" } });
    expect(names(open.tools)).toEqual(["crm__find", "me__who"]);
    expect(open.search("refund")).toEqual([]);
    expect(() => open.resolve("pay__refunds")).toThrow(
      expect.objectContaining({ code: "unknown_tool", suggestions: [] }),
    );
  });

  test("a pack written by hand that loses a tool loses it at once", async () => {
    const mutable = { ...pay, tools: [...pay.tools] };
    const changing = createToolbox(() => mutable);
    expect((await changing.open()).tools).toHaveLength(3);
    mutable.tools.pop();
    expect((await changing.open()).tools).toHaveLength(2);
  });
});

test("connections that are given in place of their packs are named as such", () => {
  expect(() => createToolbox([{ packs: async () => [] }, pay])).toThrow("createToolbox(mcp.packs)");
});
