import type { ScriptTools } from "../code/script-calls.js";
import { memoryStore } from "../results/memory-store.js";
import { type ResultSettings, resultSettings } from "../results/settings.js";
import { type Find, createFinder } from "../search/finder.js";
import { randomKey } from "../tools/digest.js";
import type { ByteStore } from "../tools/host.js";
import type { CallOptions } from "../tools/tool.js";
import type { Catalog } from "../catalog/catalog.js";
import { reporter } from "../errors/report.js";
import type { SearchOptions, ToolboxOptions } from "./options.js";
import { type CompiledPolicy, compilePolicy } from "../policy/rules.js";
import { scriptTools } from "./script-tools.js";

/** Two pools, so that large results cannot push out the mark of a write. */
const MEMORY = { records: 16e6, results: 200e6 };

/** A toolbox's options, compiled once. */
export interface Settings extends ResultSettings {
  readonly options: ToolboxOptions;
  /** Tells this toolbox from one in another process. */
  readonly instance: string;
  readonly policy: CompiledPolicy;
  readonly search: SearchOptions | undefined;
  readonly find: Find;
  /** Where a call's marks and remembered approvals go. */
  recordsOf(call: CallOptions): ByteStore;
  /** The way back into the pipeline, for the script of a call. */
  scriptToolsOf(catalog: Catalog, call: CallOptions): ScriptTools;
}

export function createSettings(options: ToolboxOptions): Settings {
  const report = reporter(options.onIssue);
  const search = options.search === true ? {} : options.search || undefined;
  const records = memoryStore(MEMORY.records);
  const settings: Settings = {
    options,
    instance: randomKey(),
    ...resultSettings(options, report),
    policy: compilePolicy(options, report),
    search,
    find: createFinder(search ?? {}, report),
    recordsOf: ({ host }) => host?.store ?? records,
    scriptToolsOf: (catalog, call) => scriptTools(settings, catalog, call),
  };
  return settings;
}
