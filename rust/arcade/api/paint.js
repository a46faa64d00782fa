// Texts, lines and rectangles. Their state is private, since scripts hang fields of their own on them.

/** Of the built-in font, in ems. Every host and font uses these, so that layouts agree. */
const LINE_HEIGHT = 1.36;
const ASCENT = 1.07;
const ALIGNMENTS = ["left", "center", "right"];

/** Where a record keeps its colour, with the alpha last. */
const RED = 9;
const ALPHA = 12;

const loadFont = loader("fonts", (key, path) => {
  const font = host.font(key);
  if (!("problem" in font) || font.problem === "oversized") return granted(font, path).id;
  if (key !== "fonts") host.log("hint", say("noFont", path));
  return 0;
});

class Paint {
  #record;

  /** @param {Float32Array} record @param {number} kind */
  constructor(record, kind) {
    this.#record = record;
    record[0] = kind;
    record.fill(1, RED);
  }

  // A host keeps colours and alpha within bounds.
  /** @param {number} r @param {number} g @param {number} b */
  setColor(r, g, b) {
    const record = this.#record;
    record[RED] = r / 255 || 0;
    record[RED + 1] = g / 255 || 0;
    record[RED + 2] = b / 255 || 0;
  }

  /** @param {number} alpha */
  setAlpha(alpha) {
    this.#record[ALPHA] = alpha / 255;
  }
}

/** @implements {GameStudy.Text} */
class Label extends Paint {
  #record;
  #text = "";
  #lines = [""];

  /** @param {unknown} font @param {unknown} text @param {number} size */
  constructor(font, text, size) {
    const record = new Float32Array(RECORD);
    super(record, TEXT);
    this.#record = record;
    // Scripts name system fonts by their whole paths too.
    record[4] = loadFont(
      asText(font)
        .replace(/^.*[\\/]/, "")
        .replace(/^\.+$/, ""),
    );
    this.setText(text);
    this.setSize(size);
  }

  /** @param {number} x @param {number} y */
  printTo(x, y) {
    const record = this.#record;
    const size = record[5];
    let baseline = +y + ASCENT * size;
    record[1] = x;
    for (const line of this.#lines) {
      record[2] = baseline;
      record[3] = addText(line);
      draw(record);
      baseline += LINE_HEIGHT * size;
    }
  }

  /** @param {unknown} text */
  setText(text) {
    if (text === this.#text) return;
    this.#text = asText(text);
    this.#lines = this.#text.replaceAll("\r", "").replaceAll("\t", "    ").split("\n");
  }

  /** @param {number} size */
  setSize(size) {
    this.#record[5] = within(size, 0, 2000);
  }

  /** @param {string} align */
  setAlign(align) {
    this.#record[6] = Math.max(ALIGNMENTS.indexOf(align), 0) / 2;
  }

  getWidth() {
    const record = this.#record;
    return this.#lines.reduce((widest, line) => Math.max(widest, widthAtOne(record[4], line) * record[5]), 0);
  }
}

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

/** @implements {GameStudy.Line} */
class Line extends Paint {
  #record;

  /** @param {number} r @param {number} g @param {number} b */
  constructor(r, g, b) {
    const record = new Float32Array(RECORD);
    super(record, LINE);
    this.#record = record;
    this.setColor(r, g, b);
    this.setWidth(1);
  }

  /** @param {number} x1 @param {number} y1 @param {number} x2 @param {number} y2 */
  drawTo(x1, y1, x2, y2) {
    const record = this.#record;
    record[1] = x1;
    record[2] = y1;
    record[3] = x2;
    record[4] = y2;
    draw(record);
  }

  /** @param {number} width */
  setWidth(width) {
    this.#record[5] = width;
  }
}

/** @implements {GameStudy.Rect} */
class Rect extends Paint {
  #record;

  /** @param {number} r @param {number} g @param {number} b */
  constructor(r, g, b) {
    const record = new Float32Array(RECORD);
    super(record, BOX);
    this.#record = record;
    this.setColor(r, g, b);
  }

  /** @param {number} x @param {number} y @param {number} width @param {number} height */
  drawTo(x, y, width, height) {
    const record = this.#record;
    record[1] = width < 0 ? +x + +width : x;
    record[2] = height < 0 ? +y + +height : y;
    record[3] = width < 0 ? -width : width;
    record[4] = height < 0 ? -height : height;
    draw(record);
  }

  /** @param {number} radius */
  setRadius(radius) {
    this.#record[5] = within(radius, 0, 1e6);
  }

  /** @param {number} width */
  setOutline(width) {
    this.#record[6] = within(width, 0, 1e6);
  }
}
