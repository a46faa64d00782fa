// The two pills along the top and the four buttons along the bottom, all inside the screen's safe area.

const PILL_HEIGHT = 42;
const PILL_PADDING = 15;
const HUD_MARGIN = 12;
const HUD_TEXT_SIZE = 18;
const HUD_ICON_ROOM = 29;

/**
 * The look that pills, buttons and cards share: a soft shadow, a fill and a blue rim.
 * @param {{ x: number, y: number, width: number, height: number }} box
 * @param {number} radius
 * @param {Colour} colour
 * @param {number} alpha
 */
function drawPanel({ x, y, width, height }, radius, colour, alpha) {
  dipBrush(COLOURS.ink, radius + 3, alpha * 0.07).drawTo(x - 3, y + 1, width + 6, height + 7);
  dipBrush(COLOURS.ink, radius, alpha * 0.11).drawTo(x - 1, y + 3, width + 2, height + 2);
  dipBrush(colour, radius, alpha).drawTo(x, y, width, height);
  dipBrush(COLOURS.blue, radius, Math.min(255, alpha + 50), 3).drawTo(x, y, width, height);
}

/** A piece of the HUD's text. Measuring is slow, so it measures itself only when it changes. */
class Label {
  constructor() {
    this.text = game.loadText("", "", HUD_TEXT_SIZE);
    this.text.setColor(...COLOURS.ink);
    this.shown = "";
    this.width = 0;
  }

  /** @param {string} text */
  say(text) {
    if (text !== this.shown) {
      this.shown = text;
      this.text.setText(text);
      this.width = this.text.getWidth();
    }
    return this.width;
  }
}

/** @type {Record<"title" | "level" | "lives" | "score", Label>} */
let labels;

function createHud() {
  labels = { title: new Label(), level: new Label(), lives: new Label(), score: new Label() };
}

/**
 * @param {Run} run
 * @param {GameStudy.Screen} screen
 */
function drawHud(run, { width, safe }) {
  const titleWidth = 2 * PILL_PADDING + HUD_ICON_ROOM + labels.title.say(words().title);
  const title = {
    x: safe.left + HUD_MARGIN,
    y: safe.top + HUD_MARGIN,
    width: titleWidth,
    height: PILL_HEIGHT,
  };
  drawPanel(title, PILL_HEIGHT / 2, COLOURS.white, 215);
  drawEntry(sprites.daisy, 0, labels.title, title.x + PILL_PADDING, title.y);

  const statusWidth =
    2 * (PILL_PADDING + HUD_ICON_ROOM) +
    labels.level.say(`${words().level} ${run.world.level.number}/${LEVEL_COUNT} · `) +
    labels.lives.say(`${run.lives} · `) +
    labels.score.say(String(run.score));
  const status = { ...title, x: width - safe.right - HUD_MARGIN - statusWidth, width: statusWidth };
  if (status.x < title.x + title.width + 4) status.y += PILL_HEIGHT + 8;
  drawPanel(status, PILL_HEIGHT / 2, COLOURS.white, 215);
  let x = drawEntry(null, 0, labels.level, status.x + PILL_PADDING, status.y);
  x = drawEntry(sprites.heart, effects.heart, labels.lives, x, status.y);
  drawEntry(sprites.star, effects.star / 2, labels.score, x, status.y);
}

/**
 * @param {GameStudy.Sprite | null} icon
 * @param {number} swell
 * @param {Label} label
 * @param {number} x
 * @param {number} top The pill's.
 * @returns {number} Where the next entry begins.
 */
function drawEntry(icon, swell, label, x, top) {
  if (icon) {
    drawIcon(icon, x + 12, top + PILL_HEIGHT / 2, 1 + 0.7 * swell);
    x += HUD_ICON_ROOM;
  }
  label.text.printTo(x, top + 8);
  return x + label.width;
}

/**
 * @param {Duck} duck
 * @param {GameStudy.Screen} screen
 */
function drawButtons(duck, screen) {
  const alpha = screen.touch ? 250 : 228;
  sprites.triangle.mirrorHorz(true);
  drawButton(buttons.left, COLOURS.white, sprites.triangle, alpha, 1);
  sprites.triangle.mirrorHorz(false);
  drawButton(buttons.right, COLOURS.white, sprites.triangle, alpha, 1);
  drawButton(buttons.dash, COLOURS.mint, sprites.bolt, alpha, 1 - duck.dashCooldown / DASH_COOLDOWN);
  drawButton(buttons.jump, COLOURS.yellow, sprites.arrow, alpha, 1);
}

/**
 * @param {Button} button
 * @param {Colour} colour
 * @param {GameStudy.Sprite} icon
 * @param {number} alpha
 * @param {number} charge Below 1, the colour grows back from the middle.
 */
function drawButton(button, colour, icon, alpha, charge) {
  const size = button.held ? 0.92 : 1;
  const radius = button.radius * size;
  const box = { x: button.x - radius, y: button.y - radius, width: 2 * radius, height: 2 * radius };
  drawPanel(box, radius, charge < 1 ? COLOURS.white : colour, button.held ? 255 : alpha);
  if (charge < 1) {
    const fill = (radius - 3) * charge;
    dipBrush(colour, fill, alpha).drawTo(button.x - fill, button.y - fill, 2 * fill, 2 * fill);
  }
  drawIcon(icon, button.x, button.y, size, charge < 1 ? 120 : 255);
}
