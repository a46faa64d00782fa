// The sky and what stands in it. The farther a layer is, the slower it slides: that is parallax.

/**
 * @typedef {object} Layer
 * @property {number} speed As a share of the camera's.
 * @property {number} spacing
 * @property {number} reach Half the width of its widest picture.
 * @property {(x: number, luck: number, number: number) => void} draw
 */

/** Picks the size and shape of each cloud, tree and flower, the same every time that it is drawn. */
const LUCK = ((dice) => Array.from({ length: 61 }, () => dice.next()))(new Dice(7));

/** @param {number} index */
const luckOf = (index) => LUCK[wrap(index, LUCK.length)];

/** @type {Layer} */
const CLOUDS = {
  speed: 0.12,
  spacing: 290,
  reach: 150,
  draw(x, luck) {
    const sky = -camera.y - 290;
    drawIcon(sprites.cloud, x, 70 + sky * wrap(luck * 7, 1), 0.6 + luck * 0.6, 130 + luck * 70);
  },
};

/** @type {Layer} */
const HILLS = {
  speed: 0.25,
  spacing: 430,
  reach: 470,
  draw(x, luck) {
    drawIcon(sprites.hill, x, -camera.y, 2.6 + luck * 1.4);
  },
};

/** @type {Layer} */
const TREES = {
  speed: 0.45,
  spacing: 165,
  reach: 130,
  draw(x, luck, number) {
    // Most trees are of one kind, which changes every five levels.
    sprites.trees.setFrame((Math.floor((number - 1) / 5) + (wrap(luck * 13, 1) < 0.3 ? 1 : 0)) % 3);
    drawIcon(sprites.trees, x + wrap(luck * 5, 1) * 90 - 45, -camera.y, 0.55 + luck * 0.5, 150);
  },
};

/**
 * @param {Layer} layer
 * @param {number} number The level's number, which gives each level its own stretch of scenery.
 * @param {number} drift
 */
function drawLayer(layer, number, drift) {
  const scroll = camera.x * layer.speed + number * 977 + drift;
  const last = (scroll + camera.width + layer.reach) / layer.spacing;
  for (let i = Math.ceil((scroll - layer.reach) / layer.spacing); i <= last; i++) {
    layer.draw(i * layer.spacing - scroll, luckOf(i), number);
  }
}

/** @param {number} number */
function drawBackdrop(number) {
  // A narrow gradient, stretched past both sides so that its blurred edges don't show.
  sprites.sky.setScaleX((300 * camera.width) / sprites.sky.getWidth());
  sprites.sky.setScaleY((100 * (camera.height + 4)) / sprites.sky.getHeight());
  sprites.sky.renderTo(-camera.width, -2);
  // The sun crosses the sky as the levels go by.
  drawIcon(sprites.sun, camera.width * lerp(0.85, 0.15, number / LEVEL_COUNT), camera.height * 0.25, 1.3);
  drawLayer(CLOUDS, number, camera.time * 6);
  drawLayer(HILLS, number, 0);
  drawLayer(TREES, number, 0);
}
