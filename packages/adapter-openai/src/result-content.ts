import { type Surface, isToolResult } from "@namepack/core";
import { dataText, partText, shownParts, withFileContents } from "@namepack/core/adapter";
import { PROVIDERS, fileGate, wellFormed } from "@namepack/core/internal";
import type { ResponsesPart } from "./wire.js";

/** A result as text, which is all that a tool message of Chat Completions takes. */
export function resultText(result: unknown): string {
  return wellFormed(isToolResult(result) ? shownParts(result).map(partText).join("\n") : dataText(result));
}

/** A result for the Responses API, which also takes images and PDF files. One that it would refuse becomes text. */
export async function responsesOutput(surface: Surface, given: unknown): Promise<string | ResponsesPart[]> {
  const gate = fileGate(PROVIDERS.openai);
  const result = await withFileContents(surface, given, (type) => PROVIDERS.openai.types.includes(type));
  if (!isToolResult(result)) return resultText(result);
  const shown = wellFormed(shownParts(result).map((part) => gate.admit(part)));
  if (shown.every((each) => typeof each === "string")) return shown.join("\n");
  return shown.map((each): ResponsesPart => {
    if (typeof each === "string") return { type: "input_text", text: each };
    const url = `data:${each.mimeType};base64,${each.data}`;
    return each.mimeType.startsWith("image/")
      ? { type: "input_image", image_url: url, detail: "auto" }
      : { type: "input_file", filename: "result.pdf", file_data: url };
  });
}
