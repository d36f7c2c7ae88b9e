import { DeclarationError, createSurface, createToolbox, definePack } from "@namepack/core";
import { describe, expect, test } from "vitest";
import { z } from "zod";
import { crm, echo, names, pay } from "./toolboxes.js";

const pack = (key, ...tools) =>
  definePack({ key, tools: tools.map((tool) => (typeof tool === "string" ? echo(tool) : tool)) });

/** A toolbox whose context is its user's packs. */
function forUsers(options) {
  const issues = [];
  const toolbox = createToolbox(({ context }) => context, {
    otherwise: "allow",
    onIssue: ({ message }) => issues.push(message),
    ...options,
  });
  const open = (...packs) => toolbox.open({ context: packs });
  return { issues, open, toolsOf: async (...packs) => names((await open(...packs)).tools) };
}

describe("users who share a pack", () => {
  test("share the work on it, whatever else they have", async () => {
    let reads = 0;
    const tool = Object.freeze({
      ...echo("find", z.object({ tenant: z.string() })),
      get title() {
        return void reads++;
      },
    });
    const shared = Object.freeze({ key: "crm", title: "CRM", tools: [tool] });
    const { toolsOf } = forUsers({ preset: { "crm__*": { tenant: "a" } } });
    await toolsOf(shared);
    const first = reads;
    for (const key of ["ann", "bob"])
      expect(await toolsOf(shared, pack(key, "x"))).toEqual(["crm__find", `${key}__x`]);
    expect([first > 0, reads]).toEqual([true, first]);
  });

  test("may add loose tools to it, or take it from a surface, but not have its key twice", async () => {
    const toolbox = createToolbox([crm, ({ context }) => context], { otherwise: "allow" });
    const open = await toolbox.open({
      context: [echo("add", {}, { pack: "crm" }), createSurface(pay).select({ readOnly: true })],
    });
    expect(names(open.tools)).toEqual(["crm__find", "crm__add", "pay__balance"]);
    expect(names((await toolbox.open({ context: [] })).tools)).toEqual(["crm__find"]);
    await expect(toolbox.open({ context: [pack("crm", "x")] })).rejects.toThrow(/2 packs have the key/);
  });
});

describe("a source that knows its keys", () => {
  const source = Object.assign(() => [], { keys: ["git_hub"] });

  test.each([
    { policy: { "github__*": "deny" } },
    { policy: { "github*": "ask" } },
    { policy: { github__push: () => "allow" } },
    { preset: { "github__*": { owner: "a" } } },
    { overrides: { "github__*": { output: ["id"] } } },
  ])("fails %o at declaration", (options) => {
    expect(() => createToolbox([pay, source], options)).toThrow(DeclarationError);
    expect(() => createToolbox([pay, source, () => []], options)).not.toThrow();
  });

  test("suggests the key, and takes patterns that could match or only allow", () => {
    expect(() => createToolbox(source, { policy: { "github__*": "deny" } })).toThrow(
      'Did you mean "git_hub__*"?',
    );
    const policy = { git_hub__a: "deny", "git*__b": "deny", "*__c": "deny", slack__d: "allow" };
    expect(() => createToolbox(source, { policy })).not.toThrow();
  });
});

