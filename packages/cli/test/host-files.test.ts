import { join } from "node:path";
import { expect, test, vi } from "vitest";
import {
  SERVER,
  entry,
  expectRefusal,
  inScratchFolder,
  listed,
  loopback,
  namepack,
  windows,
  write,
} from "./harness.js";

inScratchFolder();

const NODE = process.execPath;
const from = (path, content) => ["--config", write(path, content)];
const envOf = async (name, flags) => JSON.parse((await namepack("call", name, ...flags)).stdout).env;

/** Whether a call needs an approval, which nobody is there to give. */
const isAsked = async (name, flags) =>
  (await namepack("call", name, ...flags)).stdout.includes("did not run");

test("Codex's config.toml is read, with its variables, restrictions and approvals", async () => {
  vi.stubEnv("TILL_KEY", "k1");
  const seen = [];
  const url = await loopback(({ headers }, response) => (seen.push(headers), response.writeHead(403).end()));
  const flags = from(
    ".codex/config.toml",
    windows(`model = "any"
      [mcp_servers.till]
      command = '${NODE}'
      args = ['${SERVER}', "open", "shut", "void"] # Three tools
      env = { PLAIN = "\${NOT_A_VARIABLE}" }
      env_vars = ["TILL_KEY", "NAMEPACK_TEST_UNSET"]
      disabled_tools = ["void"]
      tool_timeout_sec = 30
      tools.shut.approval_mode = "prompt"
      [mcp_servers.off]
      command = "none"
      enabled = false
      [mcp_servers.far]
      url = "${url}"
      bearer_token_env_var = "TILL_KEY"
      http_headers = { X-Fixed = "1" }
      env_http_headers = { X-Key = "TILL_KEY" }`),
  );
  expect((await listed(...flags)).names).toEqual(["till__open", "till__shut"]);
  expect(seen[0]).toMatchObject({ authorization: "Bearer k1", "x-fixed": "1", "x-key": "k1" });
  expect(await envOf("till__open", flags)).toMatchObject({ PLAIN: "${NOT_A_VARIABLE}", TILL_KEY: "k1" });
  expect(await isAsked("till__shut", flags)).toBe(true);
});

test("opencode's file is read, with its variables and its rules, of which the last wins", async () => {
  vi.stubEnv("TILL_KEY", "k1");
  write("key.txt", "k2\n");
  const flags = from("opencode.jsonc", {
    mcp: {
      till: {
        type: "local",
        command: [NODE, SERVER, "open", "shut", "void", "burn"],
        environment: { ONE: "{env:TILL_KEY}", TWO: "{file:./key.txt}" },
      },
      elsewhere: { enabled: true },
    },
    tools: { "till_*": false, till_open: true, till_shut: true, till_burn: true, open: false },
    permission: { bash: { "*": "deny" }, till_shut: "ask", "till_b*": "deny" },
  });
  expect(await listed(...flags)).toMatchObject({ code: 0, names: ["till__open", "till__shut"] });
  expect(await envOf("till__open", flags)).toMatchObject({ ONE: "k1", TWO: "k2" });
  expect(await isAsked("till__shut", flags)).toBe(true);
});

test("Zed's settings are read in both of their forms, with their rules", async () => {
  const { names, skipped } = await listed(
    ...from(".zed/settings.json", {
      context_servers: {
        flat: { source: "custom", ...entry(["a", "b", "c"]) },
        nested: { command: { path: NODE, args: [SERVER, "a"] }, settings: {} },
        extension: { source: "extension", settings: { key: "k" } },
      },
      agent: {
        default_profile: "ours",
        profiles: { ours: { context_servers: { flat: { tools: { b: false } } } } },
        tool_permissions: { tools: { "mcp:flat:c": { default: "deny" } } },
      },
    }),
  );
  expect([names, skipped]).toEqual([
    ["flat__a", "nested__a"],
    [{ name: "extension", reason: "it is an extension of Zed" }],
  ]);
});

test("Gemini's $VAR is filled in, and in other files only where it is all of a value", async () => {
  vi.stubEnv("TILL_KEY", "k1");
  const env = { WHOLE: "$TILL_KEY", INSIDE: "db://$TILL_KEY/x", TEXT: "pa$word" };
  const settings = {
    mcpServers: { till: entry(["open"], env), bad: entry([], { A: "$NAMEPACK_TEST_UNSET" }) },
  };
  const flags = from(".gemini/settings.json", settings);
  expect(await envOf("till__open", flags)).toMatchObject({
    WHOLE: "k1",
    INSIDE: "db://k1/x",
    TEXT: "pa$word",
  });
  expect((await listed(...flags)).failed).toEqual([
    { name: "bad", reason: "NAMEPACK_TEST_UNSET is not set in the environment" },
  ]);
  expect(await envOf("till__open", from("mcp.json", settings))).toMatchObject({ ...env, WHOLE: "k1" });
});

test("of Claude Code's projects, the working folder's is read and the others are reported", async () => {
  const { names, stderr } = await listed(
    ...from("home/.claude.json", {
      mcpServers: { till: entry(["old"]), all: entry(["a"]), off: entry(["a"]) },
      projects: {
        [process.cwd()]: { mcpServers: { till: entry(["open"]) }, disabledMcpServers: ["off"] },
        [join(process.cwd(), "other")]: { mcpServers: { theirs: entry(["a"]) } },
      },
    }),
  );
  expect([names, stderr]).toEqual([
    ["all__a", "till__open"],
    expect.stringContaining("servers for 1 other folder"),
  ]);
});

test("a host's rules outside its entries are honoured, also from a file of their own", async () => {
  const mcpServers = { "my till": entry(["open", "shut", "void", "burn", "day.end"]), safe: entry(["open"]) };
  const deny = ["Bash(rm:*)", "mcp__safe", "mcp__my_till__v*", "mcp__my_till__day_end(all:true)"];
  const flags = [
    ...from("mcp.json", { mcpServers, tools: { exclude: ["burn"] } }),
    ...from(".claude/settings.json", { permissions: { deny, ask: ["mcp__my_till__shut"] } }),
  ];
  expect((await listed(...flags)).names).toEqual(["my_till__open", "my_till__shut"]);
  expect([await isAsked("my_till__open", flags), await isAsked("my_till__shut", flags)]).toEqual([
    false,
    true,
  ]);
});

test.each([
  ["a.toml", '[mcp_servers.a]\nkey = "hunter2\n', "a.toml:2:"],
  ["a.toml", '[mcp_servers.a]\ncommand = "x"\nargs = "hunter2"', "a.toml: mcp_servers.a.args must be a list"],
  ["a.json", '{"servers": {}, "permissions": {"deny": "a"}}', "a.json:1:41: permissions.deny must be a list"],
])("a bad %s is refused in one line (%#)", async (path, text, message) => {
  await expectRefusal(["list", ...from(path, text)], message);
});
