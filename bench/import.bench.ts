// Importing GitHub's description against parsing its file, which any importer has to do first.
import { readFileSync } from "node:fs";
import { fromDiscovery } from "@namepack/http/discovery";
import { fromOpenApi, suggestOpenApiRenames } from "@namepack/http/openapi";
import { corpusFile, report, retainedMegabytes, timeEach } from "./measure.js";

function against(time: number, parse: number) {
  return { value: time / parse, detail: `${time.toFixed(0)} ms against ${parse.toFixed(0)} ms` };
}

const githubFile = corpusFile("openapi/github.json");
if (githubFile) {
  const text = readFileSync(githubFile, "utf8");
  const document: unknown = JSON.parse(text);
  // Renames are chosen once and stored, so choosing them is no part of an import.
  const options = { key: "github", rename: suggestOpenApiRenames(document, { key: "github" }), onSkip() {} };
  const times = await timeEach({
    parse: () => JSON.parse(text),
    import: () => fromOpenApi(document, options),
    suggest: () => suggestOpenApiRenames(document, { key: "github" }),
  });
  const count = fromOpenApi(document, options).tools.length.toLocaleString("en");
  report({
    measure: `importing GitHub's ${count} tools against JSON.parse of its file`,
    atMost: 5,
    ...against(times.import, times.parse),
  });
  report({ measure: "suggesting its renames against JSON.parse", ...against(times.suggest, times.parse) });

  const pack = retainedMegabytes(() => fromOpenApi(JSON.parse(text), options));
  const parsed = retainedMegabytes(() => JSON.parse(text));
  report({
    measure: "heap that the pack keeps against the parsed document's",
    value: pack / parsed,
    detail: `${pack.toFixed(1)} MB against ${parsed.toFixed(1)} MB`,
  });
}

const sheetsFile = corpusFile("discovery/sheets.v4.json");
if (sheetsFile) {
  const text = readFileSync(sheetsFile, "utf8");
  const document: unknown = JSON.parse(text);
  const times = await timeEach(
    { parse: () => JSON.parse(text), import: () => fromDiscovery(document, { key: "sheets" }) },
    { runs: 5 },
  );
  report({
    measure: "importing Sheets against JSON.parse of its file",
    ...against(times.import, times.parse),
  });
}
