// Loads the pictures, and draws sprites and rounded boxes in one call each.

const PLANE_FRAMES = 4;
const BIRD_FRAMES = 8;
const FAR_BIRD_FRAMES = 4;

function loadArt() {
  /** @param {string} name */
  const sprite = (name) => game.loadSprite(`${name}.png`);
  // No animation is ever played: the game picks frames by its own clock, so a pause stops them too.
  const plane = game.loadAnimation("plane.png", 280, 168, PLANE_FRAMES, 1);
  plane.setHotSpot(136, 98);
  return {
    plane,
    birds: {
      swallow: game.loadAnimation("swallow.png", 168, 160, BIRD_FRAMES, 1),
      duck: game.loadAnimation("duck.png", 210, 200, BIRD_FRAMES, 1),
      eagle: game.loadAnimation("eagle.png", 273, 260, BIRD_FRAMES, 1),
    },
    farBird: game.loadAnimation("far-bird.png", 48, 40, FAR_BIRD_FRAMES, 1),
    skies: { day: sprite("sky-day"), sunset: sprite("sky-sunset"), dusk: sprite("sky-dusk") },
    clouds: [sprite("cloud-1"), sprite("cloud-2"), sprite("cloud-3")],
    cloudBank: sprite("cloud-bank"),
    mountains: sprite("mountains"),
    sun: sprite("sun"),
    star: sprite("star"),
    glow: sprite("glow"),
    parachute: sprite("parachute"),
    can: sprite("can"),
    spark: sprite("spark"),
    feather: sprite("feather"),
    puff: sprite("puff"),
    smoke: sprite("smoke"),
    warning: sprite("warning"),
    logo: sprite("logo"),
    smallLogo: sprite("logo-small"),
    icons: {
      sound: sprite("icon-sound"),
      muted: sprite("icon-muted"),
      pause: sprite("icon-pause"),
      play: sprite("icon-play"),
      smaller: sprite("icon-smaller"),
      larger: sprite("icon-larger"),
      arrow: sprite("icon-arrow"),
      clock: sprite("icon-clock"),
    },
    box: game.createRect(0, 0, 0),
    text: game.loadText("", "", 20),
  };
}

/** @type {ReturnType<typeof loadArt>} */
let art;

/**
 * The pictures are twice the size that they are shown at, so that they stay sharp in a large window.
 * @param {GameStudy.Sprite} sprite
 * @param {number} x
 * @param {number} y
 */
function drawSprite(sprite, x, y, size = 1, angle = 0, opacity = 1) {
  sprite.setScale(50 * size * lens.zoom);
  sprite.setAngle(angle);
  sprite.setAlpha(255 * opacity);
  sprite.renderTo(lens.x + x * lens.zoom, lens.y + y * lens.zoom);
}

/**
 * @param {Box} box
 * @param {Color} color
 * @param {number} radius
 * @param {number} rim 0 fills the box
 */
function drawBox(box, color, radius, opacity = 1, rim = 0) {
  const paint = art.box;
  const { x, y, zoom } = lens;
  paint.setColor(color[0], color[1], color[2]);
  paint.setAlpha(255 * opacity);
  paint.setRadius(radius * zoom);
  paint.setOutline(rim * zoom);
  paint.drawTo(x + box.x * zoom, y + box.y * zoom, box.width * zoom, box.height * zoom);
}

/** @param {Box} box */
function drawPanel(box) {
  drawBox({ ...box, y: box.y + 6 }, COLORS.ink, 22, 0.22);
  drawBox(box, COLORS.white, 22);
}

/**
 * Washes the whole sky with a colour.
 * @param {Color} color
 * @param {number} opacity
 */
function drawVeil(color, opacity) {
  drawBox({ x: 0, y: 0, width: WIDTH, height: HEIGHT }, color, 0, opacity);
}

/** The logo of a menu. An upright screen has room for it only beside the toolbar. @type {(y: number, size: number) => void} */
const drawLogo = (y, size) =>
  layout.upright ? drawSprite(art.smallLogo, 118, 35, 0.84) : drawSprite(art.logo, WIDTH / 2, y, size);
