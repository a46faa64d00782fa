// Pictures, sounds, and the two tools that paint every box and every word.

/** @typedef {readonly [number, number, number]} Colour */

/** Pictures are drawn at twice their size, to stay sharp on a large screen. */
const SPRITE_SCALE = 50;

/** @satisfies {Record<string, Colour>} */
const COLOURS = {
  white: [255, 255, 255],
  ink: [28, 74, 122],
  blue: [52, 134, 214],
  yellow: [255, 216, 66],
  orange: [214, 110, 18],
  mint: [182, 243, 160],
  green: [62, 190, 74],
  lime: [214, 250, 84],
  cream: [255, 251, 226],
  pink: [255, 132, 144],
  bark: [104, 62, 30],
  clay: [204, 136, 126],
  clayEdge: [128, 70, 68],
  slate: [112, 126, 146],
  slateEdge: [66, 78, 98],
  grass: [112, 216, 62],
  grassEdge: [50, 140, 52],
  grassLight: [172, 240, 104],
  breeze: [60, 160, 250],
};

/** @type {ReturnType<typeof loadSprites>} */
let sprites;
/** @type {ReturnType<typeof loadSounds>} */
let sounds;
/** @type {GameStudy.Rect} */
let brush;
/** @type {GameStudy.Text} */
let pen;

function loadAssets() {
  sprites = loadSprites();
  sounds = loadSounds();
  brush = game.createRect(0, 0, 0);
  pen = game.loadText("", "", 20);
}

function loadSprites() {
  /**
   * The hot spot is given as shares of the picture's width and height.
   * @type {<T extends GameStudy.Sprite>(sprite: T, across: number, down: number) => T}
   */
  const pinned = (sprite, across, down) => {
    sprite.setScale(SPRITE_SCALE);
    sprite.setHotSpot(sprite.getWidth() * across, sprite.getHeight() * down);
    return sprite;
  };
  /** @type {(name: string, across?: number, down?: number) => GameStudy.Sprite} */
  const still = (name, across = 0.5, down = 0.5) => pinned(game.loadSprite(`${name}.png`), across, down);
  /** @type {(name: string, width: number, height: number, frames: number, down: number) => GameStudy.Animation} */
  const sheet = (name, width, height, frames, down) =>
    pinned(game.loadAnimation(`${name}.png`, width, height, frames, 1), 0.5, down);

  return {
    sky: still("sky", 0, 0),
    sun: still("sun"),
    cloud: still("cloud"),
    hill: still("hill", 0.5, 0.6),
    trees: sheet("trees", 320, 640, 3, 0.75),
    stones: still("stones", 0, 0),
    pebbles: still("pebbles", 0, 0),
    fringe: still("fringe", 0, 0),
    plants: sheet("plants", 96, 80, 6, 0.95),
    ferryMark: still("ferry-mark"),
    tooth: still("tooth", 0.5, 0.94),
    gust: still("gust"),
    sign: still("sign", 0.5, 0.97),
    pole: still("pole", 0.5, 0.985),
    pennant: still("pennant", 0.03, 0.5),
    duck: sheet("duck", 160, 144, 8, 0.96),
    slime: still("slime", 0.5, 0.94),
    coin: still("coin"),
    firefly: still("firefly"),
    glow: still("glow"),
    daisy: still("daisy"),
    heart: still("heart"),
    star: still("star"),
    trophy: still("trophy"),
    triangle: still("triangle"),
    bolt: still("bolt"),
    arrow: still("arrow"),
  };
}

function loadSounds() {
  /** @param {string} name */
  const sound = (name) => game.loadSound(`${name}.ogg`);
  const music = sound("music");
  music.setLoop(true);
  music.setVolume(60);
  return {
    music,
    jump: sound("jump"),
    land: sound("land"),
    dash: sound("dash"),
    coin: sound("coin"),
    firefly: sound("firefly"),
    stomp: sound("stomp"),
    hurt: sound("hurt"),
    flag: sound("flag"),
    lose: sound("lose"),
    win: sound("win"),
    button: sound("button"),
  };
}

/**
 * Sets the brush up for the boxes that follow.
 * @param {Colour} colour
 * @param {number} radius
 * @param {number} [alpha]
 * @param {number} [outline]
 */
function dipBrush(colour, radius, alpha = 255, outline = 0) {
  brush.setColor(colour[0], colour[1], colour[2]);
  brush.setRadius(radius);
  brush.setAlpha(alpha);
  brush.setOutline(outline);
  return brush;
}

/**
 * Sets the pen up to print a text.
 * @param {string} text
 * @param {number} size
 * @param {Colour} colour
 * @param {"left" | "center"} [align]
 * @param {number} [alpha]
 */
function dipPen(text, size, colour, align = "center", alpha = 255) {
  pen.setText(text);
  pen.setSize(size);
  pen.setColor(colour[0], colour[1], colour[2]);
  pen.setAlign(align);
  pen.setAlpha(alpha);
  return pen;
}

/**
 * @param {GameStudy.Sprite} sprite
 * @param {number} x
 * @param {number} y
 * @param {number} size 1 is its usual size.
 * @param {number} [alpha]
 */
function drawIcon(sprite, x, y, size, alpha = 255) {
  sprite.setScale(SPRITE_SCALE * size);
  sprite.setAlpha(alpha);
  sprite.renderTo(x, y);
}
