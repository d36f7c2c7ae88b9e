import type { ContentPart } from "@namepack/core";
import { PROVIDERS, inspectFile } from "@namepack/core/internal";

export interface Binary {
  readonly mimeType: string;
  /** In base64. */
  readonly data: string;
}

/** A part's binary content, if it has any, under the type that its bytes have. A broken file has no type. */
export function binaryOf(part: ContentPart): Binary | undefined {
  const file = inspectFile(part);
  return file && { mimeType: file.fault ? "application/octet-stream" : file.mimeType, data: file.data };
}

/** Whether any provider takes this type as a block. One that none does would fail every later request of a thread. */
export function isTakenSomewhere(type: string): boolean {
  return /^(audio|video)\//.test(type) || Object.values(PROVIDERS).some(({ types }) => types.includes(type));
}
