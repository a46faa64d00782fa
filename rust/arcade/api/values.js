// Scripts pass numbers as text, and text of any kind. These make a value safe for a host.

/** @param {unknown} value @param {number} least @param {number} most */
function within(value, least, most) {
  // Most calls come here, and three calls of the library would cost more than the drawing.
  if (typeof value === "number" && value >= least && value <= most) return value;
  return Math.min(Math.max(Number(value) || 0, least), most);
}

/** @param {unknown} r @param {unknown} g @param {unknown} b */
function colour(r, g, b) {
  return [within(r, 0, 255), within(g, 0, 255), within(b, 0, 255)];
}

/** Half of a surrogate pair, as a cut through an emoji leaves, has no UTF-8. @param {unknown} value */
function asText(value) {
  const text = value === undefined ? "" : String(value);
  return /[\ud800-\udfff]/.test(text) ? text.replace(/[\ud800-\udfff]/gu, "\ufffd") : text;
}

/** Mulberry32. @param {number} seed */
function seededRandom(seed) {
  return () => {
    seed = (seed + 0x6d2b79f5) | 0;
    let mixed = Math.imul(seed ^ (seed >>> 15), seed | 1);
    mixed ^= mixed + Math.imul(mixed ^ (mixed >>> 7), mixed | 61);
    return ((mixed ^ (mixed >>> 14)) >>> 0) / 2 ** 32;
  };
}
