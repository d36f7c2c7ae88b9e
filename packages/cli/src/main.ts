#!/usr/bin/env node
import { end, endOnSignals } from "./end.js";
import { reportFailure, run } from "./program.js";

// A reader that stops early, as `head` does, is no failure.
for (const stream of [process.stdout, process.stderr]) stream.on("error", () => {});
process.on("uncaughtException", (error) => void end(reportFailure(error)));
endOnSignals();

await end(await run(process.argv.slice(2)));
