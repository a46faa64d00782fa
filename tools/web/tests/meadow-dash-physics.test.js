// Meadow Dash's levels and physics, without a screen.

import assert from "node:assert/strict";
import { test } from "node:test";

import {
  buildLevel,
  createWorld,
  CROSSINGS,
  LEVEL_NUMBERS,
  platformX,
  slimeX,
  stepWorld,
} from "./meadow-dash/physics.js";

const LEVELS = LEVEL_NUMBERS.map((number) => buildLevel(number));
const GROUND = { x: 0, y: 0, width: 2000, solid: true, swing: 0, pace: 0, phase: 0 };

/** Steps a world, and gives the kinds of news that came up. */
function play(world, steps, { move = 0, jump = false, jumpHeld = jump, dash = false } = {}) {
  const news = [];
  for (let step = 0; step < steps; step++) {
    stepWorld(world, { move, jump: jump && step === 0, jumpHeld, dash: dash && step === 0 });
    news.push(...world.news.map(({ kind }) => kind));
  }
  return news;
}

/** A duckling at rest on bare ground, with only these things added. */
function field({ slimes = [], pickups = [], ...things } = {}) {
  const world = createWorld(1);
  Object.assign(world.level, { platforms: [GROUND], spikes: [], winds: [], ...things });
  Object.assign(world, { slimes, pickups });
  play(world, 30);
  return world;
}

function near(actual, expected, within) {
  assert.ok(Math.abs(actual - expected) <= within, `${actual} is not within ${within} of ${expected}`);
}

test("a level depends only on its number, and no two are alike", () => {
  for (const level of LEVELS.toReversed()) assert.deepEqual(buildLevel(level.number), level);
  assert.equal(new Set(LEVELS.map((level) => JSON.stringify(level.platforms))).size, 50);
});

test("every level is 2300 + 70n wide, with one of everything and its flag on the ground", () => {
  for (const level of LEVELS) {
    assert.equal(level.width, 2300 + 70 * level.number);
    const has = {
      spikes: level.spikes.length > 0,
      slimes: level.slimes.length > 0,
      wind: level.winds.length > 0,
      ferry: level.platforms.some(({ swing }) => swing > 0),
      coin: level.pickups.some(({ kind }) => kind === "coin"),
      finish: level.platforms.some(
        ({ x, y, width }) => y === 0 && x < level.flagX && x + width > level.width,
      ),
      firefly: level.pickups.some(({ kind }) => kind === "firefly"),
    };
    for (const [what, found] of Object.entries(has)) assert.ok(found, `level ${level.number} has no ${what}`);
  }
});

test("each crossing first appears on the level that introduces it", () => {
  for (const { name, from } of CROSSINGS) {
    assert.equal(LEVELS.find((level) => level.crossings.includes(name)).number, from, name);
  }
});

test("each ten levels have more platforms, spikes and slimes than the ten before", () => {
  for (const things of ["platforms", "spikes", "slimes"]) {
    const total = (from) =>
      LEVELS.slice(from, from + 10).reduce((sum, level) => sum + level[things].length, 0);
    for (const from of [10, 20, 30, 40]) assert.ok(total(from) > total(from - 10), `${things} after ${from}`);
  }
});

test("wind blows both ways, and grows from 50 to 85", () => {
  const pushes = LEVELS.flatMap((level) => level.winds.map(({ push }) => push));
  const strengths = pushes.map(Math.abs);
  assert.ok(pushes.some((push) => push > 0) && pushes.some((push) => push < 0));
  assert.ok(strengths.every((strength, index) => index === 0 || strength >= strengths[index - 1]));
  assert.deepEqual([strengths[0], strengths.at(-1)], [50, 85]);
});

test("the start is safe: standing there for ever, or running on for a second", () => {
  for (const number of LEVEL_NUMBERS) {
    assert.deepEqual(play(createWorld(number), 600), ["land"]);
    const world = createWorld(number);
    assert.ok(!play(world, 70, { move: 1 }).includes("hurt"));
    assert.equal(world.duck.y, 0);
  }
});

test("slimes walk to both ends of a patrol that lies on a platform", () => {
  for (const { slimes, platforms } of LEVELS) {
    for (const slime of slimes) {
      const xs = Array.from({ length: 600 }, (_, step) => slimeX(slime, step / 60));
      near(Math.min(...xs), slime.x, 1);
      near(Math.max(...xs), slime.x + slime.width, 1);
      assert.ok(
        platforms.some(
          ({ x, y, width }) => y === slime.y && x < slime.x && x + width > slime.x + slime.width,
        ),
      );
    }
  }
});

