import type { Client } from "@modelcontextprotocol/client";
import type { Client as OldClient } from "@modelcontextprotocol/sdk/client/index.js";
import { serveStdio } from "@modelcontextprotocol/server/stdio";
import { createMcpServer, fromMcpClient } from "@namepack/adapter-mcp";
import { expectTypeOf } from "vitest";

declare const client: Client;
declare const oldClient: OldClient;

const diary = await fromMcpClient(client, { key: "diary", readOnly: ({ hint }) => hint });
expectTypeOf(diary.key).toEqualTypeOf<"diary">();

const shelf = await fromMcpClient(oldClient, { key: "shelf" });
serveStdio(() => createMcpServer([diary, shelf], { context: (request) => request.http?.authInfo }));
