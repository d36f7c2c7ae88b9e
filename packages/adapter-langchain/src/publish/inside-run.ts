import type { CallbackManagerForToolRun } from "@langchain/core/callbacks/manager";
import { type RunnableConfig, pickRunnableConfigKeys } from "@langchain/core/runnables";
import { AsyncLocalStorageProviderSingleton as provider } from "@langchain/core/singletons";

/** Stands for the object that `make` gives, which is made when something first looks at it. */
function onDemand(make: () => object): object {
  let made: object | undefined;
  const real = () => (made ??= make());
  return new Proxy(
    {},
    {
      get: (_, key) => Reflect.get(real(), key),
      set: (_, key, value) => Reflect.set(real(), key, value),
      has: (_, key) => Reflect.has(real(), key),
      ownKeys: () => Reflect.ownKeys(real()),
      getOwnPropertyDescriptor: (_, key) => Reflect.getOwnPropertyDescriptor(real(), key),
      getPrototypeOf: () => Reflect.getPrototypeOf(real()),
    },
  );
}

/** Runs `work` so that whatever it invokes finds the tool's run as its parent, and `interrupt()` finds its graph. */
export function insideRun<T>(
  manager: CallbackManagerForToolRun | undefined,
  config: RunnableConfig,
  work: () => T,
): T {
  const callbacks = manager?.getChild();
  const inherited = pickRunnableConfigKeys({ ...config, callbacks: callbacks ?? config.callbacks });
  if (callbacks?.handlers.some(({ name }) => name === "langchain_tracer"))
    return provider.runWithConfig(inherited, work);

  // With no tracer, LangChain builds a blank run tree only to carry the config. That is half the cost
  // of a call, and most tools never look at it.
  const storage = provider.getInstance();
  const outer = storage.getStore();
  const store = onDemand(() =>
    storage.run(outer, () => provider.runWithConfig(inherited, () => storage.getStore())),
  );
  return storage.run(store, work);
}
