import { AsyncLocalStorageProviderSingleton as provider } from "@langchain/core/singletons";
import type { RunConfig } from "../langgraph/runtime.js";

/** The config of the node that a hook runs in, of which the hook's own `runtime` holds only a part. */
export function hookConfig(runtime: RunConfig): RunConfig {
  return { ...provider.getRunnableConfig(), ...runtime };
}
