// Executes the notebooks, and checks their key outputs, fresh and as committed.
// With --write, the fresh outputs replace the committed ones. It needs jupyter-nbconvert on the PATH.
import { execFileSync } from "node:child_process";
import { readFileSync, writeFileSync } from "node:fs";
import { tmpdir } from "node:os";
import { join } from "node:path";
import { fileURLToPath } from "node:url";

const EXPECTED = {
  "1-two-apis-one-agent.ipynb": [
    /^ {2}products_list -> \["rye loaf"\]/m,
    /<table.*<code>bakery__products_list<.*<code>florist__products_list</,
    /florist__products_list \(Florist · products list\) -> \["tulips"\]/,
    /<code>work__read_text_file<.*<code>home__read_text_file</,
    /Did you mean bakery__products_list or florist__products_list\?/,
    /home__read_text_file \(Home files · .*\) -> Water the plants\./,
    /Waiting for approval: work__write_file: Replace todo\.txt with 0 characters/,
    /a person rejected this call.*\ntodo\.txt still says: Send the invoice\./,
    /^Mail went to: ann@acme\.example\nHeld: .*\nWhy: eve@evil\.example appears only in a result of mail__/m,
  ],
  "2-what-a-model-reads.ipynb": [
    /<svg.*<svg/s,
    /pi +mcp__extend_a3d717fb_548e_4a91_b750_dcb24918cf99__resol_50e88efe/,
    /pi +mcp__context7__resolve_library_id/,
    /context7, context7_0c9e44d1/,
    /MCP Team docs · resolve library id/,
    /^wiki__pages_list\(topic\)$/m,
    /^(?=.*"team":"acme")(?=.*ref_\w+)(?!.*(globex|etag))/s,
    /^allow: Mail "Salaries" to ann@acme\.example\nask: Mail "Salaries" to eve@evil\.example \(/m,
  ],
  "3-a-thousand-tools.ipynb": [
    /<table.*1,080 tools in 18 packs/,
    /\+billing_eu refunds: billing_eu__refunds_/,
    /declare const tools.*refunds_create\(/s,
    /^Waiting for approval: Refund order B-7 \(B-7 was not named by the user.*\nWrites so far: 1/m,
    /"A-1042 refunded","B-7 denied","A-1043 refunded","A-1044 denied"/,
    /^Writes: billing_eu: create refunds for A-1042; billing_eu: create refunds for A-1043$/m,
    /All 1080 tools: \d{5,} tokens.*\nWith search: \d{3,4}, /,
  ],
};

const examples = new URL("../examples/", import.meta.url);
const LOCAL_PATHS = [fileURLToPath(new URL("..", examples)), join(tmpdir(), "namepack-")];
const env = {
  ...process.env,
  MODEL: "",
  NO_COLOR: "1",
  DENO_NO_UPDATE_CHECK: "1",
  JUPYTER_PATH: fileURLToPath(new URL(".jupyter", examples)),
};

function outputsOf(notebook) {
  const outputs = JSON.parse(notebook).cells.flatMap((cell) => cell.outputs ?? []);
  return outputs
    .flatMap((output) => output.text ?? [...Object.values(output.data ?? {}), "\n"].flat())
    .join("");
}

// The kernel would time out while Deno is fetched.
execFileSync("npx", ["-y", "deno@2.8.0", "--version"], { env, stdio: "ignore" });

for (const [name, patterns] of Object.entries(EXPECTED)) {
  const file = fileURLToPath(new URL(name, examples));
  const options = [
    "--execute",
    "--ExecutePreprocessor.record_timing=False",
    "--CoalesceStreamsPreprocessor.enabled=True",
  ];
  const fresh = execFileSync("jupyter-nbconvert", ["--to", "notebook", "--stdout", ...options, file], {
    env,
    encoding: "utf8",
  });
  if (process.argv.includes("--write")) writeFileSync(file, fresh);
  for (const [copy, notebook] of Object.entries({ fresh, committed: readFileSync(file, "utf8") })) {
    const missing = patterns.filter((pattern) => !pattern.test(outputsOf(notebook)));
    console.log(
      `${name}, ${copy}: ${missing.length > 0 ? `no output matches ${missing.join(" or ")}` : "ok"}`,
    );
    const paths = LOCAL_PATHS.filter((path) => notebook.includes(path));
    if (paths.length > 0) console.log(`${name}, ${copy}: it holds the local path ${paths.join(" and ")}`);
    if (missing.length > 0 || paths.length > 0) process.exitCode = 1;
  }
}
