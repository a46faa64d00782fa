// Small sums that the other files lean on.

/** @type {(value: number, low: number, high: number) => number} */
const clamp = (value, low, high) => Math.max(low, Math.min(high, value));

/**
 * `from` when `share` is 0, `to` when it is 1.
 * @type {(from: number, to: number, share: number) => number}
 */
const mix = (from, to, share) => from + (to - from) * share;

/** @type {(low: number, high: number) => number} */
const randomBetween = (low, high) => mix(low, high, Math.random());

/** @type {<Item>(items: Item[]) => Item} */
const randomItem = (items) => items[Math.floor(Math.random() * items.length)];

/**
 * Goes from 0 to 1 like `share`, but starts fast and ends gently.
 * @type {(share: number) => number}
 */
const easeOut = (share) => 1 - (1 - clamp(share, 0, 1)) ** 2;

/**
 * Whether `point` is inside the ellipse around `centre`. An ellipse has no corners to catch on.
 * @type {(point: Point, centre: Point, radiusX: number, radiusY: number) => boolean}
 */
const inEllipse = (point, centre, radiusX, radiusY) =>
  ((point.x - centre.x) / radiusX) ** 2 + ((point.y - centre.y) / radiusY) ** 2 < 1;

/** @type {(point: Point, box: Box) => boolean} */
const inBox = ({ x, y }, box) => x >= box.x && x < box.x + box.width && y >= box.y && y < box.y + box.height;

/**
 * 75 gives "01:15".
 * @param {number} seconds
 */
function formatTime(seconds) {
  const whole = Math.floor(seconds);
  return `${String(Math.floor(whole / 60)).padStart(2, "0")}:${String(whole % 60).padStart(2, "0")}`;
}
