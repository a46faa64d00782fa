// Paints the level itself: platforms, spikes, wind, signs and the flag.

const LEDGE_HEIGHT = 36;
const STONES_HEIGHT = 112;

/** @param {Level} level */
function drawTerrain(level) {
  for (const wind of level.winds) if (inView(wind.x, wind.width)) drawWind(wind);
  for (const sign of level.signs) if (inView(sign.x - 100, 500)) drawSign(sign, level.number);
  if (inView(level.flagX, 80)) drawFlag(level.flagX - camera.x);
  for (const platform of level.platforms) {
    const x = platformX(platform, camera.time);
    if (inView(x, platform.width)) drawPlatform(platform, x - camera.x, platform.y - camera.y);
  }
  for (const spikes of level.spikes) if (inView(spikes.x, spikes.width)) drawSpikes(spikes);
}

/**
 * Fills a width with a whole number of copies of a picture, each stretched a little to fit.
 * @param {GameStudy.Sprite} sprite
 * @param {number} x
 * @param {number} y
 * @param {number} width
 */
function drawTiles(sprite, x, y, width) {
  const natural = (sprite.getWidth() * SPRITE_SCALE) / 100;
  const count = Math.max(1, Math.round(width / natural));
  const tile = width / count;
  sprite.setScaleX((SPRITE_SCALE * tile) / natural);
  for (let i = Math.max(0, Math.floor(-x / tile)); i < count && x + i * tile < camera.width; i++) {
    sprite.renderTo(x + i * tile, y);
  }
}

/**
 * @param {Platform} platform
 * @param {number} x On the screen.
 * @param {number} y
 */
function drawPlatform(platform, x, y) {
  const width = platform.width;
  const height = platform.solid ? camera.height - y + 30 : LEDGE_HEIGHT;
  if (platform.swing === 0 && platform.y <= 0) drawPlants(platform, x, y);

  dipBrush(COLOURS.slateEdge, 11).drawTo(x, y + 2, width, height - 2);
  dipBrush(COLOURS.slate, 9).drawTo(x + 2.5, y + 2, width - 5, height - 4.5);
  if (platform.solid) {
    for (let row = y + 14; row < camera.height; row += STONES_HEIGHT)
      drawTiles(sprites.stones, x + 4, row, width - 8);
  } else {
    drawTiles(sprites.pebbles, x + 5, y + 10, width - 10);
  }

  dipBrush(COLOURS.grassEdge, 8).drawTo(x - 3, y - 1, width + 6, 16);
  dipBrush(COLOURS.grass, 6).drawTo(x - 1, y + 1, width + 2, 12);
  drawTiles(sprites.fringe, x + 3, y + 10, width - 6);
  dipBrush(COLOURS.grassLight, 2).drawTo(x + 5, y + 2.5, width - 10, 3.5);
  if (platform.swing > 0) sprites.ferryMark.renderTo(x + width / 2, y + 27);
}

/**
 * @param {Platform} platform
 * @param {number} x On the screen.
 * @param {number} y
 */
function drawPlants(platform, x, y) {
  for (let i = 0; i * 110 + 80 < platform.width; i++) {
    const luck = luckOf(platform.x + i);
    const plantX = x + 24 + i * 110 + luck * 36;
    if (plantX < -30 || plantX > camera.width + 30) continue;
    sprites.plants.setFrame(Math.floor(wrap(luck * 11, 1) * 6));
    sprites.plants.setAngle(0.07 * Math.sin(camera.time * 2 + luck * 20));
    sprites.plants.renderTo(plantX, y + 2);
  }
}

/** @param {Spikes} spikes */
function drawSpikes(spikes) {
  const left = spikes.x - camera.x;
  const y = spikes.y - camera.y;
  for (let x = TOOTH_WIDTH / 2; x < spikes.width; x += TOOTH_WIDTH) sprites.tooth.renderTo(left + x, y - 2);
  dipBrush(COLOURS.clayEdge, 4).drawTo(left - 3, y - 7, spikes.width + 6, 11);
  dipBrush(COLOURS.clay, 2.5).drawTo(left - 1, y - 5, spikes.width + 2, 7);
}

/** @param {Wind} wind */
function drawWind(wind) {
  const x = wind.x - camera.x;
  const y = WIND_TOP - camera.y;
  const height = WIND_BOTTOM - WIND_TOP;
  dipBrush(COLOURS.breeze, 18, 62).drawTo(x, y, wind.width, height);
  dipBrush(COLOURS.white, 18, 190, 2.5).drawTo(x, y, wind.width, height);

  const lanes = 10;
  const travel = wind.width - 130;
  sprites.gust.mirrorHorz(wind.push < 0);
  for (let lane = 0; lane < lanes; lane++) {
    const share = wrap(lane * 0.382 + (camera.time * wind.push * 2.6) / travel, 1);
    // A gust fades in at one side of the zone and out at the other.
    sprites.gust.setAlpha(240 * Math.min(1, 6 * share, 6 * (1 - share)));
    const bob = 4 * Math.sin(camera.time * 3 + lane);
    sprites.gust.renderTo(x + 65 + share * travel, y + ((lane + 1) * height) / (lanes + 1) + bob);
  }
}

/**
 * @param {Sign} sign
 * @param {number} number The level's number. Early levels spell their signs out.
 */
function drawSign(sign, number) {
  const x = sign.x - camera.x;
  const y = -camera.y;
  sprites.sign.renderTo(x, y + 2);
  if (sign.kind === "level") {
    dipPen(String(number), 24, COLOURS.bark).printTo(x, y - 67);
    if (number === 1 && !game.getScreen().touch)
      dipPen(words().keys, 18, COLOURS.ink, "left").printTo(x - 26, y - 270);
  } else {
    drawIcon(sprites.bolt, x, y - 50, 0.62);
    if (number <= 12) dipPen(words().leap, 18, COLOURS.ink).printTo(x + 210, y - 75);
  }
}

/** @param {number} x On the screen. */
function drawFlag(x) {
  sprites.pennant.setScaleX(SPRITE_SCALE * (1 + 0.07 * Math.sin(camera.time * 7)));
  sprites.pennant.setAngle(0.04 * Math.sin(camera.time * 4));
  sprites.pennant.renderTo(x, -camera.y - 122);
  sprites.pole.renderTo(x, -camera.y + 2);
}
