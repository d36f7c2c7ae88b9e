import { existsSync, readFileSync, truncateSync } from "node:fs";
import { join } from "node:path";
import { json } from "node:stream/consumers";
import { toNodeHandler } from "@modelcontextprotocol/node";
import { McpServer, createMcpHandler } from "@modelcontextprotocol/server";
import { describe, expect, test, vi } from "vitest";
import {
  LOCKERS,
  MAIN,
  SERVER,
  config,
  entry,
  expectRefusal,
  inScratchFolder,
  listed,
  loopback,
  windows,
  write,
} from "./harness.js";

inScratchFolder();

describe("configs", () => {
  test("VS Code's file is read as people save it, with each kind of variable", async () => {
    vi.stubEnv("ONE", "one");
    vi.stubEnv("EMPTY", "");
    write("project/.env", windows('# About\nABOUT="a description of forty characters, or so"\n'));
    const text = `{
      // Our servers
      "servers": { "local": {
        "type": "stdio", "command": ${JSON.stringify(process.execPath)}, "envFile": "\${workspaceFolder}/.env",
        "args": [${JSON.stringify(SERVER)}, "\${ONE}", "\${env:ONE}_2", "\${EMPTY:-three}", "\${UNSET_4:-four}", "\${workspaceFolderBasename}", 5,],
        "env": { "PID_FILE": "\${userHome}/../pid", "PORT": 80, "NONE": null },
      }, },
    }`;
    write("home/.keep", "");
    const flags = ["--config", write("project/.vscode/mcp.json", windows(text))];
    const { names, packs } = await listed(...flags);
    expect(names).toEqual(["one", "one_2", "three", "four", "project", "5"].map((name) => `local__${name}`));
    expect(existsSync("pid")).toBe(true);
    write("project/.env", "ABOUT=a\n");
    expect(packs[0].bytes - (await listed(...flags)).packs[0].bytes).toBe(6 * 39);
  });

  test("entries that only a host can run are reported and skipped", async () => {
    const url = await loopback((_, response) =>
      response.writeHead(401, { "www-authenticate": "Bearer" }).end(),
    );
    const { code, names, skipped } = await listed(
      ...config({
        asks: entry(["a"], { TOKEN: "${input:token}" }),
        declared: { url, oauth: { clientId: "c" } },
        npx: { command: "npx", args: ["-y", "@namepack/cli@latest", "serve", "--config", "mcp.json"] },
        built: { command: process.execPath, args: [MAIN, "serve", "--config", "mcp.json"] },
        off: { ...entry(["a"]), disabled: true },
        guarded: { url },
        wrapped: {
          command: "sh",
          args: [write("run.sh", `exec "${process.execPath}" "${MAIN}" serve --config mcp.json`)],
        },
        good: entry(["a"]),
      }),
    );
    expect([code, names]).toEqual([0, ["good__a"]]);
    expect(skipped.map(({ name, reason }) => `${name}: ${/input|OAuth|again/.exec(reason)?.[0]}`)).toEqual([
      "asks: input",
      "declared: OAuth",
      "npx: again",
      "built: again",
      "guarded: OAuth",
      "wrapped: again",
    ]);
  });

  test("each server that fails is named with its cause and none of its secrets, and the rest are listed", async () => {
    vi.stubEnv("SECRET", "hunter2-env");
    const url = await loopback((request, response) =>
      response.writeHead(401).end(request.headers.authorization),
    );
    const { code, names, failed, stdout, stderr } = await listed(
      ...config({
        crashes: entry(["postgres://me:hunter2-url@db/x", "--key", "hunter2"], {
          MODE: "crash",
          API_TOKEN: "${SECRET}",
        }),
        missing: { command: "no-such-program --token hunter2" },
        unset: entry(["a"], { TOKEN: "${NAMEPACK_TEST_UNSET}" }),
        refuses: { url: `${url}/?key=hunter2`, headers: { Authorization: "Bearer hunter2" } },
        floods: entry(["a"], { MODE: "flood" }),
        binary: entry(["a"], { TOKEN: "hunter2\0" }),
        garbled: { url, headers: { "X-Key": "hunter2\nmore" } },
        good: entry(["a"]),
      }),
      "--include=good__*,crashes__*",
    );
    expect([code, names]).toEqual([1, ["good__a"]]);
    expect(Object.fromEntries(failed.map(({ name, reason }) => [name, reason]))).toEqual({
      crashes: expect.stringContaining(
        "exited with code 1, and its log says: Error: cannot sign in with [redacted]",
      ),
      missing: expect.stringContaining('"no-such-program …" could not be started: no such file'),
      unset: "NAMEPACK_TEST_UNSET is not set in the environment",
      refuses: "it answered with HTTP 401",
      floods: "a message was larger than the limit of 32 MB",
      binary: "its command, args or env has a NUL character",
      garbled: "the header X-Key has a character that HTTP cannot carry",
    });
    expect(stdout + stderr).not.toContain("hunter2");
  });

  test("a server that hangs is named", async () => {
    const { code, stderr } = await listed(
      ...config({ slow: entry([], { MODE: "hang" }) }),
      "--start-timeout",
      "0.05",
    );
    expect([code, stderr]).toEqual([
      2,
      expect.stringContaining("slow: failed: it did not list its tools within 0.05 s"),
    ]);
  });

  test("HTTP servers of both protocol versions and SSE servers get their headers", async () => {
    vi.stubEnv("SECRET", "s3cret");
    const factory = () => {
      const server = new McpServer({ name: "remote", version: "1" });
      server.registerTool("ping", {}, () => ({ content: [] }));
      return server;
    };
    const handlers = {
      "/both": toNodeHandler(createMcpHandler(factory)),
      "/new": toNodeHandler(createMcpHandler(factory, { legacy: "reject" })),
    };
    const streams = [];
    const url = await loopback(async (request, response) => {
      if (request.headers.authorization !== "Bearer s3cret") return response.writeHead(403).end();
      if (handlers[request.url]) return handlers[request.url](request, response);
      if (request.url === "/sse") {
        if (request.method !== "GET") return response.writeHead(405).end();
        const transport = {
          start() {},
          close() {},
          send: async (message) => response.write(`data: ${JSON.stringify(message)}\n\n`),
        };
        await factory().connect(transport);
        response.writeHead(200, { "content-type": "text/event-stream" });
        return response.write(`event: endpoint\ndata: /${streams.push(transport) - 1}\n\n`);
      }
      streams[request.url.slice(1)].onmessage(await json(request));
      return response.writeHead(202).end();
    });
    const at = (path, type) => ({ type, url: url + path, headers: { Authorization: "Bearer ${SECRET}" } });
    const servers = {
      both: at("/both", "streamable-http"),
      new: at("/new"),
      sse: at("/sse", "sse"),
      guess: at("/sse"),
    };
    expect((await listed(...config(servers))).names).toEqual([
      "both__ping",
      "new__ping",
      "sse__ping",
      "guess__ping",
    ]);
  });

  test.each([
    [
      '{"mcpServers": {\n  "a": {"env": {"K": "hunter2"} "command": "x"}}}',
      "mcp.json:2:33: not valid JSON: comma expected",
    ],
    [
      '{"mcpServers": {\r\n  "a": {"command": "x", "args": "hunter2"}}}',
      "mcp.json:2:33: mcpServers.a.args must be a list",
    ],
    ['{"servers": {"a": {"command": "x"}, "a": {"command": "y"}}}', 'mcp.json:1:37: "a" is given twice'],
    ['{"servers": {"a": {"type": "http"}}}', 'mcp.json:1:19: servers.a needs a "command"'],
    ['{"mcpservers": {}}', 'has no "mcpServers" or "servers"'],
    [" \n", "mcp.json: is empty"],
    [Buffer.from("\uFEFF{}", "utf16le"), "mcp.json: is not UTF-8"],
  ])("a bad config gives one line with the file, the place and the cause (%#)", async (text, message) => {
    await expectRefusal(["list", "--config", write("mcp.json", text)], message);
  });

  test("two files may repeat an entry, but not disagree about it", async () => {
    const other = (tools) => ["--config", write("other.json", { servers: { till: entry(tools) } })];
    const flags = config({ till: entry(["open"]) });
    expect((await listed(...flags, ...other(["open"]))).names).toEqual(["till__open"]);
    await expectRefusal(["list", ...flags, ...other(["shut"])], "servers.till is also in mcp.json");
  });
});

