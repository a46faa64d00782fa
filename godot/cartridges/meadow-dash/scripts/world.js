// One level being played. It draws nothing and makes no sound: it only announces what happened,
// so it can be run without a screen, as the tests' planner does.

/**
 * @typedef {"jump" | "land" | "dash" | "coin" | "firefly" | "stomp" | "hurt" | "respawn" | "flag"} NewsKind
 * @typedef {{ kind: NewsKind, x: number, y: number }} News
 *
 * @typedef {object} World
 * @property {Level} level
 * @property {number} time
 * @property {Duck} duck
 * @property {Pickup[]} pickups Those not yet taken.
 * @property {Slime[]} slimes Those not yet stomped.
 * @property {number} stunned What is left of the pause after a hit.
 * @property {News[]} news What happened in the last step.
 */

/** Dangers are this much smaller than they look, so that a near miss is a miss. */
const MERCY = 8;

/**
 * @param {number} number
 * @returns {World}
 */
function createWorld(number) {
  const level = buildLevel(number);
  const { pickups, slimes } = level;
  return { level, time: 0, duck: createDuck(), pickups, slimes, stunned: 0, news: [] };
}

/**
 * @param {World} world
 * @param {NewsKind} kind
 * @param {number} x
 * @param {number} y
 */
function announce(world, kind, x, y) {
  world.news.push({ kind, x, y });
}

/**
 * @param {World} world
 * @param {Intent} intent
 */
function stepWorld(world, intent) {
  const duck = world.duck;
  world.news.length = 0;
  world.time += STEP;
  duck.previousX = duck.x;
  duck.previousY = duck.y;
  if (world.stunned > 0) {
    world.stunned = countDown(world.stunned);
    if (world.stunned === 0) respawn(world);
    return;
  }

  moveDuck(world, intent);
  takePickups(world);
  const harmed = meetSlimes(world) || touchesSpikes(world) || duck.y > FALL_Y;
  if (harmed && duck.invulnerable === 0) {
    world.stunned = HURT_PAUSE;
    announce(world, "hurt", duck.x, duck.y - DUCK_HEIGHT / 2);
  } else if (duck.y > FALL_Y) {
    respawn(world);
  } else if (duck.x + DUCK_WIDTH / 2 >= world.level.flagX) {
    announce(world, "flag", duck.x, duck.y);
  }
}

/** @param {World} world */
function respawn(world) {
  world.duck = createDuck();
  world.duck.invulnerable = INVULNERABLE_TIME;
  announce(world, "respawn", START_X, START_Y - DUCK_HEIGHT / 2);
}

/** @param {World} world */
function takePickups(world) {
  const left = world.duck.x - DUCK_WIDTH / 2 - PICKUP_RADIUS;
  const right = world.duck.x + DUCK_WIDTH / 2 + PICKUP_RADIUS;
  const top = world.duck.y - DUCK_HEIGHT - PICKUP_RADIUS;
  const bottom = world.duck.y + PICKUP_RADIUS;
  for (const pickup of world.pickups) {
    if (pickup.x < left || pickup.x > right || pickup.y < top || pickup.y > bottom) continue;
    world.pickups = world.pickups.filter((other) => other !== pickup);
    announce(world, pickup.kind, pickup.x, pickup.y);
  }
}

/**
 * Stomps a slime that the duckling comes down on.
 * @param {World} world
 * @returns {boolean} Whether it ran into one instead.
 */
function meetSlimes(world) {
  const duck = world.duck;
  const reach = (DUCK_WIDTH + SLIME_WIDTH) / 2;
  for (const slime of world.slimes) {
    if (duck.y < slime.y - SLIME_HEIGHT || duck.y - DUCK_HEIGHT > slime.y - MERCY) continue;
    const x = slimeX(slime, world.time);
    const distance = Math.abs(duck.x - x);
    if (distance > reach) continue;

    if (duck.y > duck.previousY && duck.previousY < slime.y - MERCY) {
      world.slimes = world.slimes.filter((other) => other !== slime);
      duck.vy = -BOUNCE_SPEED;
      duck.floor = null;
      announce(world, "stomp", x, slime.y);
    } else if (distance < reach - MERCY) {
      return true;
    }
  }
  return false;
}

/** @param {World} world */
function touchesSpikes(world) {
  const duck = world.duck;
  const reach = DUCK_WIDTH / 2 - MERCY * 1.5;
  for (const spikes of world.level.spikes) {
    if (duck.x + reach < spikes.x || duck.x - reach > spikes.x + spikes.width) continue;
    if (duck.y > spikes.y - TOOTH_HEIGHT + MERCY && duck.y - DUCK_HEIGHT < spikes.y) return true;
  }
  return false;
}
