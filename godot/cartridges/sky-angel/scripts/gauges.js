// The fuel gauge, the timer and the star counter.

/**
 * A column of ten cells that empties from the top down.
 * @param {Box} box
 * @param {number} fuel
 */
function drawTank({ x, y, width, height }, fuel) {
  const pitch = height / FULL_TANK;
  const tall = 0.86 * pitch;
  const color = fuel > LOW_FUEL ? COLORS.fuel : COLORS.red;
  for (let cell = 0; cell < FULL_TANK; cell++) {
    const bottom = y + height - cell * pitch;
    const filled = tall * clamp(fuel - cell, 0, 1);
    if (filled < tall) drawBox({ x, y: bottom - tall, width, height: tall }, COLORS.white, pitch / 6, 0.22);
    if (filled > 0) drawBox({ x, y: bottom - filled, width, height: filled }, color, pitch / 6);
  }
}

/** @type {(x: number, y: number, fuel: number) => void} */
function drawFuel(x, y, fuel) {
  drawBox({ x, y, width: 56, height: 380 }, COLORS.ink, 18, 0.8);
  drawText(Math.ceil(fuel), x + 28, y + 30, 26, COLORS.white);
  drawTank({ x: x + 13, y: y + 56, width: 30, height: 270 }, fuel);
  drawSprite(art.can, x + 28, y + 352);
}

/** On an upright screen they are under the sky. @param {Flight} flight */
function drawGauges({ fuel, time, stars, ending }) {
  const { width } = layout;
  const { y: top, zoom } = skyLens();
  const sky = { x: 0, y: top, width, height: HEIGHT * zoom };
  const ground = top + sky.height;
  drawBox({ x: 0, y: 0, width, height: TOOLBAR_HEIGHT }, COLORS.ink, 0, either(0.8, 1));
  if (layout.upright) drawBox({ x: 0, y: ground, width, height: layout.height - ground }, COLORS.ink, 0);
  drawSprite(art.smallLogo, either(144, 118), 35, either(1, 0.84));

  const y = either(TOOLBAR_HEIGHT / 2, ground + 44);
  const [clockX, starX] = either([376, 590], [116, 330]);
  drawSprite(art.icons.clock, clockX, y, 1.1);
  drawText(formatTime(time), clockX + 28, y, 30, COLORS.white, "left");
  drawSprite(art.star, starX, y + 1, 0.72);
  drawText(stars, starX + 30, y, 30, COLORS.gold, "left");
  drawFuel(10, either(TOOLBAR_HEIGHT, ground) + 14, fuel);

  if (fuel > LOW_FUEL || ending) return;
  // The player is watching the plane, not the gauge, so the whole frame flashes with each beep.
  drawBox(sky, COLORS.red, 0, 0.7 * (fuel % 1), 8);
  drawBadge(words.lowFuel, width / 2, TOOLBAR_HEIGHT + 36, 20, COLORS.red);
}
