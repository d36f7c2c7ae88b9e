import { readFileSync } from "node:fs";
import { join } from "node:path";
import { DeclarationError } from "@namepack/core";
import { describe, expect, test } from "vitest";
import { toolWith } from "./declare.js";

const corpus = process.env.NAMEPACK_CORPUS;

const DRAFTS = {
  "draft2020-12": {
    $schema: "https://json-schema.org/draft/2020-12/schema",
    counts: { passed: 1235, remote: 48, failed: 16 },
    failures: [
      // These take any text under a `format`. A tool enforces it, so that a model can correct a date or an address.
      ..."email regex ipv4 ipv6 hostname date date-time time json-pointer relative-json-pointer uri uri-reference uri-template uuid duration"
        .split(" ")
        .map((format) => `format: ${format} format`),
      // Its meta-schema, which is not fetched, turns `minimum` off.
      "vocabulary: schema that uses custom metaschema with with no validation vocabulary",
    ],
  },
  draft7: {
    $schema: "http://json-schema.org/draft-07/schema#",
    counts: { passed: 900, remote: 27, failed: 0 },
    failures: [],
  },
};

/** A tool takes an object, so the case's schema is a field. As a resource of its own, it keeps the meaning of `#`. */
function toolFor($schema, schema) {
  const value = typeof schema === "boolean" ? schema : { $id: "https://suite.example/root.json", ...schema };
  try {
    return toolWith({ $schema, type: "object", properties: { value }, required: ["value"] });
  } catch (error) {
    const needsRemote = ({ message }) => /is in another document/.test(message);
    if (DeclarationError.isInstance(error) && error.issues.every(needsRemote)) return undefined;
    throw error;
  }
}

const takes = (tool, value) =>
  tool.call({ value }).then(
    () => true,
    (error) => (error.code === "invalid_input" ? false : Promise.reject(error)),
  );

describe.skipIf(!corpus)("the JSON Schema test suite (skipped without NAMEPACK_CORPUS)", () => {
  test.for(Object.entries(DRAFTS))("%s", async ([draft, { $schema, counts, failures }]) => {
    const files = JSON.parse(readFileSync(join(corpus, "json-schema-suite.json"), "utf8"))[draft];
    const found = { passed: 0, remote: 0, failed: 0 };
    const [wronglyTaken, wronglyRefused] = [[], []];
    for (const file of Object.keys(files)) {
      for (const { description, schema, tests } of files[file]) {
        const tool = toolFor($schema, schema);
        for (const { data, valid } of tests) {
          const outcome = !tool ? "remote" : (await takes(tool, data)) === valid ? "passed" : "failed";
          found[outcome]++;
          if (outcome === "failed") (valid ? wronglyRefused : wronglyTaken).push(`${file}: ${description}`);
        }
      }
    }
    expect(wronglyTaken).toEqual([]);
    expect(wronglyRefused).toEqual(failures);
    expect(found).toEqual(counts);
  });
});
