// Turns the arrow keys, or a finger, into a stick: a push from -1 to 1 along each axis.

/** On a touch screen the plane flies this far ahead of the finger, which would otherwise hide it. */
const FINGER_LEAD = 90;

class Controls {
  /** @type {number | null} */
  fingerId = null;

  /**
   * @param {Point} plane
   * @param {number} dt
   * @returns {Point}
   */
  stick(plane, dt) {
    const finger = this.finger();
    const x = Number(game.isKeyHeld(KEY_RIGHT)) - Number(game.isKeyHeld(KEY_LEFT));
    const y = Number(game.isKeyHeld(KEY_DOWN)) - Number(game.isKeyHeld(KEY_UP));
    if (x !== 0 || y !== 0 || !finger || dt === 0) return { x, y };

    // A finger gets the same top speed as the keys, so that their scores compare.
    const lead = game.getScreen().touch ? FINGER_LEAD : 0;
    const target = toSky(finger);
    const stride = PLANE_SPEED * dt;
    return {
      x: clamp((target.x + lead - plane.x) / stride, -1, 1),
      y: clamp((target.y - plane.y) / stride, -1, 1),
    };
  }

  /** The steering finger is one that came down on the sky: pressing a button must not move the plane. */
  finger() {
    const touches = game.getTouches();
    const finger =
      touches.find((touch) => touch.id === this.fingerId && !touch.began) ??
      touches.find((touch) => touch.began && touch.y > TOOLBAR_HEIGHT);
    this.fingerId = finger?.id ?? null;
    return finger;
  }
}
