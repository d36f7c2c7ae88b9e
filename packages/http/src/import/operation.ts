import { type DeclarationIssue, ToolError } from "@namepack/core";
import { quote } from "@namepack/core/internal";
import type { WireRequest } from "../request/options.js";

export type Place = "path" | "query" | "header" | "cookie";

/** How a value is spelled. `json` and `text` stand for a parameter that has `content` in place of a style. */
export interface Spelling {
  readonly style: string;
  readonly explode: boolean;
  readonly allowReserved?: boolean;
}

export interface Parameter extends Spelling {
  readonly name: string;
  readonly in: Place;
  readonly required: boolean;
  readonly multiSegment?: boolean;
  /** No model sets it, as it carries a credential or steers the transport. A preset may. */
  readonly hidden?: boolean;
  /** One of the document's security schemes names it. */
  readonly isCredential?: boolean;
  /** The key of the preset that fills it. */
  readonly preset?: string;
  /** As the document has it. */
  readonly schema?: unknown;
}

export interface BodyFormat {
  readonly kind: "json" | "text" | "form" | "multipart" | "raw";
  readonly contentType: string;
  /** The media types, perhaps with wildcards, in which a file may be the whole body. */
  readonly fileTypes?: readonly string[];
  /** The media types that the fields of a multipart form may have, with commas between. */
  readonly partTypes?: ReadonlyMap<string, string>;
  /** The fields of a form that are not spelled the default way. */
  readonly spellings?: ReadonlyMap<string, Spelling>;
  /** The fields of a form that presets fill. */
  readonly presets?: readonly string[];
  /** The format for a value that is or holds a file. */
  readonly forFiles?: BodyFormat;
  /** The format for a value that is a list. */
  readonly forLists?: BodyFormat;
}

/** The fields that presets fill, in whichever format is sent. */
export function presetFields(body: BodyFormat | undefined): string[] {
  return [...(body?.presets ?? []), ...(body?.forFiles?.presets ?? [])];
}

export interface Body extends BodyFormat {
  readonly required: boolean;
  readonly schema: unknown;
  /** Whether `null` clears a field. */
  readonly clearable?: boolean;
}

/** Content that may go with the request: written out in the argument `media`, or as the argument `file`. */
export interface Upload {
  readonly schema: unknown;
  readonly fileSchema: unknown;
  /** Replaces the operation's path when there is a file. */
  readonly path: string;
  readonly attach: (request: WireRequest, content: unknown) => Promise<WireRequest>;
}

/** One operation, in terms that OpenAPI and Discovery share. */
export interface Operation {
  /** In upper case. */
  readonly method: string;
  /** With `{name}` and `{+name}` placeholders, and perhaps a fixed query. */
  readonly path: string;
  /** The path of its server in the document, which tells its route from those of other servers. */
  readonly basePath?: string;
  /** The path with the segments that each `{+name}` stands for. */
  readonly flatPath?: string;
  readonly title?: string;
  readonly description: string;
  readonly tags?: readonly string[];
  readonly parameters: readonly Parameter[];
  readonly body?: Body;
  readonly upload?: Upload;
  readonly scopes: readonly string[];
  readonly accept?: string;
  /** Whether the document calls every successful reply a file, whatever its media type. */
  readonly givesFile?: boolean;
  /** Where it lives, if not at the pack's base URL: a URL, or a function of the pack's. */
  readonly server?: string | ((baseUrl: string) => string);
  /** Whether it gives way when its name clashes: an import that refused it must keep the tools that it had. */
  readonly yields?: boolean;
}

export function invalidArgument(name: string, problem: string): ToolError {
  return new ToolError(`${quote(name)} ${problem}.`, { code: "invalid_input" });
}

/** Why one operation cannot become a tool. The message has no full stop. */
export class Refusal extends Error {
  readonly code: DeclarationIssue["code"];

  constructor(problem: string, code: DeclarationIssue["code"] = "unsupported") {
    super(problem);
    this.code = code;
  }
}
