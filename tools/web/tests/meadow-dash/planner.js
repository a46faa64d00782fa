// Searches the game's physics for key presses that finish a level unharmed, the way a person could.
//
// A route is a chain of moves: wait, run, jump, perhaps dash, and perhaps let go of Right in the air.
// A move is kept only if it also works with any one of those a tenth of a second early or late.

import { createWorld, platformX, stepWorld } from "./physics.js";

/** A tenth of a second, in frames. */
const SLIP = 6;
/** Right stays as it was for this long after a landing, since nobody reacts at once. */
const REACTION = 6;
const JUMP_HOLD = 27;
const NEVER = 1000;
/** The frames after take-off at which to let go of Right, and to dash. */
const FLIGHTS = [
  [NEVER, NEVER],
  [36, NEVER],
  [26, NEVER],
  [16, NEVER],
  [NEVER, 30],
];

const RIGHT = 1;
const JUMP = 2;
const DASH = 4;
const KEY_NAMES = { [RIGHT]: "KEY_RIGHT", [JUMP]: "KEY_SPACE", [DASH]: "KEY_X" };

/** The keys that a move holds in one of its frames. */
function keysAt({ wait, run, steer, dash }, frame) {
  if (frame < wait) return 0;
  const air = frame - wait - run;
  return (air < steer ? RIGHT : 0) | (air >= 0 && air < JUMP_HOLD ? JUMP : 0) | (air === dash ? DASH : 0);
}

/** Plays a move on a copy of the world, from a frame of its run-up. Gives null if the duckling is hurt. */
function attempt(start, move, firstFrame = 0) {
  const world = copyOf(start);
  const takeOff = move.wait + move.run;
  let sinceLanding = 0;
  for (let frame = firstFrame; frame < takeOff + 150; frame++) {
    if (!press(world, keysAt(move, frame), frame === takeOff)) return null;
    const finished = reachedFlag(world);
    if (finished || (frame > takeOff && world.duck.floor && ++sinceLanding > REACTION)) {
      return { world, move, finished, length: frame + 1 };
    }
  }
  return null;
}

/** One step. Tells whether the duckling is still well. */
function press(world, held, jump) {
  stepWorld(world, { move: held & RIGHT, jump, jumpHeld: (held & JUMP) !== 0, dash: (held & DASH) !== 0 });
  return world.stunned === 0 && world.duck.y < 60;
}

const reachedFlag = (world) => world.news.some(({ kind }) => kind === "flag");

function copyOf({ level, time, duck, pickups, slimes, stunned }) {
  return { level, time, duck: { ...duck }, pickups, slimes, stunned, news: [] };
}

function forgiving(start, move) {
  return ["wait", "run", "steer", "dash"].every((part) => {
    if (move[part] === 0 || move[part] === NEVER) return true;
    return [-SLIP, SLIP].every((slip) => attempt(start, { ...move, [part]: move[part] + slip }));
  });
}

/** Every move that gains ground after this wait. They share one run-up, which is played only once. */
function* movesFrom(start, wait, mayDash) {
  const world = copyOf(start);
  for (let frame = 0; frame < wait; frame++) if (!press(world, 0, false)) return;
  for (let run = 1; run <= 120; run++) {
    if (!press(world, RIGHT, false) || (!world.duck.floor && world.duck.vy > 150)) return;
    if (reachedFlag(world)) return yield attempt(start, { wait, run: NEVER, steer: NEVER, dash: NEVER });
    if (run <= SLIP || run % 4 !== 0) continue;
    for (const [steer, dash] of mayDash ? FLIGHTS : FLIGHTS.slice(0, -1)) {
      const result = attempt(world, { wait, run, steer, dash }, wait + run);
      if (result && (result.finished || result.world.duck.x > start.duck.x + 40)) yield result;
    }
  }
}

function keysTo(node) {
  if (!node.parent) return [];
  return [
    ...keysTo(node.parent),
    ...Array.from({ length: node.length }, (_, frame) => keysAt(node.move, frame)),
  ];
}

/** The keys held in each frame from a level's start to its flag, or null if there is no forgiving route. */
export function planLevel(number, { mayDash = true } = {}) {
  // Pickups never push the duckling, and the search is quicker without them.
  const open = [{ world: { ...createWorld(number), pickups: [] }, parent: null, wait: 0, worth: 0 }];
  const visited = new Set();
  while (open.length > 0) {
    const node = open.sort((a, b) => a.worth - b.worth).pop();
    if (node.wait === 0 && node.parent) {
      const { duck, time } = node.world;
      const spot = `${Math.round(duck.x / 30)} ${duck.y} ${Math.round(time * 2) % 10}`;
      if (visited.has(spot) || !forgiving(node.parent.world, node.move)) continue;
      if (node.finished) return keysTo(node);
      visited.add(spot);
    }
    for (const result of movesFrom(node.world, node.wait, mayDash)) {
      open.push({ ...result, parent: node, wait: 0, worth: result.world.duck.x - result.length / 10 });
    }
    // If nothing comes of these, come back and wait longer, say for a ferry.
    if (node.wait < 300) open.push({ ...node, wait: node.wait + 30, worth: node.worth - 40 });
  }
  return null;
}

/** Where and when to try a jump from a platform. */
function* spotsOn(platform) {
  for (let time = 0; time < 4; time += 1.5) {
    for (let x = 0; x <= platform.width; x += 50) yield { time, x: platformX(platform, time) + x };
  }
}

/** The pickups that no safe jump takes, from any platform that safe jumps lead to. */
export function strandedPickups(number) {
  const start = createWorld(number);
  let { pickups } = start;
  const reached = new Set([start.level.platforms.find(({ x }) => x < 0)]);
  for (const floor of reached) {
    for (const { time, x } of spotsOn(floor)) {
      if (pickups.length === 0) return pickups;
      for (const [move, dashAt] of [[0], [-1], [1], [1, 30]]) {
        const world = { ...start, time, pickups, duck: { ...start.duck, x, y: floor.y, floor } };
        for (let frame = 0; frame === 0 || (!world.duck.floor && world.stunned === 0); frame++) {
          stepWorld(world, { move, jump: frame === 0, jumpHeld: true, dash: frame === dashAt });
        }
        if (world.stunned > 0) continue;
        reached.add(world.duck.floor);
        pickups = world.pickups;
      }
    }
  }
  return pickups;
}

/** Turns the keys of each frame into `{ key, from, to }` spans, with frames counted from 1. */
export function spansOf(frames) {
  const spans = [];
  for (const [bit, key] of Object.entries(KEY_NAMES)) {
    frames.forEach((held, index) => {
      if (!(held & bit)) return;
      if (frames[index - 1] & bit) spans.at(-1).to = index + 1;
      else spans.push({ key, from: index + 1, to: index + 1 });
    });
  }
  return spans;
}
