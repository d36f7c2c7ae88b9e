import { describeSaver } from "./suite.js";

describeSaver("Memory", process.env.NAMEPACK_EVERY_CASE === "1");
