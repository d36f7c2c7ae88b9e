// The diary on stdio. It notes each call in the file LOG. With PROTOCOL=2025, it speaks only that protocol.
import { appendFileSync } from "node:fs";
import { StdioServerTransport, serveStdio } from "@modelcontextprotocol/server/stdio";
import { NAMES, diary } from "./diary.js";

const { LOG, PROTOCOL, API_TOKEN } = process.env;
const world = {
  names: NAMES,
  secret: API_TOKEN,
  record: (what) => appendFileSync(LOG, `${what}\n`),
  die: () => process.kill(process.pid, "SIGKILL"),
};
if (PROTOCOL === "2025") await diary(world).connect(new StdioServerTransport());
else serveStdio(() => diary(world));
