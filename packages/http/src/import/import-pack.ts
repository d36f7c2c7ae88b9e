import { DeclarationError, type DeclarationIssue, type Pack, type Tool, adoptPack } from "@namepack/core";
import { type DeferredTool, foldName, quote, throwIfAny } from "@namepack/core/internal";
import { type ApiFacts, connectApi } from "../request/connection.js";
import { isCredentialName } from "../request/find-credentials.js";
import { type PerCall, type SenderOptions, valueFor } from "../request/options.js";
import { createSender, optionIssue } from "../request/sender.js";
import { type SchemaConverter, schemaConverter } from "./definitions.js";
import { type Route, pathFiller } from "./import-routes.js";
import { type Api, checkMethod, importTool } from "./import-tool.js";
import { readKinds } from "./kinds.js";
import { type Identity, everyName, nameOperations } from "./names.js";
import { type Operation, Refusal } from "./operation.js";
import { type ImportOptions, optionIssues } from "./options.js";
import { type FindPreset, presetMatcher } from "./presets.js";
import type { SchemaSource } from "./schema-source.js";
import { type ToolInput, toolInput } from "./tool-input.js";

/** What a reader makes of a document. */
export interface Description<Entry extends Identity> extends Pick<ApiFacts, "addresses" | "needsOf"> {
  readonly title: string | undefined;
  /** The `baseUrl` option, or else the document's own. */
  readonly baseUrl: PerCall<string> | undefined;
  /** Why the document cannot be used without the `baseUrl` option, if it cannot. */
  readonly needsBaseUrl: string | undefined;
  /** The public function that suggests a `rename` map for this kind of document. */
  readonly renamer: string;
  readonly schemas: SchemaSource;
  readonly entries: readonly Entry[];
  /** The routes of all the entries, so that no path value reaches one, even if it is not a tool. */
  readonly routes: readonly Route[];
  /** What the API's kind is known to say when a request should be retried. */
  readonly shouldRetry?: SenderOptions["shouldRetry"];
  /** Throws a `Refusal` for an operation that cannot be sent faithfully. */
  readonly read: (entry: Entry, findPreset: FindPreset) => Operation;
}

interface Imported {
  readonly tool: DeferredTool;
  readonly name: string;
  readonly yields: boolean;
}

const NAME_CODES: readonly string[] = ["invalid_tool_name", "name_too_long", "duplicate_name"];

export function documentError(key: string, problem: string): DeclarationError {
  return new DeclarationError([optionIssue(key, "document", problem)]);
}

/** The one step that fixes every refused name, if there are several. */
function renameFix(issues: readonly DeclarationIssue[], renamer: string, options: ImportOptions) {
  const count = issues.filter(({ code, suggestion }) => suggestion && NAME_CODES.includes(code)).length;
  if (count < 2) return undefined;
  const { key, hostPrefix, rename } = options;
  const fields = [`key: ${quote(key)}`, hostPrefix && `hostPrefix: ${quote(hostPrefix)}`, rename && "rename"];
  const call = `${renamer}(document, { ${fields.filter(Boolean).join(", ")} })`;
  return `${count} are names, which one option fixes:\n    rename: ${call}\n  Store that map, so that the names stay. Or give \`onSkip\`, to leave out what cannot be published.`;
}

/** Gives a function that works out an operation's arguments, sharing what it converts between operations. */
function inputReader(source: SchemaSource, options: ImportOptions): (operation: Operation) => ToolInput {
  const kinds = readKinds(source);
  const plain = schemaConverter(source, {});
  const usual = kinds ? schemaConverter(source, { kinds }) : plain;
  let clearing: SchemaConverter | undefined;
  return (operation) => {
    const isPatch = operation.body?.clearable;
    const schemas = isPatch ? (clearing ??= schemaConverter(source, { kinds, clearable: true })) : usual;
    try {
      return toolInput(operation, schemas, options);
    } catch (error) {
      // A child that is broken or too large must not cost the operations that take its parent.
      if (schemas === plain || !(error instanceof Refusal)) throw error;
      return toolInput(operation, plain, options);
    }
  };
}

