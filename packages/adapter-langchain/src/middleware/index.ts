export { packMiddleware } from "./pack-middleware.js";
