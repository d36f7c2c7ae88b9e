import type { QualifiedName } from "@namepack/core";
import { gdocs } from "@namepack/packs/gdocs";
import { gmail } from "@namepack/packs/gmail";
import { googleCredential } from "@namepack/packs/google";
import { expectTypeOf, test } from "vitest";
// This import is what has the type checker read every request that is given to Google's clients.
import { tables } from "./requests/tables.js";

test("the clients in the tables are typed, so a request that Google does not define is refused", () => {
  type Client = Parameters<(typeof tables.gdocs)[number]["same"]>[0];
  expectTypeOf<Client>().not.toBeAny();
  // @ts-expect-error Docs has no such field.
  return (client: Client) => client.documents.create({ requestBody: { titel: "Plan" } });
});

test("qualified names are literals, under a custom key too", () => {
  const credential = googleCredential({ clientId: process.env.ID, clientSecret: process.env.SECRET });
  const [usual, work] = [gdocs(), gmail({ key: "work", credential })];
  expectTypeOf<
    QualifiedName<typeof usual>
  >().toEqualTypeOf<`gdocs__documents_${"create" | "get" | "batch_update"}`>();
  expectTypeOf<"work__messages_send">().toExtend<QualifiedName<typeof work>>();
  expectTypeOf<"gmail__messages_send" | "work__nothing">().extract<QualifiedName<typeof work>>().toBeNever();
});
