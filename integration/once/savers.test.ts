import { describeSaver } from "./suite.js";

for (const name of ["PostgreSQL", "SQLite", "MongoDB"])
  describeSaver(name, process.env.NAMEPACK_EVERY_CASE === "1");