describe("descriptions", () => {
  const report = async (path) => (await listed("--openapi", `lockers=${path}`)).packs;

  test("JSON and YAML give the same tools, also as Windows saves them", async () => {
    const { parse } = await import("yaml");
    const yaml = readFileSync(LOCKERS, "utf8");
    const clean = await report(LOCKERS);
    expect(clean[0].tools.map((tool) => tool.name)).toEqual([
      "lockers__get_locker",
      "lockers__release_locker",
    ]);
    expect(await report(write("a.yml", windows(yaml)))).toEqual(clean);
    expect(await report(write("a.txt", yaml.replaceAll("\n", "\r")))).toEqual(clean);
    expect(await report(write("a.json", windows(JSON.stringify(parse(yaml), null, 2))))).toEqual(clean);
  });

  test.each([
    ["a.yaml", "openapi: 3.0.0\npaths:\n\t/a: {}", "a.yaml:3:1: not valid YAML"],
    ["a.json", '{"openapi": "3.0.0",\n "paths": }', "a.json:2:11: not valid JSON"],
    ["a.yaml", "\n", "a.yaml: is empty"],
    ["a.json", '{"name": "not a description"}', "a.json: "],
  ])("a bad %s is reported with its place (%#)", async (path, text, message) => {
    await expectRefusal(["list", "--openapi", `a=${write(path, text)}`], message);
  });

  test("a description with no address can be listed, and needs --base-url to be served", async () => {
    const flags = [
      "--openapi",
      `a=${write("a.yaml", readFileSync(LOCKERS, "utf8").replace("http://127.0.0.1:9", ""))}`,
    ];
    expect((await listed(...flags)).names).toContain("a__get_locker");
    await expectRefusal(["serve", ...flags], "Give --base-url a=URL");
    await expectRefusal(
      ["serve", ...flags, "--header", "a=X-Key: ${NAMEPACK_TEST_UNSET}"],
      "NAMEPACK_TEST_UNSET is not set",
    );
  });

  test("a file over 100 MB is refused", async () => {
    truncateSync(write("huge.json", ""), 5_000_000_000);
    await expectRefusal(
      ["list", "--openapi", "a=huge.json"],
      "huge.json: is larger than the limit of 100 MB",
    );
  });
});

