import { createSurface, createToolbox, definePack, defineTool } from "@namepack/core";
import { afterEach, describe, expect, test, vi } from "vitest";
import { createEmbedder } from "../src/search/embedder.js";

const tool = (name, description) => defineTool({ name, description, input: {}, execute: () => name });
const zoo = (key = "zoo") =>
  definePack({
    key,
    title: "Zoo",
    tools: [tool("dogs", "Walks dogs."), tool("cats", "Feeds cats."), tool("fish", "Feeds fish.")],
  });
const filler = (count) =>
  definePack({ key: "many", tools: Array.from({ length: count }, (_, n) => tool(`t${n}`, `Thing ${n}.`)) });
const surface = createSurface(zoo());

const TOPICS = [/dog|puppy/, /cat|kitten/, /fish|trout/, /order/];

/** A dimension for each topic, and faint noise in the rest. It lists the texts of each request. */
function model({ topics = TOPICS, size = 32, ...fields } = {}) {
  const vectorOf = (text) => {
    let seed = [...text].reduce((sum, letter) => (sum * 31 + letter.codePointAt(0)) % 65_521, 7);
    return Array.from({ length: size }, (_, at) =>
      topics[at]?.test(text) ? 20 : (seed = (seed * 75 + 74) % 65_537) / 65_537 - 0.5,
    );
  };
  const batches = [];
  return {
    ...fields,
    batches,
    embedQuery: async (text) => vectorOf(text),
    async embedDocuments(texts) {
      batches.push(texts);
      return texts.map(vectorOf);
    },
  };
}

function byteStore() {
  const held = new Map();
  return {
    held,
    mget: async (keys) => keys.map((key) => held.get(key)),
    async mset(pairs) {
      for (const [key, value] of pairs) held.set(key, value);
    },
  };
}

/** One toolbox, whose tools are those that each search is made `on`. */
function finder(options, listener) {
  const issues = [];
  const onIssue = listener ?? ((issue) => issues.push(issue));
  const toolbox = createToolbox(({ context }) => context, { search: options, otherwise: "allow", onIssue });
  const search = async (query, { on = surface, store, signal } = {}) => {
    const open = await toolbox.open({ context: on });
    return (await open.resolve("tools__search").call({ query }, { signal, host: { store } })).structured
      .tools;
  };
  return { search, issues };
}

/** Holds back a model's `embedDocuments` until the returned function is called. */
function holdBack(embeddings) {
  let release;
  const released = new Promise((resolve) => (release = resolve));
  const embed = embeddings.embedDocuments;
  embeddings.embedDocuments = (texts) => released.then(() => embed(texts));
  return release;
}

const never = () => new Promise(() => {});
const fails = () => Promise.reject(new Error("503 from upstream"));
async function after(ms, work) {
  await vi.advanceTimersByTimeAsync(ms);
  return work;
}
afterEach(() => void vi.useRealTimers());

describe("meaning", () => {
  test("finds what no word matches, and words still count", async () => {
    const { search, issues } = finder({ embeddings: model(), limit: 3 });
    const on = createSurface([filler(100), zoo()]);
    expect(await search("walks kitten", { on })).toEqual(expect.arrayContaining(["zoo__cats", "zoo__dogs"]));
    expect([(await search("kitten", { on }))[0], issues]).toEqual(["zoo__cats", []]);
  });

  test.each([32, 768])(
    "finds one tool among many more than it compares exactly, in %i dimensions",
    async (size) => {
      const on = createSurface([filler(600), zoo()]);
      expect((await finder({ embeddings: model({ size }) }).search("trout", { on }))[0]).toBe("zoo__fish");
    },
  );

  test("of two tools about as near to the query, prefers the one that is like the best", async () => {
    const vectors = { stray: [62, 0, 0, 0, 78], kin: [60, 0, 0, 80, 0], best: [80, 0, 0, 60, 0] };
    const embeddings = {
      embedQuery: async () => [1, 0, 0, 0, 0],
      embedDocuments: async (texts) => texts.map((text) => vectors[text.match(/^[a-z]+/)[0]]),
    };
    const names = ["stray", "kin", "best_1", "best_2", "best_3", "best_4"];
    const on = createSurface(definePack({ key: "zoo", tools: names.map((name) => tool(name, "Does it.")) }));
    expect((await finder({ embeddings }).search("anything", { on })).at(-1)).toBe("zoo__kin");
  });

  test("goes by each job's own meaning", async () => {
    const on = createSurface([filler(50), zoo()]);
    const found = await finder({ embeddings: model(), limit: 2 }).search("a trout\na puppy", { on });
    expect(found.sort()).toEqual(["zoo__dogs", "zoo__fish"]);
  });

  test("that is misleading leaves the best two by words loaded", async () => {
    const { search } = finder({ embeddings: model({ topics: [/walk dogs|Thing/] }) });
    const found = await search("walk dogs, trout or fish", { on: createSurface([filler(300), zoo()]) });
    expect(found).toEqual(expect.arrayContaining(["zoo__dogs", "zoo__fish"]));
  });

  test("keeps to +pack and +term, and select: needs no model and has no limit", async () => {
    const on = createSurface([zoo(), zoo("farm")]);
    const embeddings = model();
    const { search } = finder({ embeddings, limit: 1 });
    expect(await search("select:farm__fish,zoo__dogs", { on })).toEqual(["farm__fish", "zoo__dogs"]);
    expect([await search("+farm", { on }), embeddings.batches]).toEqual([["farm__dogs"], []]);
    expect(await search("+farm kitten", { on })).toEqual(["farm__cats"]);
    expect(await search("+fish kitten", { on })).toEqual(["zoo__fish"]);
    expect(await search("+nowhere kitten", { on })).toEqual([]);
  });

  test("never finds a tool of another user's surface", async () => {
    const { search } = finder({ embeddings: model() });
    await search("kitten");
    expect(await search("kitten", { on: surface.select({ exclude: ["*cats"] }) })).not.toContain("zoo__cats");
  });
});

