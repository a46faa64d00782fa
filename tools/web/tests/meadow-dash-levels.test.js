// Proves that Meadow Dash can be finished: plans each level, then plays the whole game by keys alone.

import assert from "node:assert/strict";
import { test } from "node:test";

import { CARTRIDGE, LEVEL_NUMBERS } from "./meadow-dash/physics.js";
import { planLevel, spansOf, strandedPickups } from "./meadow-dash/planner.js";
import { gworld } from "./support/gworld.js";

test("key presses with a tenth of a second to spare finish all 50 levels unharmed", () => {
  const frames = LEVEL_NUMBERS.flatMap(
    (number) => planLevel(number) ?? assert.fail(`level ${number} has no route`),
  );
  const holds = spansOf(frames).flatMap(({ key, from, to }) => ["--hold", `${from}-${to}:${key}`]);
  const { status, lines, stderr } = gworld("cartridge", CARTRIDGE, "--frames", frames.length + 60, ...holds);

  assert.equal(status, 0, stderr);
  assert.deepEqual(
    lines.map((line) => line.replace(/,? score \d+$/, "")),
    [...LEVEL_NUMBERS.map((number) => `Level ${number} finished: lives 3`), "Game won:"],
  );
  const scores = lines.map((line) => Number(line.match(/\d+$/)));
  assert.ok(scores.slice(1, 50).every((score, index) => score > scores[index]));
});

test("the levels before the first leap need no dash", () => {
  for (const number of [1, 2, 3, 4]) assert.ok(planLevel(number, { mayDash: false }), `level ${number}`);
});

test("every coin and firefly can be taken by a jump that ends safely", () => {
  for (const number of LEVEL_NUMBERS) assert.deepEqual(strandedPickups(number), [], `level ${number}`);
});
