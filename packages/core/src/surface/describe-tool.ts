import { wellFormed } from "../wire/well-formed.js";
import type { QualifiedTool } from "./surface.js";

/** The description that a model is shown: the tool's own, then its pack's. */
export function describeTool({ description, pack, packDescription }: QualifiedTool): string {
  return wellFormed(packDescription ? `${description}\n\nPack ${pack}: ${packDescription}` : description);
}
