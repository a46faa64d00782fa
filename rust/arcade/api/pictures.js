// Pictures: loading them, and making new ones from their pixels.

/** A part of a picture: its id, then x, y, width and height. @typedef {number[]} Cell */

/** What a missing file gives. @type {Cell} */
const BLANK = [-1, 0, 0, 0, 0];

/** By id. @type {Map<number, {width: number, height: number, pixels: () => Uint8ClampedArray}>} */
const pictures = new Map();

/** @param {ReturnType<Host["image"]>} answer @param {string} path @param {() => Uint8ClampedArray} pixels */
function keepPicture(answer, path, pixels) {
  const { id, width, height } = granted(answer, path);
  pictures.set(id, { width, height, pixels });
  return [id, 0, 0, width, height];
}

const loadCell = loader("sprites", host.image, (answer, path, key) => {
  if (!isMissing(answer)) return keepPicture(answer, path, () => new Uint8ClampedArray(host.pixels(key)));
  hint(say("noPicture", path));
  return BLANK;
});

/** @type {GameStudy.Converter} */
function toGrey({ r, g, b, a }) {
  const grey = (r + g + b) / 3;
  return { r: grey, g: grey, b: grey, a };
}

/** @param {unknown} given @returns {GameStudy.Converter} */
function findConverter(given) {
  if (given === "sys_gray") return toGrey;
  const found = typeof given === "string" ? evaluate(given) : given;
  if (typeof found !== "function") throw new TypeError(say("notFunction", String(given)));
  return found;
}

/** Returns the id of a converted copy. @param {number} id @param {GameStudy.Converter} convert */
function convertPicture(id, convert) {
  const picture = pictures.get(id);
  if (!picture) return id;
  const bytes = new Uint8ClampedArray(picture.pixels());
  for (let at = 0; at < bytes.length; at += 4) {
    const pixel = convert({ r: bytes[at], g: bytes[at + 1], b: bytes[at + 2], a: bytes[at + 3] });
    bytes[at] = pixel.r;
    bytes[at + 1] = pixel.g;
    bytes[at + 2] = pixel.b;
    bytes[at + 3] = pixel.a;
  }
  return keepPicture(host.makeImage(picture.width, bytes.buffer), "convertPixels", () => bytes)[0];
}

/** The same cells, of converted copies of their pictures. @param {Cell[]} cells @param {unknown} converter */
function convertCells(cells, converter) {
  const convert = findConverter(converter);
  /** @type {Map<number, number>} */
  const copies = new Map();
  return cells.map(([id, ...part]) => {
    const copy = copies.get(id) ?? convertPicture(id, convert);
    copies.set(id, copy);
    return [copy, ...part];
  });
}
