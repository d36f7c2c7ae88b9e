import { vi } from "vitest";
import { describeSaver } from "./suite.js";

vi.setConfig({ maxConcurrency: 50 });
for (const name of ["PostgreSQL", "SQLite", "MongoDB"]) describeSaver(name, false);
