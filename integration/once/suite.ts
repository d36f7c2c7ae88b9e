import { afterAll, beforeAll, describe, test } from "vitest";
import { ROUTES, SHAPES } from "./app.js";
import { KILLS, RACES, REPEATS, REPLAYS, world } from "./cases.js";
import { SAVERS } from "./savers.js";

const [shapes, routes] = [Object.keys(SHAPES), Object.keys(ROUTES)];
const GAPS = [0, 5, 20, 45, 70, 100, 140, 180];

/** Runs the cases on a saver. Unless `isWhole`, each meets every graph and every route, but not every pair of them. */
export function describeSaver(name, isWhole) {
  const { missing, open } = SAVERS[name];
  describe.skipIf(missing)(`on the ${name} saver${missing ? ` (needs ${missing})` : ""}`, () => {
    let opened;
    let count = 0;
    beforeAll(async () => void (opened = await open()));
    afterAll(() => opened.remove());

    function each(cases, define) {
      for (const [turn, [title, run]] of Object.entries(cases).entries()) {
        for (const [at, shape] of shapes.entries()) {
          for (const route of isWhole ? routes : [routes[(at + turn) % routes.length]]) {
            const gap = GAPS[count++ % GAPS.length];
            define(`${title}: ${route}, in ${shape}`, () =>
              run(world({ saver: opened.saver, shape, route }), gap),
            );
          }
        }
      }
    }

    describe("runs that overlap", () => each(RACES, test));
    describe("a step that comes again", () => each(REPLAYS, test));
    describe("a write that is wanted twice is made twice, with no question", () => each(REPEATS, test));
    describe("after a kill", () => each(KILLS, test.concurrent));
  });
}
