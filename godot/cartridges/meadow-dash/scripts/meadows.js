// The solid ground between crossings: the lower route, with its spikes and slimes.

const START_WIDTH = 480;
/** What the last meadow has in addition, for the flag. */
const FINISH_WIDTH = 70;
const LANDING_ROOM = 140;
/** Enough that a late, full jump over the last danger still comes down on grass. */
const RUN_UP_ROOM = 165;
const PATROL_WIDTH = 90;
/** From the middle of one danger to the middle of the next: enough to land and jump again. */
const DANGER_SPACING = 230;

/**
 * How many slimes and rows of spikes a level's meadows hold between them.
 * @param {number} number
 */
const dangerCount = (number) => 2 + Math.floor(number / 7);

/**
 * The least width in which so many meadows hold so many dangers.
 * @type {(meadows: number, dangers: number) => number}
 */
const meadowRoom = (meadows, dangers) =>
  meadows * (LANDING_ROOM + PATROL_WIDTH + RUN_UP_ROOM) + (dangers - meadows) * DANGER_SPACING;

/**
 * Nothing here can hurt, since this is where the duckling appears.
 * @param {Piece} piece
 */
function buildStart(piece) {
  piece.width = START_WIDTH;
  // It begins off the screen, so the level has no visible left end.
  piece.addPlatform(-30, 0, START_WIDTH + 30, true);
  piece.signs.push({ kind: "level", x: 56 });
  piece.addCoins(320, -46, 3);
}

/**
 * Spreads spikes and slimes, in turn, along a meadow.
 * @param {Piece} piece
 * @param {number} count How many dangers it has.
 * @param {number} spare Width to spread between them.
 * @param {number} turn How many dangers the meadows before this one have.
 */
function buildMeadow(piece, count, spare, turn) {
  piece.width = meadowRoom(1, count) + spare;
  piece.addPlatform(0, 0, piece.width, true);
  /** @param {number} i */
  const spot = (i) => LANDING_ROOM + PATROL_WIDTH / 2 + i * DANGER_SPACING + (spare * (i + 1)) / (count + 1);
  const lookout = piece.dice.chance(0.3 + piece.difficulty * 0.55);

  for (let i = 0; i < count; i++) {
    const x = Math.round(spot(i));
    if ((turn + i) % 2 === 0) {
      piece.addSlime(x - PATROL_WIDTH / 2, 0, PATROL_WIDTH);
    } else {
      const teeth = piece.dice.roll(2, piece.scaled(2, 3));
      piece.addSpikes(x - (teeth * TOOTH_WIDTH) / 2, 0, teeth);
    }
    piece.addCoins(x, -140, 3, lookout && i === 0 ? 0 : 22);
  }
  if (lookout) buildLookout(piece, Math.round(spot(0)));
}

/**
 * An upper route: a ledge over the first danger, and a higher one behind it with a firefly.
 * @param {Piece} piece
 * @param {number} x
 */
function buildLookout(piece, x) {
  piece.addPlatform(x - 65, -98, 130);
  piece.addFirefly(middleOf(piece.addPlatform(x - 190, -186, 96)), -240);
}