describe("embedding", () => {
  test("is done once for a text, in batches, whoever searches and however many at once", async () => {
    const embeddings = model();
    const { search } = finder({ embeddings });
    const surfaces = [[zoo(), filler(150)], [filler(150)], [zoo("farm")]].map((packs) =>
      createSurface(packs),
    );
    await Promise.all([...surfaces, ...surfaces].map((on) => search("kitten", { on })));
    await search("kitten");
    expect(embeddings.batches.map((batch) => batch.length)).toEqual([64, 64, 25]);
  });

  test("is not repeated after a restart, though the model's numbers waver", async () => {
    const store = byteStore();
    await finder({ embeddings: model() }).search("kitten", { store });
    const embeddings = model();
    const exact = embeddings.embedQuery;
    embeddings.embedQuery = async (text) => (await exact(text)).map((value, at) => value + (at % 2) / 10);
    const on = createSurface([zoo(), filler(1)]);
    expect((await finder({ embeddings }).search("kitten", { on, store }))[0]).toBe("zoo__cats");
    expect(embeddings.batches).toEqual([["t0: Thing 0. (many)"]]);
    expect([...store.held.keys()].every((key) => key.startsWith("namepack/vectors/1/"))).toBe(true);
  });

  test.each([
    ["numbers", { topics: TOPICS.toReversed() }],
    ["size", { size: 33 }],
    ["name", { model: "other" }],
  ])("is apart for a model with other %s, and each keeps its own", async (_, options) => {
    const store = byteStore();
    const models = [model(), model(options), model(), model(options)];
    for (const embeddings of models)
      expect((await finder({ embeddings }).search("kitten", { store }))[0]).toBe("zoo__cats");
    expect(models.map(({ batches }) => batches.length)).toEqual([1, 1, 0, 0]);
  });

  test("costs a few reads at a cold start, also once a store of single vectors has been read", async () => {
    const store = byteStore();
    const on = createSurface([filler(1_230), zoo()]);
    const start = async () => {
      const [embeddings, mget] = [model(), vi.fn(store.mget)];
      const [first] = await finder({ embeddings }).search("trout", { on, store: { ...store, mget } });
      return [first, embeddings.batches.length, mget.mock.calls.flat(2).length < 10];
    };
    await start();
    for (const [key, bytes] of store.held) if (bytes.length > 32) store.held.delete(key);
    expect([await start(), await start()]).toEqual([
      ["zoo__fish", 0, false],
      ["zoo__fish", 0, true],
    ]);
  });

  test("is repeated for an entry that is damaged", async () => {
    const store = byteStore();
    await finder({ embeddings: model() }).search("kitten", { store });
    const keyOfSize = (size) => [...store.held].findLast(([, bytes]) => bytes.length === size)[0];
    for (const key of [keyOfSize(32), keyOfSize(3 * 32)]) store.held.set(key, new Uint8Array(3));
    const embeddings = model();
    const { search, issues } = finder({ embeddings });
    expect([(await search("trout", { store }))[0], embeddings.batches.flat().length, issues]).toEqual([
      "zoo__fish",
      1,
      [],
    ]);
  });

  test("forgets the longest unused vectors past its memory", async () => {
    const embeddings = model({ size: 1000 });
    const embedder = createEmbedder(embeddings, () => {}, 3_000);
    for (const text of ["a", "b", "a", "c", "a", "b"]) await embedder.vectorsOf([[text]]);
    expect(embeddings.batches.flat()).toEqual(["a", "b", "c", "b"]);
    expect((await embedder.vectorsOf([["d", "e", "f", "g"]]))[0]).not.toContain(undefined);
  });
});

