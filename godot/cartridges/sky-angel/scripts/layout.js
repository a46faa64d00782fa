// Two layouts. On an upright phone the screen is narrow (see cartridge.json), so the menus are arranged
// anew, and the sky, which must be the same for every player, is shrunk to fit.

const layout = { upright: false, width: WIDTH, height: HEIGHT };

/** Everything is drawn through this: scaled by `zoom`, and then moved. @typedef {Point & { zoom: number }} Lens */

/** @type {Lens} */
const NO_LENS = { x: 0, y: 0, zoom: 1 };
let lens = NO_LENS;

/** A phone may be turned at any moment. */
function readLayout() {
  const { width, height } = game.getScreen();
  Object.assign(layout, { upright: height > width, width, height });
}

/** @type {<Value>(wide: Value, upright: Value) => Value} */
const either = (wide, upright) => (layout.upright ? upright : wide);

/** Shows the whole sky. @returns {Lens} */
const skyLens = () => ({ x: 0, y: either(0, TOOLBAR_HEIGHT), zoom: layout.width / WIDTH });

/** Fills the screen with the sky, and loses its sides. @returns {Lens} */
function backdropLens() {
  const zoom = layout.height / HEIGHT;
  return { x: (layout.width - WIDTH * zoom) / 2, y: 0, zoom };
}

/**
 * @param {Lens} chosen
 * @param {() => void} draw
 */
function drawThrough(chosen, draw) {
  lens = chosen;
  draw();
  lens = NO_LENS;
}

/** Where a place on the screen is in the sky. @param {Point} point */
function toSky(point) {
  const { x, y, zoom } = skyLens();
  return { x: (point.x - x) / zoom, y: (point.y - y) / zoom };
}
