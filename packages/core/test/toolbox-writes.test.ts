import { ToolError, createToolbox } from "@namepack/core";
import { describe, expect, test } from "vitest";
import { z } from "zod";
import { ALLOW, byteStore, echo, run as runWith } from "./toolboxes.js";

const run = (options, ...rest) => runWith({ ...ALLOW, ...options }, ...rest);

describe("a write", () => {
  const writer = (runs, execute = () => "ok") =>
    echo(
      "send",
      {},
      { pack: "mail", execute: (input, call) => (runs.push(call.idempotencyKey), execute(input, call)) },
    );

  test("is not made again under the same key, by any toolbox on that store", async () => {
    const runs = [];
    const options = { store: byteStore() };
    await run(options, "mail__send", {}, { idempotencyKey: "k" }, writer(runs));
    expect(await run(options, "mail__send", {}, { idempotencyKey: "k" }, writer(runs))).toBe("ok");
    await run(options, "mail__send", {}, { idempotencyKey: "other" }, writer(runs));
    expect(runs).toEqual(["k", "other"]);
  });

  test("that failed may be retried by the same toolbox alone", async () => {
    const runs = [];
    const tool = writer(runs, () => Promise.reject(new ToolError("busy")));
    const options = { store: byteStore() };
    const send = (await createToolbox(tool, { ...ALLOW, ...options }).open()).resolve("mail__send");
    for (let tries = 0; tries < 2; tries++)
      await expect(send.call({}, { idempotencyKey: "k" })).rejects.toThrow("busy");
    await expect(run(options, "mail__send", {}, { idempotencyKey: "k" }, tool)).rejects.toThrow("busy");
    expect(runs).toHaveLength(2);
  });

  const IN_DOUBT = [
    new ToolError("too slow", { code: "timeout" }),
    new ToolError("the connection broke.", { effect: "unknown" }),
    new Error("socket hang up"),
  ];

  test.each(IN_DOUBT)("that ended in doubt is not made again by a layer: %s", async (error) => {
    for (const call of [{}, { idempotencyKey: "k" }]) {
      const runs = [];
      const tool = writer(runs, () => Promise.reject(error));
      const use = [(_, next) => next().catch(() => next())];
      await expect(run({ use }, "mail__send", {}, call, tool)).rejects.toThrow(/It was not run again/);
      expect(runs).toHaveLength(1);
    }
  });

  test.each(IN_DOUBT)("that ended in doubt is not made again by the same toolbox: %s", async (error) => {
    const runs = [];
    const send = (
      await createToolbox(
        writer(runs, () => Promise.reject(error)),
        ALLOW,
      ).open()
    ).resolve("mail__send");
    await expect(send.call({}, { idempotencyKey: "k" })).rejects.toThrow(error.message);
    await expect(send.call({}, { idempotencyKey: "k" })).rejects.toThrow(/It was not run again/);
    expect(runs).toHaveLength(1);
  });

  test("can be cancelled while the store hangs", async () => {
    const stop = new AbortController();
    const store = { ...byteStore(), mget: () => new Promise(() => stop.abort()) };
    const call = { idempotencyKey: "k", signal: stop.signal };
    await expect(run({ store }, "mail__send", {}, call, writer([]))).rejects.toThrow(/abort/i);
  });

  test.each(["mget", "mset"])(
    "does not run when the store's %s fails, though a read does",
    async (method) => {
      const runs = [];
      const options = {
        store: { ...byteStore(), [method]: () => Promise.reject(new Error("down")) },
        onIssue() {},
      };
      await expect(run(options, "mail__send", {}, { idempotencyKey: "k" }, writer(runs))).rejects.toThrow(
        /did not run/,
      );
      expect(runs).toEqual([]);
      expect(await run(options, "pay__balance", {}, { idempotencyKey: "k" })).toEqual({});
    },
  );

  test("that is idempotent does not run either if the store fails", async () => {
    const tool = echo("send", {}, { pack: "mail", idempotent: true, execute: () => "sent" });
    const store = { ...byteStore(), mset: () => Promise.reject(new Error("down")) };
    await expect(
      run({ store, onIssue() {} }, "mail__send", {}, { idempotencyKey: "k" }, tool),
    ).rejects.toThrow(/did not run/);
  });

  test("that a tool makes twice with its own options is made twice, under two keys", async () => {
    const runs = [];
    const send = (await createToolbox(writer(runs), ALLOW).open()).resolve("mail__send");
    const twice = echo(
      "twice",
      {},
      { execute: async (_, call) => [await send.call({}, call), await send.call({}, call)] },
    );
    await twice.call({}, { idempotencyKey: "k" });
    expect(new Set(runs).size).toBe(2);
  });
});

test.each(["alone", "in a toolbox"])(
  "a call that is cancelled during async validation does not run, %s",
  async (where) => {
    const stop = new AbortController();
    let ran = false;
    const input = z.object({}).refine(async () => (stop.abort(), true));
    const tool = echo("send", input, { pack: "mail", execute: () => (ran = true) });
    const call = { signal: stop.signal };
    await expect(
      where === "alone" ? tool.call({}, call) : run({}, "mail__send", {}, call, tool),
    ).rejects.toThrow(/abort/i);
    await new Promise((resolve) => setTimeout(resolve, 5));
    expect(ran).toBe(false);
  },
);

test("a failure that is longer than the budget is shortened, and keeps its code", async () => {
  const execute = () => Promise.reject(new ToolError("no ".repeat(30_000), { code: "unauthorized" }));
  const error = await run({}, "mail__send", {}, {}, echo("send", {}, { pack: "mail", execute })).catch(
    (thrown) => thrown,
  );
  expect(error.code).toBe("unauthorized");
  expect(error.message).toMatch(/^no no .{1,4000}Shortened from 90000 characters/);
});

test("a tool that was written by hand does not run once its run is cancelled during the question", async () => {
  const ran = [];
  const tool = { ...echo("send", {}, { pack: "mail" }), call: async () => ran.push("sent") };
  const stop = new AbortController();
  const ask = async () => (stop.abort(), { type: "approve" });
  const call = { signal: stop.signal, host: { ask } };
  await expect(runWith({}, "mail__send", {}, call, tool)).rejects.toThrow(/abort/i);
  await new Promise(setImmediate);
  expect(ran).toEqual([]);
});
