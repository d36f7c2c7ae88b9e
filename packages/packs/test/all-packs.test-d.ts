import { expectTypeOf } from "vitest";
import { withTables } from "../scripts/write-tables.js";

// The import brings the script under the type checker.
expectTypeOf(withTables).returns.toBeString();
