// The backdrop. Its layers slide left at different speeds, the nearest fastest: that is parallax.

/**
 * A long flight goes round these.
 * @type {{ sky: keyof typeof art.skies, sunY: number, tint: Color, shade: number }[]}
 */
const HOURS = [
  { sky: "day", sunY: 190, tint: [255, 150, 120], shade: 0 },
  { sky: "sunset", sunY: 520, tint: [255, 140, 120], shade: 0.2 },
  { sky: "dusk", sunY: 940, tint: [110, 96, 200], shade: 0.34 },
  { sky: "sunset", sunY: 560, tint: [255, 160, 140], shade: 0.16 },
];
const HOUR_LENGTH = 40;

const CLOUD_COUNT = 9;
const CLOUD_MARGIN = 180;
const CLOUD_TOP = 120;
const CLOUD_BOTTOM = 520;
const FAR_BIRD_COUNT = 7;

class Scenery {
  time = 0;
  /** `depth` runs from 0, the farthest, to 1. Drawing in that order puts near clouds on top. */
  clouds = Array.from({ length: CLOUD_COUNT }, (_, index) => ({
    depth: index / (CLOUD_COUNT - 1),
    sprite: art.clouds[index % art.clouds.length],
    x: (index * 0.38 * WIDTH) % WIDTH,
    y: randomBetween(CLOUD_TOP, CLOUD_BOTTOM),
  }));

  /** @param {number} dt */
  update(dt) {
    this.time += dt;
    for (const cloud of this.clouds) {
      cloud.x -= mix(24, 130, cloud.depth) * dt;
      if (cloud.x > -CLOUD_MARGIN) continue;
      cloud.x = WIDTH + CLOUD_MARGIN;
      cloud.y = randomBetween(CLOUD_TOP, CLOUD_BOTTOM);
    }
  }

  /** @param {number} flightTime sets the time of day */
  draw(flightTime = 0) {
    const hours = flightTime / HOUR_LENGTH;
    const now = HOURS[Math.floor(hours) % HOURS.length];
    const next = HOURS[Math.floor(hours + 1) % HOURS.length];
    // Each hour holds for its first half, and fades into the next during its second.
    const fade = Math.max(0, 2 * (hours % 1) - 1);
    /** @param {number} channel */
    const tint = (channel) => mix(now.tint[channel], next.tint[channel], fade);
    const shade = mix(now.shade, next.shade, fade);

    this.drawSky(art.skies[now.sky], 1);
    if (fade > 0) this.drawSky(art.skies[next.sky], fade);
    drawSprite(art.sun, 860, mix(now.sunY, next.sunY, fade), 2);
    this.drawStrip(art.mountains, HEIGHT - 130, 14);
    this.drawFarBirds();
    for (const { sprite, x, y, depth } of this.clouds) {
      const bob = 5 * Math.sin(0.7 * this.time + 9 * depth);
      drawSprite(sprite, x, y + bob, mix(0.35, 1.1, depth), 0, mix(0.4, 0.95, depth));
    }
    this.drawStrip(art.cloudBank, HEIGHT - 58, 150);
    if (shade > 0) drawVeil([tint(0), tint(1), tint(2)], shade);
  }

  /**
   * The picture is a thin gradient, stretched past both edges.
   * @param {GameStudy.Sprite} sky
   * @param {number} opacity
   */
  drawSky(sky, opacity) {
    sky.setScaleX((120 * WIDTH * lens.zoom) / sky.getWidth());
    sky.setScaleY(100 * lens.zoom);
    sky.setAlpha(255 * opacity);
    sky.renderTo(lens.x + (WIDTH / 2) * lens.zoom, lens.y + (HEIGHT / 2) * lens.zoom);
  }

  /**
   * Two copies of a picture as wide as the screen make an endless one.
   * @param {GameStudy.Sprite} strip
   * @param {number} y
   * @param {number} speed
   */
  drawStrip(strip, y, speed) {
    const x = WIDTH / 2 - ((this.time * speed) % WIDTH);
    drawSprite(strip, x, y);
    drawSprite(strip, x + WIDTH, y);
  }

  /** Harmless specks in the haze, much smaller and slower than any bird that can be hit. */
  drawFarBirds() {
    for (let index = 0; index < FAR_BIRD_COUNT; index++) {
      const size = 0.5 + 0.07 * index;
      const x = WIDTH + 20 - ((this.time * 60 * size + 157 * index) % (WIDTH + 40));
      art.farBird.setFrame(Math.floor(6 * this.time + index) % FAR_BIRD_FRAMES);
      drawSprite(art.farBird, x, 330 + ((index * 67) % 190), size, 0, 0.35);
    }
  }
}

/** @type {Scenery} */
let scenery;
