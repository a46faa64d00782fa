// The numbers and colours that several files share. Lengths are in pixels, times in seconds.

/** @typedef {GameStudy.Point} Point */
/** @typedef {[number, number, number]} Color */
/** @typedef {{ x: number, y: number, width: number, height: number }} Box */

const WIDTH = 1024;
const HEIGHT = 768;
const TOOLBAR_HEIGHT = 72;

/** A full tank. One unit burns each second. */
const FULL_TANK = 10;
const LOW_FUEL = 3;

/** The flight gets harder for this long, and then stays as it is. */
const HARDEST_AFTER = 150;

/** @satisfies {Record<string, Color>} */
const COLORS = {
  white: [255, 255, 255],
  ink: [34, 48, 90],
  slate: [92, 108, 146],
  mist: [230, 240, 252],
  sky: [132, 200, 248],
  blue: [52, 104, 196],
  green: [26, 158, 88],
  fuel: [72, 218, 128],
  red: [222, 52, 56],
  gold: [255, 214, 70],
  cream: [255, 238, 178],
  hover: [0xf3, 0x9c, 0x12],
};
