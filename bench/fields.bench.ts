// The tokens of GitHub's own example of a list of issues, whole and cut down by an override.
import { once } from "node:events";
import { readFileSync } from "node:fs";
import { createServer } from "node:http";
import type { AddressInfo } from "node:net";
import { createToolbox } from "@namepack/core";
import { fromOpenApi, suggestOpenApiRenames } from "@namepack/http/openapi";
import { countTokens } from "gpt-tokenizer";
import { corpusFile, report } from "./measure.js";

const NAME = "github__issues_list_for_repo";
const override = {
  input: ["owner", "repo", "state", "page"],
  output: ["number", "title", "state", "user.login", "labels.name"],
};

const file = corpusFile("openapi/github.json");
if (file) {
  const document = JSON.parse(readFileSync(file, "utf8"));
  const example = JSON.stringify(document.components.examples["issue-items"].value);
  const server = createServer((_, response) =>
    response.setHeader("content-type", "application/json").end(example),
  );
  await once(server.listen(0, "127.0.0.1"), "listening");
  const baseUrl = `http://127.0.0.1:${(server.address() as AddressInfo).port}`;
  const rename = suggestOpenApiRenames(document, { key: "github" });
  const github = fromOpenApi(document, { key: "github", baseUrl, rename, onSkip() {} });

  const tokensWith = async (overrides: Record<string, typeof override>) => {
    const tool = (await createToolbox(github, { policy: {}, overrides }).open()).resolve(NAME);
    const result = await tool.call({ owner: "octocat", repo: "Hello-World" });
    return {
      result: countTokens(JSON.stringify(result)),
      schema: countTokens(JSON.stringify(tool.inputSchema)),
    };
  };
  const [whole, cut] = [await tokensWith({}), await tokensWith({ [NAME]: override })];
  server.close();
  for (const [part, measure] of [
    ["result", "Tokens of a list of issues cut to five fields, over the whole"],
    ["schema", "Tokens of its schema cut to four arguments, over the whole"],
  ] as const)
    report({ measure, value: cut[part] / whole[part], detail: `${cut[part]} against ${whole[part]}` });
}
