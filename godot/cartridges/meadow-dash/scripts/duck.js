// How the duckling moves: running, jumping, dashing, and standing on things.

/**
 * What the player asks for in one step. `jump` and `dash` are fresh presses.
 * @typedef {{ move: number, jump: boolean, jumpHeld: boolean, dash: boolean }} Intent
 * @typedef {ReturnType<typeof createDuck>} Duck
 */

/** Its `x` is its middle, and its `y` is its feet. The timers count down in seconds. */
function createDuck() {
  return {
    x: START_X,
    y: START_Y,
    previousX: START_X,
    previousY: START_Y,
    vx: 0,
    vy: 0,
    /** The speed that the wind adds. */
    drift: 0,
    facing: 1,
    floor: /** @type {Platform | null} */ (null),
    coyote: 0,
    jumpBuffer: 0,
    dashing: 0,
    dashCooldown: 0,
    invulnerable: 0,
  };
}

/**
 * Snaps to zero, so that rounding can't make a timer last one step more.
 * @param {number} timer
 */
const countDown = (timer) => (timer > STEP * 1.5 ? timer - STEP : 0);

/**
 * @param {World} world
 * @param {Intent} intent
 */
function moveDuck(world, intent) {
  const duck = world.duck;
  duck.coyote = duck.floor ? COYOTE_TIME : countDown(duck.coyote);
  duck.jumpBuffer = intent.jump ? JUMP_BUFFER : countDown(duck.jumpBuffer);
  duck.dashing = countDown(duck.dashing);
  duck.dashCooldown = countDown(duck.dashCooldown);
  duck.invulnerable = countDown(duck.invulnerable);

  if (duck.floor) duck.x += platformX(duck.floor, world.time) - platformX(duck.floor, world.time - STEP);
  if (duck.dashing === 0) steer(duck, intent.move);
  if (intent.dash && duck.dashCooldown === 0) dash(world);
  if (duck.jumpBuffer > 0 && duck.coyote > 0) jump(world);
  duck.drift = approach(duck.drift, windAt(world.level, duck), 400 * STEP);

  const startVy = duck.vy;
  // A dash flies level, unless a jump lifts it.
  if (duck.dashing === 0 || duck.vy < 0) {
    const gravity = duck.vy < 0 && !intent.jumpHeld ? GRAVITY * HOP_GRAVITY : GRAVITY;
    duck.vy = Math.min(duck.vy + gravity * STEP, MAX_FALL_SPEED);
  }
  duck.x = clamp(duck.x + (duck.vx + duck.drift) * STEP, DUCK_WIDTH / 2, world.level.width - DUCK_WIDTH / 2);
  duck.y += ((startVy + duck.vy) / 2) * STEP;
  meetPlatforms(world);
}

/**
 * @param {Duck} duck
 * @param {number} move -1, 0 or 1.
 */
function steer(duck, move) {
  if (move === 0) {
    duck.vx = approach(duck.vx, 0, (duck.floor ? GROUND_BRAKING : AIR_BRAKING) * STEP);
  } else {
    duck.facing = move;
    duck.vx = approach(
      duck.vx,
      move * RUN_SPEED,
      (duck.floor ? GROUND_ACCELERATION : AIR_ACCELERATION) * STEP,
    );
  }
}

/** @param {World} world */
function jump(world) {
  const duck = world.duck;
  duck.vy = -JUMP_SPEED;
  duck.floor = null;
  duck.coyote = 0;
  duck.jumpBuffer = 0;
  announce(world, "jump", duck.x, duck.y);
}

/** @param {World} world */
function dash(world) {
  const duck = world.duck;
  duck.vx = duck.facing * DASH_SPEED;
  // It stops a fall but keeps a rise, so a dash pressed early in a jump doesn't spoil the jump.
  duck.vy = Math.min(duck.vy, 0);
  duck.dashing = DASH_TIME;
  duck.dashCooldown = DASH_COOLDOWN;
  announce(world, "dash", duck.x, duck.y - DUCK_HEIGHT / 2);
}

/**
 * Feet on the ground resist half of the wind.
 * @param {Level} level
 * @param {Duck} duck
 */
function windAt(level, duck) {
  if (duck.y < WIND_TOP || duck.y - DUCK_HEIGHT > WIND_BOTTOM) return 0;
  for (const wind of level.winds) {
    if (duck.x >= wind.x && duck.x <= wind.x + wind.width) return duck.floor ? wind.push / 2 : wind.push;
  }
  return 0;
}

/** @param {World} world */
function meetPlatforms(world) {
  const duck = world.duck;
  const wasFlying = duck.floor === null;
  duck.floor = null;
  for (const platform of world.level.platforms) {
    if (duck.y < platform.y) continue;
    const left = platformX(platform, world.time) - DUCK_WIDTH / 2;
    const right = left + platform.width + DUCK_WIDTH;
    if (duck.x <= left || duck.x >= right) continue;

    const nearTop = duck.previousY <= platform.y + LEDGE_HELP;
    if (nearTop && duck.vy >= 0) {
      if (wasFlying && duck.vy > 150) announce(world, "land", duck.x, platform.y);
      duck.y = platform.y;
      duck.vy = 0;
      duck.floor = platform;
    } else if (platform.solid && !nearTop) {
      duck.x = duck.x - left < right - duck.x ? left : right;
      duck.vx = 0;
    }
  }
}
