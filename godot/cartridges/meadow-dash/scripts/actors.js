// Paints what lives in the level: pickups, slimes and the duckling.

/** The frames of duck.png. */
const POSES = { stand: 0, blink: 1, stride: 2, pass: 3, rise: 4, fall: 5, dash: 6, hurt: 7 };

/** @param {World} world */
function drawActors(world) {
  for (const pickup of world.pickups) {
    if (!inView(pickup.x, 0)) continue;
    if (pickup.kind === "coin") drawCoin(pickup);
    else drawFirefly(pickup);
  }
  for (const slime of world.slimes) if (inView(slime.x, slime.width)) drawSlime(slime);
  drawDuck(world);
}

/** @param {Pickup} coin */
function drawCoin(coin) {
  const beat = camera.time * 3 - coin.x * 0.012;
  // Squeezing a flat picture looks like spinning it.
  sprites.coin.setScaleX(SPRITE_SCALE * (0.3 + 0.7 * Math.abs(Math.cos(beat))));
  sprites.coin.renderTo(coin.x - camera.x, coin.y - camera.y + 2 * Math.sin(beat));
}

/** @param {Pickup} firefly */
function drawFirefly(firefly) {
  const beat = camera.time * 2 + firefly.x;
  const x = firefly.x - camera.x + 5 * Math.sin(beat);
  const y = firefly.y - camera.y + 4 * Math.sin(beat * 2);
  drawIcon(sprites.glow, x - 4, y + 3, 1 + 0.18 * Math.sin(beat * 2.5));
  sprites.firefly.setAngle(0.2 * Math.cos(beat * 2));
  sprites.firefly.renderTo(x, y);
}

/**
 * Makes a sprite taller and thinner, or flatter and wider, so that it seems to keep its bulk.
 * @param {GameStudy.Sprite} sprite
 * @param {number} stretch
 */
function stretchSprite(sprite, stretch) {
  sprite.setScaleX(SPRITE_SCALE / (1 + stretch));
  sprite.setScaleY(SPRITE_SCALE * (1 + stretch));
}

/** @param {Slime} slime */
function drawSlime(slime) {
  stretchSprite(sprites.slime, 0.09 * Math.sin(camera.time * 8 + slime.x));
  sprites.slime.mirrorHorz(slimeLap(slime, camera.time) > 0);
  sprites.slime.renderTo(slimeX(slime, camera.time) - camera.x, slime.y - camera.y);
}

/** @param {World} world */
function poseOf({ duck, stunned, time }) {
  if (stunned > 0) return POSES.hurt;
  if (duck.dashing > 0) return POSES.dash;
  if (!duck.floor) return duck.vy < 0 ? POSES.rise : POSES.fall;
  if (Math.abs(duck.vx) > 30) return time % 0.2 < 0.1 ? POSES.stride : POSES.pass;
  return time % 3 > 2.85 ? POSES.blink : POSES.stand;
}

/** @param {World} world */
function drawDuck(world) {
  const duck = world.duck;
  const x = camera.duckX - camera.x;
  const y = camera.duckY - camera.y;
  const pose = poseOf(world);
  const breath = pose <= POSES.blink ? 0.02 * Math.sin(camera.time * 4) : 0;
  stretchSprite(sprites.duck, effects.stretch + breath);
  sprites.duck.setFrame(pose);
  sprites.duck.mirrorHorz(duck.facing < 0);
  sprites.duck.setAngle(pose === POSES.hurt ? -0.25 * duck.facing : (0.14 * duck.vx) / DASH_SPEED);
  sprites.duck.setAlpha(duck.invulnerable % 0.25 > 0.125 ? 70 : 255);
  sprites.duck.renderTo(x, y);
}
