// Small sums that every other file uses, and random numbers that can be repeated.

/** @type {(value: number, low: number, high: number) => number} */
const clamp = (value, low, high) => (value < low ? low : value > high ? high : value);

/** @type {(from: number, to: number, share: number) => number} */
const lerp = (from, to, share) => from + (to - from) * share;

/**
 * Moves a value towards a target without passing it.
 * @type {(value: number, target: number, most: number) => number}
 */
const approach = (value, target, most) => value + clamp(target - value, -most, most);

/**
 * The remainder, never negative.
 * @type {(value: number, period: number) => number}
 */
const wrap = (value, period) => value - Math.floor(value / period) * period;

/** The same seed always gives the same numbers, which `Math.random` can't promise. This is Mulberry32. */
class Dice {
  /** @param {number} seed */
  constructor(seed) {
    this.state = Math.imul(seed, 0x9e3779b1);
  }

  /** From 0 up to, but never, 1. */
  next() {
    this.state = (this.state + 0x6d2b79f5) | 0;
    let bits = Math.imul(this.state ^ (this.state >>> 15), this.state | 1);
    bits ^= bits + Math.imul(bits ^ (bits >>> 7), bits | 61);
    return ((bits ^ (bits >>> 14)) >>> 0) / 2 ** 32;
  }

  /**
   * A whole number; both ends can come up.
   * @param {number} low
   * @param {number} high
   */
  roll(low, high) {
    return low + Math.floor(this.next() * (high - low + 1));
  }

  /** @param {number} odds */
  chance(odds) {
    return this.next() < odds;
  }

  /**
   * @template T
   * @param {T[]} items
   */
  shuffled(items) {
    const left = [...items];
    return items.map(() => left.splice(this.roll(0, left.length - 1), 1)[0]);
  }
}
