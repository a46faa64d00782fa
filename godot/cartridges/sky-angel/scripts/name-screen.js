// The form that asks for a name, over the stopped flight.

const NAME_LIMIT = 24;
// High on the screen, where a phone's keyboard is less likely to cover the field.
const NAME_PANEL = { x: 202, y: 130, width: 620, height: 440 };
const NAME_FIELD = { x: 242, y: 374, width: 540, height: 62 };
const NAME_SIZE = 26;
const NAME_PADDING = 18;

class NameScreen {
  /** The letters that are typed here must not work as shortcuts. */
  typing = true;
  typed = "";
  sinceKey = 0;
  // Not Space, which a name may hold.
  proceed = mainButton(242, 462, words.proceed, () => this.submit(), [KEY_ENTER]);
  skip = sideButton(542, 462, words.skip, () => this.leave());

  /**
   * @param {Flight} flight
   * @param {boolean} newRecord
   */
  constructor(flight, newRecord) {
    this.flight = flight;
    this.newRecord = newRecord;
    this.proceed.enabled = false;
    game.startTextInput("", NAME_LIMIT);
  }

  /** @param {number} dt */
  update(dt) {
    const typed = game.getTextInput();
    this.sinceKey = typed === this.typed ? this.sinceKey + dt : 0;
    this.typed = typed;
    // A tap on the field brings back a phone's keyboard.
    if (pointer.clicked && inBox(pointer, NAME_FIELD)) game.startTextInput(typed, NAME_LIMIT);
    this.proceed.enabled = plainName(typed) !== "";
    this.proceed.update(dt);
    if (currentScreen === this) this.skip.update(dt);
  }

  submit() {
    const { time, stars } = this.flight;
    this.leave({ name: plainName(this.typed), time: Math.floor(time), stars });
  }

  /** @param {Entry} [entry] */
  leave(entry) {
    game.stopTextInput();
    show(new RankingScreen(entry));
  }

  draw() {
    const { flight } = this;
    scenery.draw(flight.time);
    drawFlight(flight);
    drawVeil(COLORS.ink, 0.45);
    drawGauges(flight);

    drawPanel(NAME_PANEL);
    if (this.newRecord) drawBadge(words.newRecord, WIDTH / 2, NAME_PANEL.y, 22, COLORS.red);
    if (flight.ending) drawText(words[flight.ending], WIDTH / 2, 188, 32, COLORS.ink);
    this.drawResult(NAME_FIELD.x, art.star, words.stars, String(flight.stars));
    this.drawResult(NAME_FIELD.x + 280, art.icons.clock, words.time, formatTime(flight.time));
    drawText(words.yourName, NAME_FIELD.x + 2, 352, 18, COLORS.slate, "left");
    this.drawField();
    this.proceed.draw();
    this.skip.draw();
  }

  /**
   * @param {number} x
   * @param {GameStudy.Sprite} icon
   * @param {string} label
   * @param {string} value
   */
  drawResult(x, icon, label, value) {
    drawBox({ x, y: 230, width: 260, height: 92 }, COLORS.mist, 16);
    drawBox({ x: x + 16, y: 244, width: 64, height: 64 }, COLORS.blue, 32);
    drawSprite(icon, x + 48, 276, 88 / icon.getWidth());
    drawText(label, x + 98, 253, 16, COLORS.slate, "left");
    drawText(value, x + 98, 290, 32, COLORS.ink, "left");
  }

  drawField() {
    const x = NAME_FIELD.x + NAME_PADDING;
    const y = NAME_FIELD.y + NAME_FIELD.height / 2;
    // A name too wide for the field loses its beginning, so that the letter just typed stays in view.
    const letters = [...this.typed];
    while (textWidth(letters.join(""), NAME_SIZE) > NAME_FIELD.width - 2 * NAME_PADDING) letters.shift();
    const shown = letters.join("");
    drawBox(NAME_FIELD, COLORS.blue, 14, 1, 3);
    drawText(shown, x, y, NAME_SIZE, COLORS.ink, "left");
    const caret = { x: x + textWidth(shown, NAME_SIZE) + 2, y: y - 18, width: 2, height: 36 };
    if (this.sinceKey % 1 < 0.6) drawBox(caret, COLORS.ink, 0);
  }
}
