import { expectTypeOf } from "vitest";
import { pages } from "../scripts/write-tables.js";

// The import brings the script under the type checker.
expectTypeOf(pages).returns.toBeObject();