test.each([
  [["list"], "there are no sources"],
  [["list", "--pack", "strype"], 'no pack is named "strype"'],
  [["list", "--pack", "stripe", "--include", ""], "It is empty"],
  [["list", "--pack", "stripe", "--heder=stripe=X-Key: hunter2"], "unknown option '--heder'"],
  [["list", "--pack", "stripe", "--header", "X-Key: hunter2=="], "--header takes 'key=Name: value'"],
  [["list", "--pack", "stripe", "--header", "strip=X-Key: hunter2"], '"strip" is not the key of a --pack'],
  [["list", "--pack", "stripe", "--base-url", "stripe=http://me:hunter2@127.0.0.1"], "no user name"],
  [["list", "--pack", "stripe", "--trust-hints", "stripe"], "is not the key of a server"],
  [["list", "--pack", "stripe", "--lock", "absent.json"], "absent.json: cannot be read: no such file"],
  [["list", "--openapi", "api.json"], "--openapi takes key=file"],
  [["list", "--openapi", "My-API=api.json"], 'Use "my_api"'],
  [["list", "--config", join("no", "such.json")], "such.json: cannot be read: no such file"],
  [["lock", "--check", "--pack", "stripe"], "there is no lock to check"],
  [["serve", "--http", "http"], "Give a port"],
  [["audit"], "there is nothing to audit"],
  [["login", "github"], "Allowed choices are google"],
])("%j is refused in one line", expectRefusal);

test("a default may itself be a variable", async () => {
  vi.stubEnv("SECOND", "second");
  const tools = ["${UNSET_1:-${SECOND}}", "${SECOND:-${UNSET_1}}_2", "${UNSET_1:-${UNSET_2:-third}}"];
  expect((await listed(...config({ a: entry(tools) }))).names).toEqual([
    "a__second",
    "a__second_2",
    "a__third",
  ]);
});

test.each([
  ["list", "--config"],
  ["list", "--lock"],
  ["serve", "--token-file"],
])("%s refuses an empty %s by name", async (command, flag) => {
  await expectRefusal(
    [command, "--pack", "gmail", flag, ""],
    `'${flag} <file>' argument '' is invalid. It is empty.`,
  );
});
