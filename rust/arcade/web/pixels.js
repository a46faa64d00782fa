// Reads and makes pictures pixel by pixel, since a canvas can't tint what it draws.

const MOST_TINTED_PIXELS = 16 << 20;

/** Tinted copies, by the picture's id and the colour. @type {Map<string, HTMLCanvasElement>} */
const tinted = new Map();
let tintedPixels = 0;

/** @param {number} width @param {number} height @param {boolean} willReadFrequently */
function newSheet(width, height, willReadFrequently) {
  const sheet = Object.assign(document.createElement("canvas"), { width, height });
  return /** @type {CanvasRenderingContext2D} */ (sheet.getContext("2d", { willReadFrequently }));
}

/** @param {number} id */
function pixelsOf(id) {
  const image = assets.images[id];
  const sheet = newSheet(image.width, image.height, true);
  sheet.drawImage(image, 0, 0);
  return sheet.getImageData(0, 0, image.width, image.height);
}

/** @param {ImageData} pixels */
function pictureOf(pixels) {
  const sheet = newSheet(pixels.width, pixels.height, false);
  sheet.putImageData(pixels, 0, 0);
  return sheet.canvas;
}

/** @type {Host["makeImage"]} */
function makeImage(width, bytes) {
  const image = pictureOf(new ImageData(new Uint8ClampedArray(bytes), width));
  return { id: assets.images.push(image) - 1, width, height: image.height };
}

/** What one script has made is of no use to the next. */
function forgetMadeImages() {
  assets.images = assets.images.filter((image) => image instanceof ImageBitmap);
  forgetTints();
}

function forgetTints() {
  tinted.clear();
  tintedPixels = 0;
}

/** @param {number} id @param {Float32Array} colour red, green and blue, from 0 to 1 */
function tintedImage(id, colour) {
  if (colour.every((part) => part >= 1)) return assets.images[id];
  const key = `${id} ${colour}`;
  let image = tinted.get(key);
  if (!image) {
    const pixels = pixelsOf(id);
    colour.forEach((part, first) => {
      for (let at = first; at < pixels.data.length && part < 1; at += 4) pixels.data[at] *= part;
    });
    if (tintedPixels > MOST_TINTED_PIXELS || tinted.size > 1000) forgetTints();
    tinted.set(key, (image = pictureOf(pixels)));
    tintedPixels += image.width * image.height;
  }
  return image;
}
