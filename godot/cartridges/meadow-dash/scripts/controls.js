// Turns keys and fingers into an `Intent`, so the physics needn't know which were used.

/**
 * @typedef {object} Button
 * @property {number[]} keys
 * @property {number} x Its middle on the screen.
 * @property {number} y
 * @property {number} radius
 * @property {boolean} touched
 * @property {boolean} held By a key or a finger.
 * @property {boolean} pressed Newly, in this frame.
 */

/** @type {(keys: number[], radius: number) => Button} */
const createButton = (keys, radius) => ({
  keys,
  x: 0,
  y: 0,
  radius,
  touched: false,
  held: false,
  pressed: false,
});

const buttons = {
  left: createButton([KEY_LEFT, KEY_A], 42),
  right: createButton([KEY_RIGHT, KEY_D], 42),
  dash: createButton([KEY_SHIFT, KEY_X], 40),
  jump: createButton([KEY_UP, KEY_W, KEY_SPACE], 49),
};
const ALL_BUTTONS = Object.values(buttons);
/** Enter is also a gamepad's Start. */
const PAUSE_KEYS = [KEY_P, KEY_ESCAPE, KEY_ENTER];

/** Thumbs are not exact, so a touch this far outside a button still counts. */
const THUMB_SLACK = 30;

/** @type {Intent} */
const intent = { move: 0, jump: false, jumpHeld: false, dash: false };

/** @param {GameStudy.Screen} screen */
function placeButtons({ width, height, safe }) {
  const bottom = height - safe.bottom - (height > width ? 44 : 12);
  buttons.left.x = safe.left + 62;
  buttons.right.x = buttons.left.x + 102;
  buttons.jump.x = width - safe.right - 69;
  buttons.dash.x = buttons.jump.x - 108;
  for (const button of ALL_BUTTONS) button.y = bottom - button.radius;
}

/**
 * The nearest button within reach, so one finger never presses two.
 * @param {GameStudy.Point} point
 */
function buttonAt(point) {
  let nearest = null;
  let least = THUMB_SLACK;
  for (const button of ALL_BUTTONS) {
    const distance = Math.hypot(point.x - button.x, point.y - button.y) - button.radius;
    if (distance < least) {
      nearest = button;
      least = distance;
    }
  }
  return nearest;
}

/** @param {GameStudy.Touch[]} touches */
function readControls(touches) {
  for (const button of ALL_BUTTONS) {
    const wasTouched = button.touched;
    button.touched = button.pressed = false;
    for (const touch of touches) {
      if (buttonAt(touch) !== button) continue;
      button.touched = true;
      // A thumb that slides over from the next button presses this one too.
      button.pressed ||= touch.began || !wasTouched;
    }
    button.held = button.touched;
    for (const key of button.keys) {
      button.held ||= game.isKeyHeld(key);
      button.pressed ||= game.isKeyPressed(key);
    }
  }
  intent.move = Number(buttons.right.held) - Number(buttons.left.held);
  intent.jumpHeld = buttons.jump.held;
  // On a fast screen some frames have no step, so a press waits for the step that will use it.
  intent.jump ||= buttons.jump.pressed;
  intent.dash ||= buttons.dash.pressed;
}

function forgetPresses() {
  intent.jump = intent.dash = false;
}
