// Compares each public entry point with its report in packages/*/etc. With --update, writes the reports.
import { existsSync, mkdirSync, readdirSync, readFileSync, rmSync } from "node:fs";
import { basename, join, relative } from "node:path";
import { parseArgs } from "node:util";
import { CompilerState, Extractor, ExtractorConfig, ExtractorLogLevel } from "@microsoft/api-extractor";
import { manifest, packages, root } from "../workspace.js";
import { conclude } from "./conclude.js";

const { update } = parseArgs({ options: { update: { type: "boolean" } } }).values;

// `/internal` has no report. Mapped to a file, a type from there is spelled out in each report that uses it.
const compilerOptions = { paths: { "@namepack/*/internal": [join(root, "packages/*/dist/internal.d.ts")] } };

/** The declarations of each public entry point, by the name of its report. */
function entryPoints(folder: string): [string, string][] {
  return Object.entries(manifest(`packages/${folder}`).exports ?? {}).flatMap(([path, target]) => {
    if (typeof target === "string" || path === "./internal") return [];
    const { types } = "import" in target ? target.import : target;
    return [[path === "." ? folder : basename(path), types]];
  });
}

function configure(folder: string, name: string, types: string): ExtractorConfig {
  const projectFolder = join(root, "packages", folder);
  const silent = { default: { logLevel: ExtractorLogLevel.None } };
  return ExtractorConfig.prepare({
    configObjectFullPath: undefined,
    packageJsonFullPath: join(projectFolder, "package.json"),
    configObject: {
      projectFolder,
      mainEntryPointFilePath: join(projectFolder, types),
      compiler: {
        overrideTsconfig: { extends: join(root, "tsconfig.base.json"), compilerOptions, files: [types] },
      },
      newlineKind: "lf",
      apiReport: {
        enabled: true,
        reportFileName: name,
        reportFolder: join(projectFolder, "etc"),
        reportTempFolder: join(root, ".cache/api", folder),
        // A type that a signature mentions is part of the contract, exported or not.
        includeForgottenExports: true,
      },
      messages: { extractorMessageReporting: silent, tsdocMessageReporting: silent },
    },
  });
}

function linesWithAny(report: string, shownAs: string): string[] {
  return readFileSync(report, "utf8")
    .split("\n")
    .flatMap((line, index) => {
      const code = line.replace(/"[^"]*"|^>.*|\/\/.*/g, "");
      return /\bany\b(?!\??:)/.test(code) ? [`${shownAs}:${index + 1}: \`any\` in ${line.trim()}`] : [];
    });
}

const configs = packages.flatMap((folder) =>
  entryPoints(folder).map(([name, types]) => configure(folder, name, types)),
);
const reportOf = (config: ExtractorConfig, folder: string): string =>
  join(folder, config.reportConfigs[0]?.fileName ?? "");

// One program for all entry points, so that LangChain's and zod's declarations are read once.
const compilerState = CompilerState.create(configs[0]!, {
  additionalEntryPoints: configs.map((config) => config.mainEntryPointFilePath),
});

const problems = configs.flatMap((config) => {
  if (update) mkdirSync(config.reportFolder, { recursive: true });
  const { succeeded } = Extractor.invoke(config, {
    compilerState,
    localBuild: update,
    printApiReportDiff: !update,
    messageCallback(message) {
      if (message.logLevel === ExtractorLogLevel.Info) message.handled = true;
    },
  });
  const report = relative(root, reportOf(config, config.reportFolder));
  return [
    ...(succeeded ? [] : [`${report} does not match. If the change is meant, run "npm run update:api".`]),
    ...linesWithAny(reportOf(config, config.reportTempFolder), report),
  ];
});

const current = new Set(configs.map((config) => reportOf(config, config.reportFolder)));
for (const etc of packages.map((folder) => join(root, "packages", folder, "etc")).filter(existsSync)) {
  for (const report of readdirSync(etc).map((file) => join(etc, file))) {
    if (current.has(report) || !report.endsWith(".api.md")) continue;
    if (update) rmSync(report);
    else problems.push(`${relative(root, report)}: its entry point is gone.`);
  }
}

conclude(problems, `${configs.length} entry points match their reports.`);
