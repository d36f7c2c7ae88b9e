import type { Pack } from "@namepack/core";
import type { ToolFactory } from "@namepack/http";
import { type GooglePackOptions, googlePack } from "../google/pack.js";
import { searchTools } from "./search.js";
import { contentTools } from "./content.js";
import { fileTools } from "./files.js";
import { permissionTools } from "./permissions.js";
import { commentTools } from "./comments.js";
import { driveTools } from "./drives.js";

const tools = (tool: ToolFactory) => [
  ...searchTools(tool),
  ...contentTools(tool),
  ...fileTools(tool),
  ...permissionTools(tool),
  ...commentTools(tool),
  ...driveTools(tool),
];

/** Tools for the files, sharing, comments and shared drives of Google Drive. */
export function gdrive<const Key extends string = "gdrive">(
  options: GooglePackOptions<Key> = {},
): Pack<NoInfer<Key>, ReturnType<typeof tools>[number]["name"]> {
  return googlePack(
    { defaultKey: "gdrive", title: "Google Drive", rootUrl: "https://www.googleapis.com", tools },
    options,
  );
}
