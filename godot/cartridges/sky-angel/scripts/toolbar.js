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

  constructor() {
    this.matchSettings();
  }

  /**
   * Goes round from the largest size to the smallest, so that a gamepad needs only one button.
   * @param {number} step
   */
  stepFont(step) {
    changeSettings({ font: (settings.font + step) % FONT_SCALES.length });
  }

  /**
   * @param {number} dt
   * @param {boolean} listenToKeys false while they type a name
   */
  update(dt, listenToKeys) {
    for (const button of this.buttons) button.update(dt, listenToKeys);
    if (listenToKeys && game.isKeyPressed(KEY_Z)) this.stepFont(1);
    this.matchSettings();
  }

  matchSettings() {
    this.smaller.enabled = settings.font > 0;
    this.larger.enabled = settings.font < FONT_SCALES.length - 1;
    this.sound.look.icon = settings.sound ? art.icons.sound : art.icons.muted;
  }

  draw() {
    for (const button of this.buttons) button.draw();
  }
}

/** @type {Toolbar} */
let toolbar;
