// Key codes are Qt's, as in the original engine.

/** @type {Record<string, number>} */
const KEYS = {
  ESCAPE: 0x01000000,
  TAB: 0x01000001,
  BACKSPACE: 0x01000003,
  ENTER: 0x01000005,
  LEFT: 0x01000012,
  UP: 0x01000013,
  RIGHT: 0x01000014,
  DOWN: 0x01000015,
  SHIFT: 0x01000020,
  CONTROL: 0x01000021,
  ALT: 0x01000023,
  SPACE: 0x20,
  PLUS: 0x2b,
  MINUS: 0x2d,
};
for (let number = 1; number <= 12; number++) KEYS[`F${number}`] = 0x0100002f + number;
for (const sign of "0123456789ABCDEFGHIJKLMNOPQRSTUVWXYZ") KEYS[sign] = sign.charCodeAt(0);

/** Keys that have no constant, which a script may name by number. @type {Record<string, number>} */
const UNNAMED_KEYS = {
  INSERT: 0x01000006,
  DELETE: 0x01000007,
  HOME: 0x01000010,
  END: 0x01000011,
  PAGEUP: 0x01000016,
  PAGEDOWN: 0x01000017,
};
const RETURN = 0x01000004;

/** Every code that a key answers to. @param {string} key @param {string} char */
function keyCodes(key, char) {
  if (key === "ENTER") return [KEYS.ENTER, RETURN];
  const typed = char.toUpperCase().codePointAt(0);
  // A Latin layout moves letters about. Any other leaves each key its place, so WASD works in Russian.
  const placed = /^[a-z]$/i.test(char) ? undefined : (KEYS[key] ?? UNNAMED_KEYS[key]);
  return [placed, typed].filter((code) => code !== undefined);
}
