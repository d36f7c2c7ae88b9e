/**
 * The script's only ways out. Each takes and gives strings alone.
 * @typedef {object} Exits
 * @property {(nameJson: string, argsJson: string, stack: string) => void} ask
 * @property {(lineJson: string, stack: string) => void} log
 * @property {() => string} names
 * @property {(json: string) => void} returned
 * @property {(errorJson: string) => void} threw
 */

/**
 * Sets up `tools`, `console` and `Math.random`. Its source is evaluated inside QuickJS, so it may use
 * nothing from around it. It enforces no limit, since a script can tamper with whatever is in there.
 * @param {Exits} exits
 */
export function prelude({ ask, log, names, returned, threw }) {
  const { parse, stringify } = JSON;
  /** @type {{ error: Error, resolve(value: unknown): void, reject(error: Error): void }[]} */
  const waiting = [];
  /** The errors of the calls that nothing has awaited. One has a message once its call has failed. @type {Set<Error>} */
  const unheeded = new Set();
  /** @type {string[] | undefined} */
  let listed;
  let hasReturned = false;
  let state = 0;

  /** @type {(key: string, value: unknown) => unknown} */
  const plain = (_key, value) => {
    if (typeof value !== "object") return typeof value === "bigint" ? `${value}` : value;
    if (value instanceof Promise) throw new TypeError("a promise is not data. Await it first.");
    if (value instanceof Map) return Object.fromEntries(value);
    if (value instanceof Set) return [...value];
    return value instanceof Error ? Object.assign({ message: value.message }, value) : value;
  };

  /** @type {(value: unknown) => string} */
  const show = (value) => {
    try {
      if (typeof value === "object" && !(value instanceof Error)) return stringify(value, plain);
    } catch {
      // A cycle or a promise: the plain name of the value will do for a log.
    }
    return String(value);
  };

  /** @type {(...values: unknown[]) => void} */
  const print = (...values) => log(stringify(values.map(show).join(" ")), new Error().stack ?? "");

  /** @type {(name: string, args: unknown) => Promise<unknown>} */
  const call = (name, args) => {
    // Made now, while the script's line is on the stack.
    const error = new Error();
    const promise = new Promise((resolve, reject) => {
      ask(stringify(name), stringify(args ?? {}, plain) ?? "null", error.stack ?? "");
      waiting.push({ error, resolve, reject });
    });
    unheeded.add(error);
    // The engine does not tell of unhandled rejections, but `await` and `then` both read this.
    return Object.defineProperty(promise, "constructor", { get: () => (unheeded.delete(error), Promise) });
  };

  /**
   * Any name can be read, so that a wrong one is answered with suggestions. Only real ones are listed.
   * @type {(keysOf: (names: string[]) => string[], member: (key: string) => unknown) => object}
   */
  const namespace = (keysOf, member) => {
    /** @type {Set<string | symbol> | undefined} */
    let known;
    const keys = () => (known ??= new Set(keysOf((listed ??= names().match(/\S+/g) ?? []))));
    return new Proxy(
      {},
      {
        get(target, key) {
          const builtIn = key === "then" || key === "toJSON" || key in target;
          return typeof key === "symbol" || (builtIn && !keys().has(key))
            ? Reflect.get(target, key)
            : member(key);
        },
        has: (_, key) => keys().has(key),
        ownKeys: () => [...keys()],
        getOwnPropertyDescriptor: (_, key) =>
          keys().has(key) ? { value: member(String(key)), enumerable: true, configurable: true } : undefined,
      },
    );
  };

  const tools = namespace(
    (all) => all.map((name) => name.slice(0, name.indexOf("__"))),
    (pack) => {
      if (pack.includes("__")) throw new TypeError(`write tools.${pack.replace("__", ".")}, with a dot.`);
      const prefix = `${pack}__`;
      return namespace(
        (all) => all.filter((name) => name.startsWith(prefix)).map((name) => name.slice(prefix.length)),
        (tool) => (/** @type {unknown} */ args) => call(prefix + tool, args),
      );
    },
  );

  Object.assign(globalThis, {
    tools,
    console: { log: print, info: print, warn: print, error: print, debug: print },
  });

  // A tool's JSON arrives parsed, and a model that has seen it as text will parse it again.
  JSON.parse = (text, reviver) => parse(typeof text === "object" ? stringify(text) : text, reviver);

  // A counter, scrambled by MurmurHash3's finaliser.
  Math.random = () => {
    let bits = (state = (state + 0x9e3779b9) | 0);
    bits = Math.imul(bits ^ (bits >>> 16), 0x85ebca6b);
    bits = Math.imul(bits ^ (bits >>> 13), 0xc2b2ae35);
    return ((bits ^ (bits >>> 16)) >>> 0) / 2 ** 32;
  };

  return {
    /** @type {(body: () => Promise<unknown>, seed: number) => Promise<void>} */
    async start(body, seed) {
      state = seed;
      try {
        returned(stringify(await body(), plain) ?? "");
        hasReturned = true;
        for (const { message } of unheeded)
          if (message) print(`A call that the script had not awaited failed: ${message}`);
      } catch (thrown) {
        const { name, message, stack, code } = Object(thrown);
        const text = name === "ToolError" ? message : show(thrown);
        threw(stringify({ message: text, stack, code: name === "ToolError" ? code : undefined }));
      }
    },

    /** @type {(json: string, failure: string) => void} */
    answer(json, failure) {
      const oldest = waiting.shift();
      if (!failure) return oldest?.resolve(parse(json));
      const facts = parse(failure);
      if (hasReturned)
        print(`After the script returned, a call that it had not awaited failed: ${facts.message}`);
      oldest?.reject(Object.assign(oldest.error, { name: "ToolError" }, facts));
    },
  };
}
