// The font-size and sound buttons, which every screen has in its top right corner.

/**
 * @param {number} slot counted from the right
 * @returns {Box}
 */
const toolbarSlot = (slot) => ({ x: WIDTH - 64 - 60 * slot, y: 10, width: 50, height: 50 });

class Toolbar {
  smaller = new Button(toolbarSlot(2), { icon: art.icons.smaller }, [KEY_MINUS], () => this.stepFont(-1));
  larger = new Button(toolbarSlot(1), { icon: art.icons.larger }, [KEY_PLUS], () => this.stepFont(1));
  sound = new Button(toolbarSlot(0), {}, [KEY_X], () => mixer.toggle());
  buttons = [this.smaller, this.larger, this.sound];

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
    this.smaller.enabled = !paused && settings.font > 0;
    this.larger.enabled = !paused && settings.font < FONT_SCALES.length - 1;
    this.sound.enabled = !paused;
    for (const button of this.buttons) button.update(dt, !typing);
    if (!paused && !typing && game.isKeyPressed(KEY_Z)) this.stepFont(1);
  }

  draw() {
    this.sound.look.icon = settings.sound ? art.icons.sound : art.icons.muted;
    for (const button of this.buttons) button.draw();
  }
}

/** @type {Toolbar} */
let toolbar;
