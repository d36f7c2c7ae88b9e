import { afterAll, beforeAll, describe, test } from "vitest";
import { ROUTES, SHAPES } from "./app.js";
import { KILLS, RACES, REPEATS, REPLAYS, world } from "./cases.js";
import { SAVERS } from "./savers.js";

const [shapes, routes] = [Object.keys(SHAPES), Object.keys(ROUTES)];
const GAPS = [0, 5, 20, 45, 70, 100, 140, 180];

/** Runs the cases on a saver. Unless `isWhole`, each meets every graph and every route, but not every pair of them. */
export function describeSaver(name, isWhole) {
  const { missing, open } = SAVERS[name];
  let opened;
  let count = 0;

  const variants = (cases) =>
    Object.entries(cases).flatMap(([title, run], turn) =>
      shapes.flatMap((shape, at) =>
        (isWhole ? routes : [routes[(at + turn) % routes.length]]).map((route) => {
          const gap = GAPS[count++ % GAPS.length];
          return [
            `${title}: ${route}, in ${shape}`,
            () => run(world({ saver: opened.saver, shape, route }), gap),
          ];
        }),
      ),
    );

  describe.skipIf(missing)(`on the ${name} saver${missing ? ` (needs ${missing})` : ""}`, () => {
    const kills = variants(KILLS);
    let underWay;

    beforeAll(async () => {
      opened = await open();
      // Each waits out a dead run, which it can do while the other tests run.
      underWay = kills.map(([, run]) => run());
      void Promise.allSettled(underWay);
    });
    afterAll(() => Promise.allSettled(underWay).then(opened.remove));

    for (const [title, cases] of [
      ["runs that overlap", variants(RACES)],
      ["a step that comes again", variants(REPLAYS)],
      ["a write that is wanted twice is made twice, with no question", variants(REPEATS)],
      ["after a kill", kills.map(([title], at) => [title, () => underWay[at]])],
    ])
      describe(title, () => test.each(cases)("%s", (_, run) => run()));
  });
}
