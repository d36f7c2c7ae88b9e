export { fileGate } from "./file-gate.js";
export { inspectFile } from "./inspect-file.js";
export { PROVIDERS, type Provider } from "./providers.js";
export { wellFormed } from "./well-formed.js";
