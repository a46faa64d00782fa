// Which part of the world is on the screen. A thing at (x, y) is drawn at (x - camera.x, y - camera.y).

const camera = {
  x: 0,
  y: 0,
  width: 0,
  height: 0,
  /** The moment being shown, which may lie between two steps of physics. */
  time: 0,
  /** Where the duckling is at that moment. */
  duckX: 0,
  duckY: 0,
};

/**
 * @param {World} world
 * @param {GameStudy.Screen} screen
 * @param {number} blend From 0, the step before the last, to 1, the last.
 */
function aimCamera(world, screen, blend) {
  const duck = world.duck;
  camera.width = screen.width;
  camera.height = screen.height;
  camera.time = Math.max(0, world.time - (1 - blend) * STEP);
  camera.duckX = lerp(duck.previousX, duck.x, blend);
  camera.duckY = lerp(duck.previousY, duck.y, blend);
  camera.x = clamp(
    camera.duckX - screen.width * CAMERA_ANCHOR,
    0,
    Math.max(0, world.level.width - screen.width),
  );

  // The buttons lie over the rock below the grass. A tall screen shows more rock, but never the fall line.
  const rock = clamp(screen.height * 0.27 - 24 + screen.safe.bottom / 2, 0, FALL_Y - DUCK_HEIGHT - 10);
  camera.y = rock - screen.height;
}

/**
 * Whether any of a stretch of the world can be seen. What can't be seen isn't drawn.
 * @param {number} x
 * @param {number} width
 */
function inView(x, width) {
  return x + width > camera.x - 50 && x < camera.x + camera.width + 50;
}
