// Whether two shapes overlap. Shapes that only touch do not.

/**
 * A rectangle turned about its centre, or the circle that stands for it.
 * @typedef {object} Shape
 * @property {number} x
 * @property {number} y
 * @property {number} halfWidth
 * @property {number} halfHeight
 * @property {number} cos
 * @property {number} sin
 * @property {boolean} round
 */

/** (width + height) / 4. @param {Shape} shape */
function radiusOf(shape) {
  return (shape.halfWidth + shape.halfHeight) / 2;
}

/** How far a point lies outside a rectangle. @param {Shape} box @param {number} x @param {number} y */
function distanceTo(box, x, y) {
  const along = Math.abs((x - box.x) * box.cos + (y - box.y) * box.sin) - box.halfWidth;
  const across = Math.abs((y - box.y) * box.cos - (x - box.x) * box.sin) - box.halfHeight;
  return Math.hypot(Math.max(along, 0), Math.max(across, 0));
}

/** Whether `b` overlaps `a` along both of `a`'s axes. @param {Shape} a @param {Shape} b */
function overlapsOnAxesOf(a, b) {
  const cos = Math.abs(a.cos * b.cos + a.sin * b.sin);
  const sin = Math.abs(a.cos * b.sin - a.sin * b.cos);
  const x = b.x - a.x;
  const y = b.y - a.y;
  return (
    Math.abs(x * a.cos + y * a.sin) < a.halfWidth + b.halfWidth * cos + b.halfHeight * sin &&
    Math.abs(y * a.cos - x * a.sin) < a.halfHeight + b.halfWidth * sin + b.halfHeight * cos
  );
}

/** @param {Shape} a @param {Shape} b */
function overlap(a, b) {
  if (a.round && b.round) return Math.hypot(a.x - b.x, a.y - b.y) < radiusOf(a) + radiusOf(b);
  if (a.round) return distanceTo(b, a.x, a.y) < radiusOf(a);
  if (b.round) return distanceTo(a, b.x, b.y) < radiusOf(b);
  return overlapsOnAxesOf(a, b) && overlapsOnAxesOf(b, a);
}
