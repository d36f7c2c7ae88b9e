// `node --import` this file to run TypeScript: the examples, benchmarks and soak.
import { register } from "tsx/esm/api";

register({ tsconfig: false });
