// Little squares that fly and fade, and the "+10" that floats up from a coin.

/**
 * @typedef {{ colours: Colour[], count: number, speed: number, gravity: number, life: number, size: number }} Spray
 * @typedef {{ x: number, y: number, vx: number, vy: number, life: number, colour: Colour, spray: Spray }} Particle
 */

const POPUP_LIFE = 0.7;

/** @type {Particle[]} */
const particles = [];
/** @type {{ x: number, y: number, life: number, text: string }[]} */
const popups = [];

/**
 * @param {Spray} spray
 * @param {number} x
 * @param {number} y
 * @param {number} [vx] Added to each particle's own speed.
 * @param {number} [vy]
 */
function burst(spray, x, y, vx = 0, vy = 0) {
  for (let i = 0; i < spray.count; i++) {
    // Only the look depends on `Math.random`, never the play.
    const angle = ((i + Math.random()) / spray.count) * 2 * Math.PI;
    const speed = spray.speed * lerp(0.45, 1, Math.random());
    particles.push({
      x,
      y,
      vx: vx + Math.cos(angle) * speed,
      vy: vy + Math.sin(angle) * speed,
      life: spray.life * lerp(0.7, 1, Math.random()),
      colour: spray.colours[i % spray.colours.length],
      spray,
    });
  }
}

/**
 * @param {number} points
 * @param {number} x
 * @param {number} y
 */
function popUp(points, x, y) {
  popups.push({ x, y, life: POPUP_LIFE, text: `+${points}` });
}

function clearParticles() {
  particles.length = popups.length = 0;
}

/** @param {number} dt */
function moveParticles(dt) {
  // The living close ranks in the same array, which saves making a new one every frame.
  let living = 0;
  for (const particle of particles) {
    particle.life -= dt;
    particle.vy += particle.spray.gravity * dt;
    particle.x += particle.vx * dt;
    particle.y += particle.vy * dt;
    if (particle.life > 0) particles[living++] = particle;
  }
  particles.length = living;

  for (const popup of popups) {
    popup.life -= dt;
    popup.y -= 55 * dt;
  }
  while (popups.length > 0 && popups[0].life <= 0) popups.shift();
}

function drawParticles() {
  dipBrush(COLOURS.white, 0, 235);
  for (const { x, y, life, colour, spray } of particles) {
    const size = spray.size * Math.min(1, (2 * life) / spray.life);
    brush.setColor(colour[0], colour[1], colour[2]);
    brush.drawTo(x - camera.x - size / 2, y - camera.y - size / 2, size, size);
  }
  for (const { x, y, life, text } of popups) {
    const alpha = 255 * Math.min(1, (3 * life) / POPUP_LIFE);
    dipPen(text, 18, COLOURS.ink, "center", alpha).printTo(x - camera.x, y - camera.y);
  }
}
