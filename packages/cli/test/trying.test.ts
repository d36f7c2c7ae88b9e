import { json, text } from "node:stream/consumers";
import { toNodeHandler } from "@modelcontextprotocol/node";
import { McpServer, createMcpHandler } from "@modelcontextprotocol/server";
import { describe, expect, test, vi } from "vitest";
import {
  LOCKERS,
  config,
  entry,
  expectRefusal,
  inScratchFolder,
  listed,
  loopback,
  namepack,
  start,
  write,
} from "./harness.js";
import { startServe } from "./host.js";
import { PATIENCE, textOf } from "./mcp-client.js";

inScratchFolder();

const API = ["--openapi", `lockers=${LOCKERS}`];
const LONG = "list_all_of_the_weekly_timesheet_entries_for_an_organisation";

describe("search and call", () => {
  test("search prints what a model would read, without what is denied", async () => {
    const { code, stdout } = await namepack("search", "locker", ...API, "--deny", "*release*");
    expect([code, stdout]).toEqual([0, expect.stringMatching(/lockers__get_locker.*\n.*"code"/)]);
    expect(stdout).not.toContain("release");
  });

  test("call prints the result, follows Link paging, and exits 1 on a failure", async () => {
    const url = await loopback((request, response) => {
      const headers = { "content-type": "application/json", link: '</books?page=2>; rel="next"' };
      response.writeHead(request.url.includes("page=9") ? 404 : 200, headers).end("[1]");
    });
    const get = {
      operationId: "list",
      parameters: [{ name: "page", in: "query", schema: { type: "integer" } }],
    };
    const document = {
      openapi: "3.0.3",
      info: { title: "Shelf" },
      servers: [{ url }],
      paths: { "/books": { get } },
    };
    const flags = ["--openapi", `shelf=${write("api.json", document)}`];
    const { code, stdout } = await namepack("call", "shelf__list", ...flags);
    expect([code, JSON.parse(stdout)]).toEqual([0, { nextPage: { page: 2 }, data: [1] }]);
    const failed = await namepack("call", "shelf__list", '{"page": 9}', "--json", ...flags);
    expect([failed.code, JSON.parse(failed.stdout)]).toEqual([
      1,
      { ok: false, text: expect.stringContaining("404") },
    ]);
  });

  test("call starts only its own server, beside bad entries and names, and denies --ask with no terminal", async () => {
    const flags = config({
      till: entry(["open", "shut", LONG]),
      hung: entry([], { MODE: "hang" }),
      bad: { type: "http" },
    });
    const opened = await namepack("call", "till__open", ...flags, "--ask", "till__shut");
    expect([opened.code, JSON.parse(opened.stdout).name]).toEqual([0, "open"]);
    expect(opened.stderr).toContain("left out: till:");
    expect(opened.stderr).not.toContain("hung");
    const shut = await namepack("call", "till__shut", ...flags, "--ask", "till__shut");
    expect([shut.code, shut.stdout]).toEqual([1, expect.stringContaining("did not run")]);
  });

  test.each([
    [["call", "get_locker", ...API], "Did you mean lockers__get_locker?"],
    [["call", "lockers__get_locker", "{code: 1}", ...API], "the arguments:1:2: not valid JSON"],
    [["call", "lockers__get_locker", "[]", ...API], "must be a JSON object"],
    [
      ["search", "x", ...API, "--ask", "locker__*"],
      '--ask: "locker__*" matches no tool. Did you mean "lockers__*"?',
    ],
    [["search", "x", ...API, "--deny", "lockers__get"], '--deny: "lockers__get" matches no tool'],
    [["search", "x", ...API, "--ask", "tools__run"], '--ask: "tools__run" cannot be matched'],
    [["search", "x", ...API, "--max-result-chars", "4k"], "Give a whole number"],
    [["list", ...API, "--api-host", "lockers=a/b"], "takes a host"],
  ])("%j is refused in one line", expectRefusal);

  test("an empty token is refused, and is not taken for none", async () => {
    vi.stubEnv("NAMEPACK_HTTP_TOKEN", "");
    vi.stubGlobal("console", console);
    await expectRefusal(["serve", "--http", "0", ...API], "NAMEPACK_HTTP_TOKEN must be");
    vi.unstubAllGlobals();
  });

  test("an operation on another host is imported with --api-host", async () => {
    const post = { operationId: "upload", servers: [{ url: "http://127.0.0.1:10" }] };
    const document = {
      openapi: "3.0.3",
      info: { title: "A" },
      servers: [{ url: "http://127.0.0.1:9" }],
      paths: { "/a": { get: { operationId: "list" }, post } },
    };
    const flags = ["--openapi", `a=${write("api.json", document)}`, "--header", "a=X-Key: k"];
    expect((await listed(...flags)).stderr).toContain("--api-host a=http://127.0.0.1:10");
    expect((await listed(...flags, "--api-host", "a=http://127.0.0.1:10")).names).toEqual([
      "a__list",
      "a__upload",
    ]);
  });
});

