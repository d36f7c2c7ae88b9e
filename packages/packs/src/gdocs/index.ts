import type { Pack } from "@namepack/core";
import type { ToolFactory } from "@namepack/http";
import { type GooglePackOptions, googlePack } from "../google/pack.js";
import { documentTools } from "./documents.js";

const tools = (tool: ToolFactory) => [...documentTools(tool)];

/** Tools to create, read and edit Google documents. */
export function gdocs<const Key extends string = "gdocs">(
  options: GooglePackOptions<Key> = {},
): Pack<NoInfer<Key>, ReturnType<typeof tools>[number]["name"]> {
  return googlePack(
    { defaultKey: "gdocs", title: "Google Docs", rootUrl: "https://docs.googleapis.com", tools },
    options,
  );
}
