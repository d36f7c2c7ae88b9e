export { fromLangChainTools } from "./adopt/from-langchain-tools.js";
export { type Pause, pausesOf } from "./pauses.js";
export { routeToolCall } from "./publish/route-tool-call.js";
export { toLangChainTools } from "./publish/to-langchain-tools.js";
