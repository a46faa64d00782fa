// The fuel gauge, the timer and the star counter.

const FUEL_PANEL = { x: 10, y: TOOLBAR_HEIGHT + 14, width: 56, height: 380 };
const FUEL_TANK = { x: 23, y: FUEL_PANEL.y + 56, width: 30, height: 270 };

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

/** @param {Flight} flight */
function drawGauges({ fuel, time, stars, ending }) {
  const middle = TOOLBAR_HEIGHT / 2;
  drawBox({ x: 0, y: 0, width: WIDTH, height: TOOLBAR_HEIGHT }, COLORS.ink, 0, 0.8);
  drawSprite(art.smallLogo, 144, middle - 1);
  drawSprite(art.icons.clock, 376, middle, 1.1);
  drawText(formatTime(time), 404, middle, 30, COLORS.white, "left");
  drawSprite(art.star, 590, middle + 1, 0.72);
  drawText(stars, 620, middle, 30, COLORS.gold, "left");

  const x = FUEL_PANEL.x + FUEL_PANEL.width / 2;
  drawBox(FUEL_PANEL, COLORS.ink, 18, 0.8);
  drawText(Math.ceil(fuel), x, FUEL_PANEL.y + 30, 26, COLORS.white);
  drawTank(FUEL_TANK, fuel);
  drawSprite(art.can, x, FUEL_PANEL.y + FUEL_PANEL.height - 28);

  if (fuel > LOW_FUEL || ending) return;
  // The player is watching the plane, not the gauge, so the whole frame flashes with each beep.
  drawBox({ x: 0, y: 0, width: WIDTH, height: HEIGHT }, COLORS.red, 0, 0.7 * (fuel % 1), 8);
  drawBadge(words.lowFuel, WIDTH / 2, TOOLBAR_HEIGHT + 36, 20, COLORS.red);
}
