// Lays meadows and crossings end to end. A level depends on nothing but its number, and never changes:
// where a ferry or a slime is follows from the time alone.

/**
 * @typedef {object} Platform
 * @property {number} x The left edge, in the middle of its travel.
 * @property {number} y The top.
 * @property {number} width
 * @property {boolean} solid A cliff with walls. Other platforms can be jumped through from below.
 * @property {number} swing How far it travels each way.
 * @property {number} pace Radians a second.
 * @property {number} phase
 *
 * @typedef {{ x: number, y: number, width: number }} Spikes
 * @typedef {{ x: number, y: number, width: number, speed: number, headStart: number }} Slime Its patrol.
 * @typedef {{ kind: "coin" | "firefly", x: number, y: number }} Pickup
 * @typedef {{ kind: "level" | "leap", x: number }} Sign
 * @typedef {{ x: number, width: number, push: number }} Wind
 *
 * @typedef {object} Level
 * @property {number} number
 * @property {number} width
 * @property {number} flagX
 * @property {string[]} crossings
 * @property {Platform[]} platforms
 * @property {Spikes[]} spikes
 * @property {Slime[]} slimes
 * @property {Pickup[]} pickups
 * @property {Sign[]} signs
 * @property {Wind[]} winds
 */

const WIND_TOP = -330;
const WIND_BOTTOM = 40;

/** @type {(platform: Platform, time: number) => number} */
const platformX = (platform, time) =>
  platform.swing === 0
    ? platform.x
    : platform.x + platform.swing * Math.sin(platform.phase + platform.pace * time);

/**
 * How far a slime is from the right end of its patrol: negative on the way there, positive on the way back.
 * @type {(slime: Slime, time: number) => number}
 */
const slimeLap = (slime, time) => ((slime.headStart + slime.speed * time) % (2 * slime.width)) - slime.width;

/** @type {(slime: Slime, time: number) => number} */
const slimeX = (slime, time) => slime.x + slime.width - Math.abs(slimeLap(slime, time));

/**
 * Draws crossings from a shuffled deck for as long as they fit, each with a meadow after it.
 * @param {Dice} dice
 * @param {number} number
 * @param {number} room
 */
function chooseCrossings(dice, number, room) {
  const known = dice.shuffled(CROSSINGS.filter((crossing) => crossing.from <= number));
  // Every level has something that moves. A new crossing goes to the top, where it is sure to fit.
  const fresh = known.filter((crossing) => crossing.from === number);
  const moving = [...fresh, ...known].filter((crossing) => crossing.moving);
  const dangers = dangerCount(number);

  const chosen = [];
  for (const crossing of new Set([...fresh, moving[0], ...known])) {
    const piece = new Piece(dice, number);
    if (crossing.windy && dice.chance(0.6 + piece.difficulty * 0.3)) piece.raiseWind();
    crossing.build(piece);
    if (chosen.length === dangers || piece.width + meadowRoom(chosen.length + 1, dangers) > room) continue;
    room -= piece.width;
    chosen.push({ name: crossing.name, piece });
  }
  return { chosen: dice.shuffled(chosen), spare: room - meadowRoom(chosen.length, dangers) };
}

/**
 * @param {Level} level
 * @param {Piece} piece
 * @param {number} x Where the piece begins.
 * @returns {number} Where it ends.
 */
function attach(level, piece, x) {
  /** @type {<T extends { x: number }>(things: T[]) => T[]} */
  const moved = (things) => things.map((thing) => ({ ...thing, x: thing.x + x }));
  level.platforms.push(...moved(piece.platforms));
  level.spikes.push(...moved(piece.spikes));
  level.slimes.push(...moved(piece.slimes));
  level.pickups.push(...moved(piece.pickups));
  level.signs.push(...moved(piece.signs));
  if (piece.wind !== 0) level.winds.push({ x: x + 10, width: piece.width - 20, push: piece.wind });
  return x + piece.width;
}

/** @param {number} number From 1. */
function buildLevel(number) {
  const dice = new Dice(number);
  const width = 2300 + 70 * number;
  const { chosen, spare } = chooseCrossings(dice, number, width - START_WIDTH - FINISH_WIDTH);
  /** @type {Level} */
  const level = {
    number,
    width,
    flagX: width - 120,
    crossings: chosen.map(({ name }) => name),
    platforms: [],
    spikes: [],
    slimes: [],
    pickups: [],
    signs: [],
    winds: [],
  };

  const start = new Piece(dice, number);
  buildStart(start);
  let x = attach(level, start, 0);
  let calm = chosen.every(({ piece }) => piece.wind === 0);
  let dangers = 0;
  chosen.forEach(({ piece }, index) => {
    const last = index === chosen.length - 1;
    const count = Math.floor((dangerCount(number) - dangers) / (chosen.length - index));
    const meadow = new Piece(dice, number);
    buildMeadow(meadow, count, Math.floor(spare / chosen.length), dangers);
    dangers += count;
    // Every level has wind somewhere.
    if (calm || (piece.wind === 0 && last && dice.chance(meadow.difficulty))) meadow.raiseWind();
    calm = false;
    // The last meadow runs on past the flag and off the screen.
    if (last) meadow.platforms[0].width += FINISH_WIDTH + 30;
    x = attach(level, meadow, attach(level, piece, x));
  });
  // Lowest first, which is the order to paint them in.
  level.platforms.sort((a, b) => b.y - a.y || a.x - b.x);
  return level;
}
