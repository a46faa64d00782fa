// Sky Angel never ends a flight by bad luck: birds can be dodged, and fuel can be reached.

import assert from "node:assert/strict";
import { test } from "node:test";

import { FLIGHT, flying, title } from "./sky-angel/game.js";
import { arrows, sight, steer } from "./sky-angel/pilot.js";
import { findTraps } from "./sky-angel/search.js";

const seeds = (count) => Array.from({ length: count }, (_, index) => index + 1);
const rules = (seed) =>
  title({ seed }).evaluate(`({ Flight, Flock, Plane, Bird, FIELD, see: (f) => ${sight("f")} })`);
const COLUMNS = [136, 550, 960];

test("wherever the plane is, a bird can be dodged, and every later one too", () => {
  for (const seed of seeds(20)) {
    for (const { spots, traps } of findTraps(rules(seed), 300, COLUMNS)) {
      assert.ok(spots > 500000, `seed ${seed}: only ${spots} spots were searched`);
      assert.equal(traps, 0, `seed ${seed}`);
    }
  }
});

test("the search does find traps once birds may crowd each other", () => {
  const lawless = rules(1);
  lawless.Bird.prototype.wouldCrowd = () => false;
  assert.ok(findTraps(lawless, 300, COLUMNS).some(({ traps }) => traps > 0));
});

test("no height is safe for long, and later birds are more and faster", () => {
  const { Flock, FIELD } = rules(1);
  const [early, late] = [0, 1].map((difficulty) => {
    const flock = new Flock();
    const seen = new Set();
    for (let step = 0; step < 3000; step++) {
      flock.update(0.1, difficulty);
      for (const bird of flock.birds) seen.add(bird);
    }
    return [...seen];
  });
  const meanSpeed = (birds) => birds.reduce((sum, { speed }) => sum + speed, 0) / birds.length;
  assert.ok(late.length > 2 * early.length);
  assert.ok(meanSpeed(late) > 1.4 * meanSpeed(early));
  for (let y = FIELD.top; y <= FIELD.bottom; y += 4) {
    assert.ok(late.filter((bird) => bird.hits({ x: bird.x, y })).length >= 10, `height ${y}`);
  }
});

test("parachutes come less than six seconds apart, and fall within the plane's field", () => {
  const { Flight, FIELD } = rules(1);
  const { airdrop } = new Flight();
  const seen = new Set();
  let last = 0;
  for (let time = 0; time < 3000; time += 0.05) {
    airdrop.update(0.05, Math.min(1, time / 150));
    for (const pickup of airdrop.pickups.filter(({ kind, y }) => kind === "parachute" && y < 768)) {
      assert.ok(pickup.x >= FIELD.left && pickup.x <= FIELD.right);
      if (!seen.has(pickup)) last = time;
      seen.add(pickup);
    }
    assert.ok(time - last < 6);
  }
});

test("a pilot who decides ten times a second lasts five minutes in each sky", () => {
  for (const seed of seeds(8)) {
    const { Flight, see } = rules(seed);
    const flight = new Flight();
    while (!flight.ending && flight.time < 300) flight.update(0.1, steer(see(flight)));
    assert.equal(flight.ending, null, `seed ${seed}, at ${flight.time} s`);
  }
});

test("that pilot stays fuelled in the whole game, by the arrow keys alone", () => {
  const game = flying();
  for (let turn = 0; turn < 1800; turn++) {
    const seen = game.evaluate(sight(FLIGHT));
    assert.equal(seen.ending, null, `at ${seen.time} s`);
    for (const [key, down] of Object.entries(arrows(steer(seen)))) game.key(key.toUpperCase(), down);
    game.tick(2, 0.05);
  }
  assert.ok(game.texts.includes("03:00"));
  assert.ok(game.evaluate(`${FLIGHT}.stars`) > 100);
});