/** The application's opinion of a reply comes first. */
function retryRule(
  own: SenderOptions["shouldRetry"],
  usual: SenderOptions["shouldRetry"],
): SenderOptions["shouldRetry"] {
  return own && usual ? async (reply) => (await own(reply)) ?? usual(reply) : (own ?? usual);
}

/** A clash of names costs both tools. Where one of them yields, it costs only that one. */
function withoutYielding(
  key: string,
  imported: readonly Imported[],
  skipped: DeclarationIssue[],
): DeferredTool[] {
  const fold = (name: unknown) => (typeof name === "string" ? foldName(name) : name);
  const holders = new Map(
    imported.filter(({ yields }) => !yields).map(({ name, tool }) => [fold(name), tool]),
  );
  return imported.flatMap(({ tool, name, yields }) => {
    const holder = yields ? holders.get(fold(name)) : undefined;
    if (!holder) return [tool];
    const message = `${key}: ${quote(tool.name)} cannot be published: ${quote(holder.name)} has its name, ${quote(name)}. Give it another in \`rename\`.`;
    skipped.push({ code: "duplicate_name", name: tool.name, message });
    return [];
  });
}

/** Makes a pack of a document's operations. A fault in one costs that one; a fault in the options always throws. */
export function importPack<Key extends string, Entry extends Identity>(
  description: Description<Entry>,
  options: ImportOptions<Key>,
): Pack<Key> {
  const { key, onSkip } = options;
  const { baseUrl = "", needsBaseUrl } = description;
  throwIfAny(optionIssues(options, baseUrl));
  const shouldRetry = retryRule(options.shouldRetry, description.shouldRetry);
  /** The presets that fill an API key. */
  const keyPresets = new Map<string, unknown>();
  const { connection, addTool } = connectApi(
    key,
    { ...options, baseUrl },
    {
      keys: (call) => Promise.all(Array.from(keyPresets.values(), (preset) => valueFor(preset, call))),
      addresses: description.addresses,
      needsOf: description.needsOf,
    },
  );
  const api: Api = {
    connection,
    sender: createSender(key, { ...options, baseUrl, shouldRetry }),
    baseUrl,
    fillPath: pathFiller(description.routes),
    pagedTools: options.linkPaging ? new Map<string, Tool>() : undefined,
  };
  const presets = presetMatcher(options);
  const inputOf = inputReader(description.schemas, options);
  const operations = nameOperations(description.entries, options);
  const rename = everyName(operations, options);

  const skipped: DeclarationIssue[] = [];
  const imported = operations.flatMap(({ id, entry }): Imported[] => {
    try {
      const operation = description.read(entry, presets.find);
      checkMethod(operation);
      for (const { name, preset, isCredential } of operation.parameters) {
        if (preset !== undefined && (isCredential || isCredentialName(name)))
          keyPresets.set(preset, options.preset?.[preset]);
      }
      const input = inputOf(operation);
      const name = rename[id] as string;
      const tool = importTool({ id, name }, operation, input, api, options);
      return [{ tool, name, yields: operation.yields === true || input.embedded }];
    } catch (error) {
      if (!(error instanceof Refusal)) throw error;
      const message = `${key}: ${quote(id)} cannot be published: ${error.message}.`;
      skipped.push({ code: error.code, name: id, message });
      return [];
    }
  });

  const fatal = presets.unmatched();
  if (needsBaseUrl) fatal.unshift(optionIssue(key, "baseUrl", `${needsBaseUrl}. Give \`baseUrl\``));
  let pack: Pack<Key>;
  try {
    pack = adoptPack({
      ...options,
      title: options.title ?? description.title,
      tools: withoutYielding(key, imported, skipped),
      rename,
      onSkip: (issue) => skipped.push(issue),
    });
  } catch (error) {
    if (!DeclarationError.isInstance(error)) throw error;
    throw new DeclarationError([...error.issues, ...fatal, ...(onSkip ? [] : skipped)]);
  }
  const issues = onSkip ? fatal : [...fatal, ...skipped];
  if (issues.length > 0) {
    throw new DeclarationError(issues, { fix: renameFix(issues, description.renamer, options) });
  }
  for (const tool of pack.tools) {
    api.pagedTools?.set(tool.name, tool);
    addTool(tool);
  }
  for (const issue of skipped) onSkip?.(issue);
  return pack;
}
