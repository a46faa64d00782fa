// Sparks, feathers, exhaust and rising captions. None of them changes the flight.

/** @typedef {Point & { sprite: GameStudy.Sprite, speedX: number, speedY: number, spin: number, age: number }} Particle */
/** @typedef {Point & { text: string, color: Color, age: number }} Caption */

const EFFECT_TIME = 0.8;
const PUFF_EVERY = 0.06;

class Effects {
  /** @type {Particle[]} */
  trail = [];
  /** @type {Particle[]} */
  bursts = [];
  /** @type {Caption[]} */
  captions = [];
  puffIn = 0;

  /**
   * @param {GameStudy.Sprite} sprite
   * @param {Point} from
   * @param {number} count
   */
  burst(sprite, { x, y }, count) {
    for (let index = 0; index < count; index++) {
      const angle = (2 * Math.PI * (index + Math.random())) / count;
      const speed = randomBetween(70, 190);
      const spin = randomBetween(-7, 7);
      this.bursts.push({
        sprite,
        x,
        y,
        speedX: speed * Math.cos(angle),
        speedY: speed * Math.sin(angle),
        spin,
        age: 0,
      });
    }
  }

  /**
   * @param {string} text
   * @param {Point} at
   * @param {Color} color
   */
  caption(text, { x, y }, color) {
    this.captions.push({ text, color, x, y: Math.max(y - 30, TOOLBAR_HEIGHT + 70), age: 0 });
  }

  /**
   * @param {GameStudy.Sprite} sprite
   * @param {Point} plane
   * @param {number} dt
   */
  exhaust(sprite, { x, y }, dt) {
    this.puffIn -= dt;
    if (this.puffIn > 0) return;
    this.puffIn = PUFF_EVERY;
    this.trail.push({ sprite, x: x - 58, y, speedX: -210, speedY: randomBetween(-14, 14), spin: 0, age: 0 });
  }

  /** @param {number} dt */
  update(dt) {
    for (const list of [this.trail, this.bursts, this.captions]) {
      for (const effect of list) effect.age += dt;
      // All effects last equally long, so the oldest is always first.
      while (list.length > 0 && list[0].age >= EFFECT_TIME) list.shift();
    }
  }

  drawBehind() {
    for (const { sprite, x, y, speedX, speedY, age } of this.trail) {
      const share = age / EFFECT_TIME;
      drawSprite(sprite, x + speedX * age, y + speedY * age, mix(0.45, 1.2, share), 0, 0.7 * (1 - share));
    }
    // In front, a caption could hide a bird.
    for (const { text, color, x, y, age } of this.captions) {
      const share = age / EFFECT_TIME;
      drawBadge(text, x, y - 40 * easeOut(share), 18 / lens.zoom, color, 1 - share ** 4);
    }
  }

  drawInFront() {
    for (const { sprite, x, y, speedX, speedY, spin, age } of this.bursts) {
      const share = age / EFFECT_TIME;
      const flown = easeOut(share) * EFFECT_TIME;
      drawSprite(sprite, x + speedX * flown, y + speedY * flown, 1, spin * (1 + flown), 1 - share ** 2);
    }
  }
}
