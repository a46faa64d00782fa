// A pill-shaped button that turns orange and ripples under the pointer.

const RIPPLE_TIME = 0.6;
const RIPPLE_EVERY = 1.4;
const RING_REACH = 12;

/** The mouse in this Frame. The engine tells of a click only once, so it is read once, for all buttons. */
const pointer = { x: -1, y: -1, clicked: false, present: false };

function readPointer() {
  Object.assign(pointer, game.getMousePos(), { clicked: game.isLeftButtonClicked() });
  // A lifted finger leaves its position behind, which would keep the last button lit.
  pointer.present = pointer.clicked || !game.getScreen().touch || game.getTouches().length > 0;
}

/**
 * @typedef {object} ButtonLook
 * @property {string} [label]
 * @property {GameStudy.Sprite} [icon]
 * @property {number} [angle] the icon's
 * @property {Color} [color]
 * @property {string} [hint] the name of its key, shown underneath
 */

class Button {
  enabled = true;
  hovered = false;
  hoverTime = 0;
  rippleX = 0;

  /**
   * @param {() => Box} place asked each time, since the layout may change
   * @param {ButtonLook} look
   * @param {number[]} keys the keys that press it too
   * @param {() => void} action
   */
  constructor(place, look, keys, action) {
    this.place = place;
    this.look = look;
    this.keys = keys;
    this.action = action;
  }

  get box() {
    return this.place();
  }

  /** @param {number} dt */
  update(dt, listenToKeys = true) {
    const wasHovered = this.hovered;
    this.hovered = this.enabled && pointer.present && inBox(pointer, this.box);
    this.hoverTime += dt;
    const clicked = this.hovered && pointer.clicked;
    if (!wasHovered || clicked || this.hoverTime > RIPPLE_EVERY) {
      this.hoverTime = 0;
      this.rippleX = pointer.x;
    }
    if (clicked || (this.enabled && listenToKeys && this.keys.some((key) => game.isKeyPressed(key)))) {
      // The action comes first: if it mutes or pauses the game, the click stays silent.
      this.action();
      mixer.play("button");
    }
  }

  draw() {
    const { box, look } = this;
    const x = box.x + box.width / 2;
    const y = box.y + box.height / 2;
    const resting = this.enabled ? (look.color ?? COLORS.blue) : COLORS.slate;
    const opacity = this.enabled ? 1 : 0.45;
    if (this.enabled) drawBox({ ...box, y: box.y + 3 }, COLORS.ink, box.height, 0.3);
    drawBox(box, this.hovered ? COLORS.hover : resting, box.height, opacity);
    if (this.hovered && this.hoverTime < RIPPLE_TIME) this.drawRipple(this.hoverTime / RIPPLE_TIME);
    if (look.icon) drawSprite(look.icon, x, y, box.height / 52, look.angle, opacity);
    if (look.label) drawText(look.label, x, y, 24, COLORS.white);
    if (look.hint && !game.getScreen().touch)
      drawText(look.hint, x, box.y + box.height + 17, 14, COLORS.slate);
  }

  /**
   * A wave spreads from the pointer, and a ring from the edge. Nothing can be clipped, so the wave is
   * a circle that stretches into a pill once it is as tall as the button.
   * @param {number} progress from 0 to 1
   */
  drawRipple(progress) {
    const { x, y, width, height } = this.box;
    const spread = easeOut(progress);
    const centre = clamp(this.rippleX, x + height / 2, x + width - height / 2);
    const radius = spread * Math.max(centre - x, x + width - centre);
    const left = Math.max(x, centre - radius);
    const right = Math.min(x + width, centre + radius);
    const tall = Math.min(height, 2 * radius);
    const wave = { x: left, y: y + (height - tall) / 2, width: right - left, height: tall };
    drawBox(wave, COLORS.white, height, 0.55 * (1 - progress));

    const out = spread * RING_REACH;
    const ring = { x: x - out, y: y - out, width: width + 2 * out, height: height + 2 * out };
    drawBox(ring, COLORS.hover, ring.height, 1 - progress, 3);
  }
}

/**
 * A screen's main button, which Enter presses.
 * @type {(y: () => number, label: string, action: () => void, keys?: number[]) => Button}
 */
function mainButton(y, label, action, keys = [KEY_ENTER, KEY_SPACE]) {
  const place = () => ({ x: either(242, 14), y: y(), width: either(280, 232), height: 60 });
  return new Button(place, { label, color: COLORS.green, hint: "Enter" }, keys, action);
}

/**
 * The button beside it, which Escape presses.
 * @type {(y: () => number, label: string, action: () => void) => Button}
 */
function sideButton(y, label, action) {
  const place = () => ({ x: either(542, 256), y: y(), width: either(240, 210), height: 60 });
  return new Button(place, { label, hint: "Esc" }, [KEY_ESCAPE], action);
}

/** Where the title and the ranking have their buttons. */
const bottomRow = () => either(666, 766);