describe("configs of other hosts", () => {
  const remote = (guard = async () => false) => {
    const handle = toNodeHandler(
      createMcpHandler(() => {
        const server = new McpServer({ name: "remote", version: "1" });
        server.registerTool("ping", {}, () => ({ content: [{ type: "text", text: "pong" }] }));
        return server;
      }),
    );
    return loopback(
      async (request, response) => (await guard(request, response)) || handle(request, response),
    );
  };

  test("restrictions are honoured, and an entry with one that is not known is refused", async () => {
    const url = await remote();
    const three = (more) => ({ ...entry(["a", "b", "c"]), ...more });
    const mcpServers = {
      "//": "Our servers",
      off: three({ enabled: false }),
      barred: three(),
      only: three({ includeTools: ["a", "b", "gone"], excludeTools: ["b"] }),
      most: three({ disabledTools: ["a", "b"], "// tools": "few" }),
      odd: three({ blockedTools: ["a"] }),
      pi: three({ exposure: "hidden", toolExposure: { "b*": "direct" } }),
      gemini: { httpUrl: url },
      windsurf: { serverUrl: url, oauth: { enabled: false } },
    };
    const { code, names, stderr } = await listed(
      "--config",
      write("mcp.json", { mcpServers, mcp: { excluded: ["barred"] } }),
    );
    expect([code, names]).toEqual([1, ["only__a", "most__c", "pi__b", "gemini__ping", "windsurf__ping"]]);
    expect(stderr).toContain('odd: failed: its "blockedTools" may be a restriction');
    expect(stderr).toContain('"gone" in its includeTools matches none');
  });

  test("login signs in to a server, whose tools are then listed and called, with the token renewed", async () => {
    let token = "hunter2-first";
    let isRevoked = false;
    const grants = [];
    const url = await remote(async (request, response) => {
      const { pathname } = new URL(request.url, url);
      const reply = (body) =>
        response.writeHead(200, { "content-type": "application/json" }).end(JSON.stringify(body));
      if (pathname.includes("protected-resource"))
        return reply({ resource: `${url}/mcp`, authorization_servers: [url] });
      if (pathname.includes("authorization-server")) {
        const endpoints = ["authorization", "token", "registration"].map((name) => [
          `${name}_endpoint`,
          `${url}/${name}`,
        ]);
        const methods = { response_types_supported: ["code"], code_challenge_methods_supported: ["S256"] };
        return reply({ issuer: url, ...methods, ...Object.fromEntries(endpoints) });
      }
      if (pathname === "/registration") return reply({ ...(await json(request)), client_id: "registered" });
      if (pathname === "/token" && isRevoked)
        return response
          .writeHead(400, { "content-type": "application/json" })
          .end('{"error":"invalid_grant"}');
      if (pathname === "/token") {
        grants.push(new URLSearchParams(await text(request)).get("grant_type"));
        return reply({ access_token: token, refresh_token: "hunter2-refresh", token_type: "Bearer" });
      }
      if (request.headers.authorization === `Bearer ${token}`) return false;
      return response.writeHead(401, { "www-authenticate": "Bearer" }).end();
    });
    const flags = config({
      "Team Wiki": { url: `${url}/mcp` },
      declared: { url: `${url}/mcp`, oauth: {} },
      local: { ...entry([]), disabled: true },
    });
    expect((await listed(...flags)).skipped[1].reason).toContain('namepack login "Team Wiki"');

    const { output, finished } = start("login", "team_wiki", ...flags);
    const asked = (await vi.waitFor(() => new URL(output.stdout), PATIENCE)).searchParams;
    const redirect = (state) => fetch(`${asked.get("redirect_uri")}?code=c&state=${state}`);
    expect([(await redirect("other")).status, (await redirect(asked.get("state"))).status]).toEqual([
      400, 200,
    ]);
    expect(await finished).toMatchObject({ code: 0, stderr: expect.stringContaining("Signed in") });

    expect((await listed(...flags)).names).toEqual(["team_wiki__ping", "declared__ping"]);
    token = "hunter2-second";
    const called = await namepack("call", "team_wiki__ping", ...flags);
    expect([called.stdout, grants]).toEqual(["pong\n", ["authorization_code", "refresh_token"]]);
    expect(called.stderr + output.stdout + output.stderr).not.toContain("hunter2");

    const { client } = await startServe([...flags, "--token-file", "home/.config/namepack/tokens.json"]);
    [token, isRevoked] = ["hunter2-third", true];
    expect(await textOf(client, "team_wiki__ping")).toContain('Ask them to run `namepack login "Team Wiki"`');
  });

  test("login refuses a server that has no sign-in", async () => {
    const flags = config({
      till: entry([]),
      keyed: { url: "http://127.0.0.1:9", headers: { "X-Key": "hunter2" } },
    });
    await expectRefusal(["login", "till", ...flags], "till is a local server");
    await expectRefusal(["login", "keyed", ...flags], "has a credential among its headers");
    await expectRefusal(["login", "tilt", ...flags], "Allowed choices are google, till, keyed.");
  });
});
