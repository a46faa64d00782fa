// Fonts, which measure and print one line at a time.

/**
 * Its lengths are shares of the text's size.
 * @typedef {object} Font
 * @property {number} lineHeight
 * @property {(line: string) => number} widthOf
 * @property {(record: Float32Array, line: string, x: number, top: number, size: number, align: number) => void} print
 * The record holds the colour, and `align` is the share of the line that lies left of `x`.
 */

/** Of the built-in font. Every host and TTF uses these, so that layouts agree. */
const LINE_HEIGHT = 1.36;
const ASCENT = 1.07;

/** A pixel font's picture has 16 rows of 16 glyphs, each this wide and high, in the order of CP866. */
const GLYPH = 8;
const UPPER_CP866 =
  "АБВГДЕЖЗИЙКЛМНОПРСТУФХЦЧШЩЪЫЬЭЮЯабвгдежзийклмноп░▒▓│┤╡╢╖╕╣║╗╝╜╛┐" +
  "└┴┬├─┼╞╟╚╔╩╦╠═╬╧╨╤╥╙╘╒╓╫╪┘┌█▄▌▐▀рстуфхцчшщъыьэюяЁёЄєЇїЎў°∙·√№¤■\u00a0";
const SPACE_WIDTH = 4;

/** @type {Map<string, number>} */
const widths = new Map();

/** Asking the host is slow. @param {number} font @param {string} line */
function widthAtOne(font, line) {
  const key = `${font} ${line}`;
  let width = widths.get(key);
  if (width === undefined) {
    if (line.length > MOST_CHARACTERS) throw fatal(say("tooMuchText", MOST_CHARACTERS));
    if (widths.size > 2000) widths.clear();
    width = host.measure(font, 100, line) / 100;
    widths.set(key, width);
  }
  return width;
}

/** @param {number} id @returns {Font} */
function outlineFont(id) {
  return {
    lineHeight: LINE_HEIGHT,
    widthOf: (line) => widthAtOne(id, line),
    print(record, line, x, top, size, align) {
      record[0] = TEXT;
      record[1] = x;
      record[2] = top + ASCENT * size;
      record[3] = addText(line);
      record[4] = id;
      record[5] = size;
      record[6] = align;
      draw(record);
    },
  };
}

const builtInFont = outlineFont(0);

/** @param {string} sign @returns {number} */
function glyphNumber(sign) {
  if (sign < "\x80") return sign.charCodeAt(0);
  return UPPER_CP866.includes(sign) ? 128 + UPPER_CP866.indexOf(sign) : glyphNumber("?");
}

/**
 * @param {number} id
 * @param {Uint8ClampedArray | null} pixels with these, each glyph is as narrow as its ink
 * @returns {Font}
 */
function pixelFont(id, pixels) {
  const sides = Array.from({ length: GLYPH }, (_, at) => at);
  const glyphs = Array.from({ length: 256 }, (_, number) => {
    const [x, y] = [(number % 16) * GLYPH, (number >> 4) * GLYPH];
    if (!pixels) return { x, y, advance: GLYPH, width: GLYPH };
    const inked = sides.filter((left) =>
      sides.some((top) => pixels[4 * ((y + top) * 16 * GLYPH + x + left) + 3]),
    );
    const first = inked[0] ?? 0;
    const width = (inked.at(-1) ?? 0) - first + 1;
    return { x: x + first, y, advance: number === 32 ? SPACE_WIDTH : width + 1, width };
  });
  const glyphsOf = (/** @type {string} */ line) => Array.from(line, (sign) => glyphs[glyphNumber(sign)]);
  const widthOf = (/** @type {string} */ line) =>
    glyphsOf(line).reduce((sum, { advance }) => sum + advance, 0) / GLYPH;
  return {
    lineHeight: (GLYPH + 2) / GLYPH,
    widthOf,
    print(record, line, left, top, size, align) {
      const scale = size / GLYPH;
      if (align) left -= align * size * widthOf(line);
      for (const { x, y, width, advance } of glyphsOf(line)) {
        record.set([IMAGE, id, x, y, width, GLYPH, scale, 0, 0, scale, left, top, 0]);
        draw(record);
        left += advance * scale;
      }
    },
  };
}

/** @param {Refused} refused @param {string} path */
function standInFont(refused, path) {
  if (refused.problem === "oversized") granted(refused, path);
  if (path !== "fonts/") host.log("hint", say("noFont", path));
  return builtInFont;
}

const loadFont = loader("fonts", host.font, (font, path) =>
  "problem" in font ? standInFont(font, path) : outlineFont(font.id),
);

const loadPixelFont = loader("fonts", host.image, (picture, path, key) => {
  if (!("problem" in picture)) {
    return {
      narrow: pixelFont(picture.id, new Uint8ClampedArray(host.pixels(key))),
      even: pixelFont(picture.id, null),
    };
  }
  const font = standInFont(picture, path);
  return { narrow: font, even: font };
});

/** Scripts name system fonts by their whole paths too. @param {unknown} path */
function fontName(path) {
  return asText(path)
    .replace(/^.*[\\/]/, "")
    .replace(/^\.+$/, "");
}
