// The ways to get from one meadow to the next. Each builds itself from x = 0 into a `Piece`.
// A running jump is 263 long and 125 high; every gap but the leap asks for much less.

/** Part of a level, and the tools to build it. */
class Piece {
  /**
   * @param {Dice} dice
   * @param {number} number The level's number.
   */
  constructor(dice, number) {
    this.dice = dice;
    /** From 0 on the first level to 1 on the last. */
    this.difficulty = (number - 1) / (LEVEL_COUNT - 1);
    this.width = 0;
    /** The push of the wind that blows here, if any. */
    this.wind = 0;
    /** @type {Platform[]} */
    this.platforms = [];
    /** @type {Spikes[]} */
    this.spikes = [];
    /** @type {Slime[]} */
    this.slimes = [];
    /** @type {Pickup[]} */
    this.pickups = [];
    /** @type {Sign[]} */
    this.signs = [];
  }

  /**
   * A size that goes from `easy` on the first level to `hard` on the last.
   * @param {number} easy
   * @param {number} hard
   */
  scaled(easy, hard) {
    return Math.round(lerp(easy, hard, this.difficulty));
  }

  raiseWind() {
    this.wind = this.scaled(50, 85) * (this.dice.chance(0.5) ? 1 : -1);
  }

  /** A gap to jump. A head wind shortens a jump, so it shortens the gap too. */
  gap() {
    return Math.round((this.scaled(85, 138) + this.dice.roll(-10, 10)) * (1 + this.wind / RUN_SPEED));
  }

  /**
   * @param {number} x
   * @param {number} y
   * @param {number} width
   * @param {boolean} [solid]
   */
  addPlatform(x, y, width, solid = false) {
    const platform = { x, y, width, solid, swing: 0, pace: 0, phase: 0 };
    this.platforms.push(platform);
    return platform;
  }

  /**
   * Adds a platform after a gap, and moves the piece's end to its right edge.
   * @param {number} y
   * @param {number} width
   * @param {boolean} [solid]
   */
  hopTo(y, width, solid = false) {
    const x = this.width + this.gap();
    this.width = x + width;
    return this.addPlatform(x, y, width, solid);
  }

  /**
   * Adds a moving platform that comes close to the piece's end, and moves the end past its travel.
   * @param {number} y
   * @param {number} swing
   * @param {number} phase
   */
  ferryTo(y, swing, phase) {
    const width = this.scaled(165, 120);
    const ferry = this.addPlatform(this.width + this.scaled(40, 65) + swing, y, width);
    Object.assign(ferry, { swing, phase, pace: this.scaled(95, 150) / swing });
    this.width = ferry.x + width + swing;
    return ferry;
  }

  /**
   * @param {number} x
   * @param {number} y
   * @param {number} teeth
   */
  addSpikes(x, y, teeth) {
    this.spikes.push({ x, y, width: teeth * TOOTH_WIDTH });
  }

  /**
   * @param {number} x
   * @param {number} y
   * @param {number} width
   */
  addSlime(x, y, width) {
    const speed = this.scaled(40, 75) + this.dice.roll(0, 10);
    this.slimes.push({ x, y, width, speed, headStart: this.dice.roll(0, 2 * width) });
  }

  /**
   * A row of coins whose ends droop by `droop`, to trace the jump that takes them all.
   * @param {number} x The middle coin.
   * @param {number} y
   * @param {number} count
   * @param {number} [droop]
   */
  addCoins(x, y, count, droop = 0) {
    const half = (count - 1) / 2;
    for (let i = -half; i <= half; i++) {
      this.pickups.push({ kind: "coin", x: x + i * 46, y: y + droop * (i / (half || 1)) ** 2 });
    }
  }

  /**
   * @param {number} x
   * @param {number} y
   */
  addFirefly(x, y) {
    this.pickups.push({ kind: "firefly", x, y });
  }
}

/** @param {Platform} platform */
const middleOf = (platform) => platform.x + platform.width / 2;

/**
 * Platforms that climb to a firefly and come down again.
 * @param {Piece} piece
 * @param {number} count
 * @param {boolean} solid
 */
function buildArch(piece, count, solid) {
  const peak = piece.dice.roll(Math.floor(count / 2), Math.min(count - 1, 2));
  let y = 0;
  for (let i = 0; i < count; i++) {
    y = i <= peak ? y - piece.dice.roll(45, 72) : Math.min(-30, y + piece.dice.roll(40, 70));
    const platform = piece.hopTo(y, piece.scaled(155, 105) + piece.dice.roll(0, 16), solid);
    if (i === peak) piece.addFirefly(middleOf(platform), y - 95);
    else piece.addCoins(middleOf(platform), y - 46, 2);
  }
  piece.width += piece.gap();
}

