// Answers the world's news with sound, particles, and squash and stretch. None of it changes the play.

/** @satisfies {Record<string, Spray>} */
const SPRAYS = {
  dust: { colours: [COLOURS.white, COLOURS.cream], count: 7, speed: 95, gravity: 120, life: 0.35, size: 7 },
  dash: {
    colours: [COLOURS.green, COLOURS.grassLight],
    count: 10,
    speed: 130,
    gravity: 0,
    life: 0.35,
    size: 9,
  },
  trail: { colours: [COLOURS.green, COLOURS.grass], count: 2, speed: 60, gravity: 0, life: 0.28, size: 8 },
  coin: { colours: [COLOURS.yellow, COLOURS.cream], count: 8, speed: 160, gravity: 300, life: 0.4, size: 7 },
  firefly: {
    colours: [COLOURS.lime, COLOURS.white],
    count: 12,
    speed: 150,
    gravity: -60,
    life: 0.6,
    size: 7,
  },
  stomp: { colours: [COLOURS.green, COLOURS.mint], count: 14, speed: 220, gravity: 700, life: 0.55, size: 9 },
  hurt: { colours: [COLOURS.pink, COLOURS.white], count: 14, speed: 240, gravity: 500, life: 0.5, size: 8 },
  confetti: {
    colours: [COLOURS.yellow, COLOURS.pink, COLOURS.blue, COLOURS.green, COLOURS.white],
    count: 20,
    speed: 260,
    gravity: 380,
    life: 1.1,
    size: 9,
  },
};

/** All of these fade to 0 by themselves. */
const effects = {
  /** Above 0 the duckling is tall and thin, below 0 it is flat and wide. */
  stretch: 0,
  /** The white veil that softens a jump of the camera. */
  veil: 0,
  shake: 0,
  /** The swelling of the HUD's heart and star. */
  heart: 0,
  star: 0,
  untilFirework: 0,
};

/**
 * @param {News} news
 * @param {Run} run
 */
function react({ kind, x, y }, run) {
  if (kind !== "respawn") sounds[kind].play();
  switch (kind) {
    case "jump":
    case "land":
      effects.stretch = kind === "jump" ? 0.28 : -0.28;
      burst(SPRAYS.dust, x, y - 3, 0, -35);
      break;
    case "dash":
      effects.stretch = -0.25;
      burst(SPRAYS.dash, x, y, -140 * run.world.duck.facing);
      break;
    case "coin":
    case "firefly":
    case "stomp":
      effects.star = 1;
      burst(SPRAYS[kind], x, y, 0, kind === "stomp" ? -160 : 0);
      popUp(POINTS[kind], x, y - (kind === "stomp" ? 70 : 40));
      break;
    case "hurt":
      effects.shake = effects.heart = 1;
      // After a fall the feathers fly up from the bottom of the screen, where they can be seen.
      burst(SPRAYS.hurt, x, Math.min(y, camera.y + camera.height), 0, -140);
      break;
    case "respawn":
      effects.veil = 1;
      break;
    case "flag":
      if (run.state === "won") break;
      effects.veil = 1;
      clearParticles();
      burst(SPRAYS.confetti, START_X, START_Y - DUCK_HEIGHT, 0, -130);
      break;
  }
}

/**
 * @param {Run} run
 * @param {number} dt
 */
function updateEffects(run, dt) {
  effects.stretch = approach(effects.stretch, 0, 1.5 * dt);
  effects.veil = approach(effects.veil, 0, 3 * dt);
  effects.shake = approach(effects.shake, 0, 3 * dt);
  effects.heart = approach(effects.heart, 0, 1.5 * dt);
  effects.star = approach(effects.star, 0, 5 * dt);
  effects.untilFirework = approach(effects.untilFirework, 0, dt);
  if (run.state === "won" && effects.untilFirework === 0) {
    effects.untilFirework = 0.3;
    burst(
      SPRAYS.confetti,
      camera.x + Math.random() * camera.width,
      camera.y + (Math.random() * camera.height) / 2,
    );
  }
  moveParticles(dt);
}

/**
 * Called once a step, so the trail is as thick at any frame rate.
 * @param {World} world
 */
function leaveTrail({ duck, stunned }) {
  if (duck.dashing > 0 && stunned === 0)
    burst(SPRAYS.trail, duck.previousX, duck.y - 10 - Math.random() * 30);
}