describe("a restricting pattern that matches nothing", () => {
  const vault = pack("git_hub", "read_secrets", "get_user");

  test.each([
    "git_hub__read-secrets",
    "git_hub__readSecrets",
    "git_hub__READ_SECRETS",
    "git_hub__read_secret",
    "git_hub__read_secretss",
    "git_hub__raed_secrets",
    "git_hub__read_sekrets",
    "git_hub__read-*",
    "git_hub__*_secerts",
    "github__read_secrets",
    "git_hbu__read_*",
    "*__read-secrets",
    "*_sekrets",
  ])("withholds what it nearly matches, and is reported once: %s", async (pattern) => {
    const { issues, open, toolsOf } = forUsers({ policy: { [pattern]: "deny" } });
    expect(await toolsOf(vault)).toEqual(["git_hub__get_user"]);
    const other = await open({ ...vault }, crm);
    expect(() => other.resolve("git_hub__read_secrets")).toThrow(/no tool is named/);
    expect(issues).toEqual([expect.stringMatching(/Did you mean.*Withheld.*: git_hub__read_secrets\./)]);
  });

  test.each([
    ["shop_a__*", "shop_b"],
    ["shop_uk__*", "shop_us"],
    ["shop2__*", "shop1"],
    ["shop__*", "shop_b"],
    ["shops__send", "shop"],
    ["*__set_*", "shop"],
  ])("%s is no slip for the pack %s", async (pattern, key) => {
    const { issues, toolsOf } = forUsers({ policy: { [pattern]: "deny" } });
    expect([await toolsOf(pack(key, "get_user")), issues]).toEqual([[`${key}__get_user`], []]);
  });

  test("withholds nothing from a user for whom it matches, or where the near pack has that rule too", async () => {
    const { toolsOf } = forUsers({ policy: { pays__refund: "ask" } });
    expect(await toolsOf(pay)).not.toContain("pay__refund");
    expect(await toolsOf(pay, pack("pays", "refund"))).toContain("pay__refund");
    const both = forUsers({ policy: { pays__refund: "ask", pay__refund: "ask" } });
    expect([await both.toolsOf(pay), both.issues]).toEqual([names(createSurface(pay).tools), []]);
  });

  test("is only reported if it allows, and not at all while its pack has not listed its tools", async () => {
    const { issues, toolsOf } = forUsers({ policy: { pay__refunds: "allow", crm__purge: "deny" } });
    const signIn = { ...echo("sign_in"), origin: { signIn: true } };
    expect(await toolsOf(pay, pack("crm", signIn))).toContain("pay__refund");
    await toolsOf({ key: "crm", title: "CRM", tools: [], unavailable: "its server is down" });
    expect(issues).toEqual([expect.stringContaining('"pay__refunds" matches no tool')]);
  });
});

describe("a preset", () => {
  const taking = (name, ...keys) =>
    echo(name, z.object(Object.fromEntries(keys.map((key) => [key, z.string()]))));
  const tools = [taking("find", "tenant"), taking("ping", "host")];

  test("that fits no tool of a pack withholds the tools that it was for", async () => {
    const { issues, toolsOf } = forUsers({ preset: { "crm__*": { organisation: "a" } } });
    expect(await toolsOf(pack("crm", ...tools), pack("mail", "send"))).toEqual(["mail__send"]);
    expect(issues).toEqual([expect.stringMatching(/has the argument "organisation".*Withheld/)]);
  });

  test.each(["tenant_id", "tenantId", "Tenant", "tenants", "tenant_slug"])(
    "withholds a tool that spells it %s",
    async (key) => {
      const source = pack("crm", ...tools, taking("purge", key));
      for (const pattern of ["crm__*", "*"]) {
        const issues = [];
        const options = {
          otherwise: "allow",
          preset: { [pattern]: { tenant: "a" } },
          onIssue: (issue) => issues.push(issue),
        };
        for (const given of [source, () => source])
          expect(names((await createToolbox(given, options).open()).tools)).toEqual([
            "crm__find",
            "crm__ping",
          ]);
        expect(issues.map(({ message }) => message.includes(`crm__purge takes "${key}"`))).toEqual([
          true,
          true,
        ]);
      }
    },
  );

  test("for any pack withholds where it is mistyped, and leaves a pack without such an argument alone", async () => {
    const { toolsOf } = forUsers({ preset: { "*": { tenat: "a" } } });
    expect(await toolsOf(pack("crm", ...tools), pack("mail", "send"))).toEqual(["crm__ping", "mail__send"]);
  });

  test("for each spelling is the fix", async () => {
    const { issues, open } = forUsers({ preset: { "crm__*": { tenant: "a", tenant_id: "b" } } });
    const opened = await open(pack("crm", ...tools, taking("purge", "tenant_id")));
    expect([await opened.resolve("crm__purge").call({ tenant_id: "z" }), issues]).toEqual([
      { tenant_id: "b" },
      [],
    ]);
  });
});
