import { type QualifiedName, type Tool, definePack } from "@namepack/core";
import { apiKeyToolFactory } from "@namepack/http";
import { postgresTokenStore } from "@namepack/http/postgres-store";
import { Pool } from "pg";
import { expectTypeOf } from "vitest";
import { z } from "zod";

const shelf = apiKeyToolFactory({ pack: "shelf", baseUrl: "http://127.0.0.1", headers: () => undefined });
const input = z.object({ id: z.string(), count: z.number().default(1) });

const get = shelf({
  name: "books_get",
  description: "Get a book.",
  method: "GET",
  path: "books/{id}",
  input,
  request: (given) => {
    expectTypeOf(given).toEqualTypeOf<{ id: string; count: number }>();
    return { query: { n: given.count } };
  },
  response: (book: { title: string }, { count }) => ({ title: book.title, count }),
});
expectTypeOf(get).toEqualTypeOf<Tool<"books_get", { title: string; count: number }, "shelf">>();

const plain = shelf({ name: "books_list", description: "List.", method: "GET", path: "books", input });
expectTypeOf(plain).toEqualTypeOf<Tool<"books_list", unknown, "shelf">>();

const count = shelf({
  name: "books_count",
  description: "Count.",
  input,
  execute: async ({ id }, { send }) =>
    (await send<string[]>({ method: "GET", path: "{id}", params: { id } })).length,
});
expectTypeOf(count).toEqualTypeOf<Tool<"books_count", number, "shelf">>();

const pack = definePack({ key: "shelf", tools: [get, count] });
expectTypeOf<QualifiedName<typeof pack>>().toEqualTypeOf<"shelf__books_get" | "shelf__books_count">();

// @ts-expect-error An endpoint needs a method.
shelf({ name: "books_find", description: "Find.", path: "books", input });

postgresTokenStore(new Pool());
