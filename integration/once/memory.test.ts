import { vi } from "vitest";
import { describeSaver } from "./suite.js";

vi.setConfig({ maxConcurrency: 50 });
describeSaver("Memory", true);
