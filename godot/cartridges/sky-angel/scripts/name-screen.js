// The form that asks for a name, over the stopped flight.

const NAME_LIMIT = 24;
// High on the screen, where a phone's keyboard is less likely to cover the field.
const namePanel = () => ({ x: either(202, 0), y: 130, width: either(620, 480), height: 440 });
const nameField = () => ({ x: either(242, 14), y: 374, width: either(540, 452), height: 62 });
const NAME_SIZE = 26;
const NAME_PADDING = 18;

class NameScreen {
  /** The letters that are typed here must not work as shortcuts. */
  typing = true;
  typed = "";
  caret = 0;
  sinceKey = 0;
  // Not Space, which a name may hold.
  proceed = mainButton(
    () => 462,
    words.proceed,
    () => this.submit(),
    [KEY_ENTER],
  );
  skip = sideButton(
    () => 462,
    words.skip,
    () => this.leave(new RankingScreen(this)),
  );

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

  /** Shows the form again after it has been skipped. */
  reopen() {
    game.startTextInput(this.typed, NAME_LIMIT);
    show(this);
  }

  /** @param {number} dt */
  update(dt) {
    const typed = game.getTextInput();
    const caret = game.getTextCaret();
    this.sinceKey = typed === this.typed && caret === this.caret ? this.sinceKey + dt : 0;
    this.typed = typed;
    this.caret = caret;
    // A tap on the field brings back a phone's keyboard.
    if (pointer.clicked && inBox(pointer, nameField())) game.startTextInput(typed, NAME_LIMIT);
    this.proceed.enabled = plainName(typed) !== "";
    this.proceed.update(dt);
    if (currentScreen === this) this.skip.update(dt);
  }

  submit() {
    const { time, stars } = this.flight;
    this.leave(new RankingScreen({ name: plainName(this.typed), time: Math.floor(time), stars }));
  }

  /** @param {GameScreen} next */
  leave(next) {
    game.stopTextInput();
    show(next);
  }

  draw() {
    const { flight } = this;
    drawThrough(skyLens(), () => {
      scenery.draw(flight.time);
      drawFlight(flight);
      drawVeil(COLORS.ink, 0.45);
    });
    drawGauges(flight);

    const [panel, field, middle] = [namePanel(), nameField(), layout.width / 2];
    drawPanel(panel);
    if (this.newRecord) drawBadge(words.newRecord, middle, panel.y, 22, COLORS.red);
    if (flight.ending) drawText(words[flight.ending], middle, 188, either(32, 26), COLORS.ink);
    this.drawResult(field.x, art.star, words.stars, String(flight.stars));
    this.drawResult(middle + 10, art.icons.clock, words.time, formatTime(flight.time));
    drawText(words.yourName, field.x + 2, 352, 18, COLORS.slate, "left");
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
    drawBox({ x, y: 230, width: nameField().width / 2 - 10, height: 92 }, COLORS.mist, 16);
    drawBox({ x: x + 16, y: 244, width: 64, height: 64 }, COLORS.blue, 32);
    drawSprite(icon, x + 48, 276, 88 / icon.getWidth());
    drawText(label, x + 98, 253, 16, COLORS.slate, "left");
    drawText(value, x + 98, 290, 32, COLORS.ink, "left");
  }

  drawField() {
    const field = nameField();
    const x = field.x + NAME_PADDING;
    const y = field.y + field.height / 2;
    // A name too wide for the field loses letters from its longer side, so that the caret stays in view.
    const before = [...this.typed.slice(0, this.caret)];
    const after = [...this.typed.slice(this.caret)];
    const shown = () => before.join("") + after.join("");
    while (textWidth(shown(), NAME_SIZE) > field.width - 2 * NAME_PADDING) {
      if (before.length > after.length) before.shift();
      else after.pop();
    }
    drawBox(field, COLORS.blue, 14, 1, 3);
    drawText(shown(), x, y, NAME_SIZE, COLORS.ink, "left");
    const caret = { x: x + textWidth(before.join(""), NAME_SIZE), y: y - 18, width: 2, height: 36 };
    if (this.sinceKey % 1 < 0.6) drawBox(caret, COLORS.ink, 0);
  }
}