describe("a fault costs only the meaning", () => {
  test.each([
    ["embedDocuments fails", { embedDocuments: fails }, "503 from upstream"],
    ["embedQuery fails", { embedQuery: fails }, "503 from upstream"],
    ["embedQuery throws", { embedQuery: () => JSON.parse("{") }, "JSON"],
    ["embedDocuments hangs", { embedDocuments: never }, "still being embedded"],
    ["embedQuery hangs", { embedQuery: never }, "no answer within 4000 ms"],
    ["vectors are missing", { embedDocuments: async () => [] }, "one vector for each"],
    ["a vector has no numbers", { embedQuery: async () => [Number.NaN] }, "list of numbers"],
    ["sizes differ", { embedQuery: async () => [1, 2] }, "different sizes"],
  ])("when %s, and a later search has it again", async (_, fault, reason) => {
    vi.useFakeTimers();
    const embeddings = { ...model(), ...fault };
    const { search, issues } = finder({ embeddings });
    expect(await after(4_000, search("walks kitten"))).toEqual(["zoo__dogs"]);
    expect(issues).toEqual([
      { code: "search_degraded", name: "search.embeddings", message: expect.stringContaining(reason) },
    ]);
    Object.assign(embeddings, model());
    await after(60_000);
    expect((await search("kitten"))[0]).toBe("zoo__cats");
  });

  test("a slow model is waited for in full once, and its work serves later searches", async () => {
    vi.useFakeTimers();
    const embeddings = model();
    const release = holdBack(embeddings);
    const { search } = finder({ embeddings });
    expect([await after(4_000, search("kitten")), await after(250, search("kitten"))]).toEqual([[], []]);
    release();
    expect([(await search("kitten"))[0], embeddings.batches.length]).toEqual(["zoo__cats", 1]);
  });

  test("a failing model is not sent every batch, and what it gave is kept", async () => {
    const embeddings = model();
    vi.spyOn(embeddings, "embedDocuments").mockImplementationOnce(fails);
    const { search } = finder({ embeddings });
    const on = createSurface(filler(640));
    await search("thing", { on });
    expect(embeddings.batches.length).toBeLessThan(9);
    await search("thing", { on });
    expect(embeddings.batches.flat()).toHaveLength(640);
  });

  test("one user's cancel ends that search alone", async () => {
    const embeddings = model();
    const release = holdBack(embeddings);
    const { search, issues } = finder({ embeddings });
    const controller = new AbortController();
    const [cancelled, other] = [search("kitten", { signal: controller.signal }), search("puppy")];
    controller.abort(new Error("gone"));
    await expect(cancelled).rejects.toThrow("gone");
    release();
    expect([(await other)[0], issues]).toEqual(["zoo__dogs", []]);
  });

  test.each([
    ["mget", fails],
    ["mset", fails],
    ["mget", never],
    ["mset", never],
  ])("a store whose %s is broken is reported, and is filled once it works (%#)", async (method, fault) => {
    vi.useFakeTimers();
    const store = byteStore();
    const broken = { ...store, [method]: fault };
    const { search, issues } = finder({ embeddings: model() });
    await after(30_000, search("kitten", { store: broken }));
    expect((await search("kitten", { store }))[0]).toBe("zoo__cats");
    await after(0);
    expect([issues.some(({ name }) => name === "store"), store.held.size]).toEqual([true, 4]);
  });

  test("an onIssue that throws fails no search", async () => {
    const { search } = finder({ embeddings: { ...model(), embedQuery: fails } }, () => JSON.parse("{"));
    expect(await search("walks")).toEqual(["zoo__dogs"]);
  });
});

describe("rank", () => {
  test("reorders more candidates than the limit", async () => {
    const rank = vi.fn(async (_, tools) => tools.toReversed());
    const { search } = finder({ rank, limit: 2 });
    expect(await search("+many thing", { on: createSurface(filler(40)) })).toEqual([
      "many__t24",
      "many__t23",
    ]);
    expect(rank.mock.calls[0][0]).toBe("thing");
  });

  test("can bring in no other tool, and lose none", async () => {
    const rank = (_, tools) => {
      tools.push(surface.resolve("zoo__dogs"));
      return [tools[2], { ...tools[1] }, tools[1]];
    };
    expect(await finder({ rank }).search("feeds")).toEqual(["zoo__fish", "zoo__cats"]);
  });

  test.each([fails, never, () => undefined, () => [0.3, 0.7]])(
    "that fails costs only its order (%#)",
    async (rank) => {
      vi.useFakeTimers();
      const { search, issues } = finder({ rank });
      expect(await after(4_000, search("feeds"))).toEqual(["zoo__cats", "zoo__fish"]);
      expect(issues.map(({ name }) => name)).toEqual(["search.rank"]);
    },
  );
});

test("wrong options are all named", () => {
  const named = (search) => {
    try {
      return createToolbox(zoo(), { search }) && [];
    } catch ({ issues }) {
      return issues.map(({ name }) => name);
    }
  };
  expect(named({ limit: 0, embeddings: null, rank: "best" })).toEqual(["limit", "embeddings", "rank"]);
  expect(named({ limit: 65, embeddings: { embedQuery() {} } })).toEqual(["limit", "embeddings"]);
  expect(named({ limit: 64, embeddings: model(), rank() {} })).toEqual([]);
});
