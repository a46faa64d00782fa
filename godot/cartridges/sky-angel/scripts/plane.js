// How the plane moves.

/** Along each axis by itself, so that flying sideways never slows a dodge. */
const PLANE_SPEED = 380;

/** Where its centre may be for all of it to show, clear of the toolbar and the fuel gauge. */
const FIELD = { left: 136, right: WIDTH - 64, top: TOOLBAR_HEIGHT + 46, bottom: HEIGHT - 34 };

/** Only the fuselage can hit a bird: the tail fin, the wheel and the halo can't. */
const PLANE_BODY = { x: 46, y: 15 };

class Plane {
  x = 240;
  y = 400;
  /** The nose follows the steering a little late. It is only for show. */
  tilt = 0;

  /**
   * @param {Point} stick from -1 to 1 along each axis
   * @param {number} dt
   */
  move(stick, dt) {
    this.x = clamp(this.x + stick.x * PLANE_SPEED * dt, FIELD.left, FIELD.right);
    this.y = clamp(this.y + stick.y * PLANE_SPEED * dt, FIELD.top, FIELD.bottom);
    this.tilt = mix(this.tilt, stick.y * 0.2, Math.min(1, 10 * dt));
  }
}