test("the duckling speeds up, coasts to a stop, and can't leave the level", () => {
  const world = field();
  play(world, 3, { move: 1 });
  near(world.duck.vx, 110, 1);
  play(world, 20, { move: 1 });
  assert.equal(world.duck.vx, 300);
  const x = world.duck.x;
  play(world, 20);
  near(world.duck.x - x, 20, 3);
  play(world, 120, { move: -1 });
  assert.equal(world.duck.x, 21);
});

test("a jump leaves at 570, a tap gives a lower one, and there is none in mid-air", () => {
  const height = (jumpHeld) => {
    const world = field();
    play(world, 1, { jump: true });
    near(world.duck.vy, -570, 25);
    while (world.duck.vy < 0) play(world, 1, { jumpHeld });
    const top = -world.duck.y;
    assert.deepEqual(play(world, 60, { jump: true }), ["land"]);
    return top;
  };
  near(height(true), 125, 1);
  near(height(false), 82, 3);
});

test("a jump counts just after an edge and just before a landing", () => {
  const afterEdge = (steps) => {
    const world = field({ platforms: [{ ...GROUND, width: 200 }] });
    while (world.duck.floor) play(world, 1, { move: 1 });
    play(world, steps, { move: 1 });
    return play(world, 1, { jump: true });
  };
  assert.deepEqual(afterEdge(4), ["jump"]);
  assert.deepEqual(afterEdge(8), []);

  const world = field();
  play(world, 48, { jump: true });
  assert.deepEqual(play(world, 8, { jump: true }), ["land", "jump"]);
});

test("a dash gives 700 the way the duckling faces, once in 1.2 seconds", () => {
  const world = field();
  assert.deepEqual(play(world, 1, { dash: true }), ["dash"]);
  assert.equal(world.duck.vx, 700);
  play(world, 69);
  play(world, 1, { move: -1 });
  assert.deepEqual(play(world, 1, { dash: true }), []);
  assert.deepEqual(play(world, 1, { dash: true }), ["dash"]);
  assert.equal(world.duck.vx, -700);
});

test("cliffs have walls, and ledges can be jumped through", () => {
  const ledge = { ...GROUND, x: 80, y: -90, width: 100, solid: false };
  const world = field({ platforms: [GROUND, ledge, { ...GROUND, x: 400, y: -60 }] });
  play(world, 60, { jump: true });
  assert.equal(world.duck.floor, ledge);
  play(world, 120, { move: 1 });
  assert.deepEqual([world.duck.x, world.duck.y], [379, 0]);
});

test("a ferry carries the duckling along a sine", () => {
  const ferry = { ...GROUND, x: 20, width: 200, solid: false, swing: 50, pace: 1 };
  const world = field({ platforms: [ferry] });
  const seat = world.duck.x - platformX(ferry, world.time);
  for (let i = 0; i < 10; i++) {
    play(world, 37);
    near(world.duck.x, seat + 20 + 50 * Math.sin(world.time), 1e-6);
  }
});

test("wind pushes inside its zone and nowhere else", () => {
  const drift = (wind) => {
    const world = field({ winds: [wind] });
    const x = world.duck.x;
    play(world, 60);
    return world.duck.x - x;
  };
  near(drift({ x: 0, width: 500, push: 60 }), 30, 1);
  near(drift({ x: 0, width: 500, push: -60 }), -30, 1);
  assert.equal(drift({ x: 200, width: 500, push: -60 }), 0);
});

test("a slime dies from above, and bounces the duckling", () => {
  const world = field();
  play(world, 20, { jump: true });
  world.slimes = [{ x: 130, y: 0, width: 2, speed: 1, headStart: 0 }];
  assert.deepEqual(play(world, 34), ["stomp"]);
  assert.deepEqual(world.slimes, []);
  assert.ok(world.duck.vy < 0);
});

const DANGERS = {
  "a slime's side": { slimes: [{ x: 300, y: 0, width: 2, speed: 1, headStart: 0 }] },
  spikes: { spikes: [{ x: 300, y: 0, width: 52 }] },
  "a fall": { platforms: [{ ...GROUND, width: 200 }] },
};
for (const [name, things] of Object.entries(DANGERS)) {
  test(`${name}: a hit, the start again, and two seconds without harm`, () => {
    const world = field(things);
    for (let step = 0; step < 200 && world.stunned === 0; step++) play(world, 1, { move: 1 });
    assert.equal(world.news.at(-1)?.kind, "hurt");
    assert.deepEqual(play(world, 30), ["respawn"]);
    assert.deepEqual([world.duck.x, world.duck.invulnerable], [130, 2]);
    assert.ok(!play(world, 90, { move: 1 }).includes("hurt"));
    play(world, 240);
    assert.equal(world.duck.invulnerable, 0);
  });
}
