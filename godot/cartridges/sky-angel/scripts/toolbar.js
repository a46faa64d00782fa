// What every screen has: the font-size and sound buttons in its corner, and sometimes a warning.

const NOTICE_TIME = 6;

/**
 * @param {number} slot counted from the right
 * @returns {() => Box}
 */
const toolbarSlot = (slot) => () => ({ x: layout.width - 64 - 60 * slot, y: 10, width: 50, height: 50 });

class Toolbar {
  smaller = new Button(toolbarSlot(2), { icon: art.icons.smaller }, [KEY_MINUS], () => this.stepFont(-1));
  larger = new Button(toolbarSlot(1), { icon: art.icons.larger }, [KEY_PLUS], () => this.stepFont(1));
  sound = new Button(toolbarSlot(0), {}, [KEY_X], () => mixer.toggle());
  buttons = [this.smaller, this.larger, this.sound];
  warning = { text: "", left: 0 };

  /** @param {string} text */
  warn(text) {
    this.warning = { text, left: NOTICE_TIME };
  }

  /**
   * Goes round from the largest size to the smallest, so that a gamepad needs only one button.
   * @param {number} step
   */
  stepFont(step) {
    changeSettings({ font: (settings.font + step) % FONT_SCALES.length });
  }

  /**
   * A pause stops these buttons too, and the letters of a name are not shortcuts.
   * @param {number} dt
   * @param {GameScreen} screen
   */
  update(dt, { paused, typing }) {
    this.warning.left -= dt;
    this.smaller.enabled = !paused && settings.font > 0;
    this.larger.enabled = !paused && settings.font < FONT_SCALES.length - 1;
    this.sound.enabled = !paused;
    for (const button of this.buttons) button.update(dt, !typing);
    if (!paused && !typing && game.isKeyPressed(KEY_Z)) this.stepFont(1);
  }

  draw() {
    this.sound.look.icon = settings.sound ? art.icons.sound : art.icons.muted;
    for (const button of this.buttons) button.draw();
    if (this.warning.left > 0) this.drawWarning();
  }

  drawWarning() {
    const box = { x: either(132, 0), y: layout.height - 64, width: either(760, layout.width), height: 64 };
    drawBox(box, COLORS.red, 16, 0.85);
    drawLines(
      wrapText(this.warning.text, 16, box.width - 20),
      layout.width / 2,
      box.y + 32,
      16,
      COLORS.white,
    );
  }
}

/** @type {Toolbar} */
let toolbar;