/** @param {Piece} piece */
function buildSteps(piece) {
  buildArch(piece, piece.difficulty < 0.1 ? 2 : piece.dice.roll(2, piece.scaled(3, 4)), false);
}

/**
 * Steps that sway towards each other and apart.
 * @param {Piece} piece
 */
function buildSwings(piece) {
  buildArch(piece, 2, false);
  piece.platforms.forEach((platform, index) => {
    Object.assign(platform, { swing: 26, pace: 1.8, phase: index * Math.PI });
  });
}

/** @param {Piece} piece */
function buildPillars(piece) {
  buildArch(piece, piece.dice.roll(2, piece.scaled(2, 3)), true);
}

/** @param {Piece} piece */
function buildFerry(piece) {
  const swing = piece.scaled(65, 125) + piece.dice.roll(0, 12);
  const ferry = piece.ferryTo(-piece.dice.roll(15, 45), swing, piece.dice.roll(0, 6));
  piece.addCoins(middleOf(ferry), ferry.y - 50, 3);
  piece.addFirefly(middleOf(ferry), ferry.y - 140);
  piece.width += piece.scaled(40, 65);
}

/**
 * Two ferries that swing against each other, and so meet in the middle.
 * @param {Piece} piece
 */
function buildTwinFerries(piece) {
  const swing = piece.scaled(50, 75);
  const phase = piece.dice.roll(0, 6);
  const low = piece.ferryTo(-30, swing, phase);
  const high = piece.ferryTo(-85, swing, phase + Math.PI);
  piece.addCoins(middleOf(low), low.y - 50, 3);
  piece.addFirefly(middleOf(high), high.y - 95);
  piece.width += piece.scaled(40, 65);
}

/**
 * A long island with a slime in the middle and a safe spot at each end.
 * @param {Piece} piece
 */
function buildSlimeIsland(piece) {
  const island = piece.hopTo(-piece.dice.roll(45, 70), 330);
  piece.addSlime(island.x + 140, island.y, 100);
  piece.addCoins(island.x + 190, island.y - 135, 3, 22);
  piece.width += piece.gap();
}

/**
 * A ditch full of spikes, with ledges over it.
 * @param {Piece} piece
 */
function buildDitch(piece) {
  const depth = 36;
  buildArch(piece, 2, false);
  const teeth = Math.floor(piece.width / TOOTH_WIDTH);
  // The floor reaches under both banks, which hide its rounded corners.
  piece.addPlatform(-20, depth, piece.width + 40, true);
  piece.addSpikes((piece.width - teeth * TOOTH_WIDTH) / 2, depth, teeth);
}

/**
 * A gap that calls for a dash in mid-air.
 * @param {Piece} piece
 */
function buildLeap(piece) {
  piece.width = piece.scaled(315, 345);
  piece.signs.push({ kind: "leap", x: -50 });
  piece.addCoins(piece.width / 2, -145, 5, 24);
}

/**
 * A ledge, a ferry high in the air, and another ledge.
 * @param {Piece} piece
 */
function buildSkyFerry(piece) {
  piece.addCoins(middleOf(piece.hopTo(-70, 115)), -116, 2);
  const ferry = piece.ferryTo(-135, piece.scaled(55, 85), piece.dice.roll(0, 6));
  piece.addFirefly(middleOf(ferry), ferry.y - 95);
  const ledge = piece.addPlatform(piece.width + 60, -80, 125);
  piece.addCoins(middleOf(ledge), -126, 2);
  piece.width = ledge.x + ledge.width + piece.gap();
}

/**
 * `from` is the level that introduces a crossing. Wind would blow a waiting duckling off a ferry,
 * so only some crossings can be `windy`.
 */
const CROSSINGS = [
  { name: "steps", build: buildSteps, from: 1, windy: true, moving: false },
  { name: "ferry", build: buildFerry, from: 1, windy: false, moving: true },
  { name: "slime island", build: buildSlimeIsland, from: 2, windy: true, moving: false },
  { name: "pillars", build: buildPillars, from: 3, windy: true, moving: false },
  { name: "swings", build: buildSwings, from: 4, windy: false, moving: true },
  { name: "leap", build: buildLeap, from: 5, windy: false, moving: false },
  { name: "ditch", build: buildDitch, from: 8, windy: true, moving: false },
  { name: "twin ferries", build: buildTwinFerries, from: 13, windy: false, moving: true },
  { name: "sky ferry", build: buildSkyFerry, from: 21, windy: false, moving: true },
];
