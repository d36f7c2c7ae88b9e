import { existsSync } from "node:fs";
import { delimiter, join } from "node:path";
import { defineConfig } from "@playwright/test";

const onPath = (process.env.PATH ?? "")
  .split(delimiter)
  .flatMap((folder) => ["chromium", "chromium-browser", "google-chrome"].map((name) => join(folder, name)));
const executablePath = process.env.CHROMIUM ?? onPath.find(existsSync);
if (!executablePath)
  throw new Error("There is no chromium on the PATH. Install it, or set CHROMIUM to its path.");

export default defineConfig({
  testDir: "test",
  // The tests share one Agent Server, and count what its stand-ins did.
  workers: 1,
  reporter: "list",
  timeout: 60_000,
  expect: { timeout: 20_000 },
  use: { locale: "en-US", viewport: { width: 960, height: 620 }, launchOptions: { executablePath } },
});
