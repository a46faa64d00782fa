// Texts. Their state is private, since scripts hang fields of their own on them.

const ALIGNMENTS = ["left", "center", "right"];

/** @implements {GameStudy.Text} */
class Label extends Paint {
  #record;
  #font;
  #text = "";
  #lines = [""];
  #size = 0;
  #x = 0;
  #y = 0;
  /** The shares that lie left of `x`: of each line by itself, or of all of them as a block. */
  #lineAlign = 0;
  #blockAlign = 0;

  /** @param {() => Font} font @param {unknown} text @param {number} size */
  constructor(font, text, size) {
    const record = newRecord(TEXT);
    super(record);
    this.#record = record;
    this.#font = font;
    this.setText(text);
    this.setSize(size);
  }

  /** @param {number} x @param {number} y */
  setXY(x, y) {
    this.#x = +x;
    this.#y = +y;
  }

  /** @param {number} x @param {number} y */
  printTo(x, y) {
    this.setXY(x, y);
    this.print();
  }

  print() {
    const font = this.#font();
    const x = this.#blockAlign ? this.#x - this.#blockAlign * this.getWidth() : this.#x;
    let top = this.#y;
    for (const line of this.#lines) {
      font.print(this.#record, line, x, top, this.#size, this.#lineAlign);
      top += font.lineHeight * this.#size;
    }
  }

  /** @param {unknown} text */
  setText(text) {
    if (text === this.#text) return;
    this.#text = asText(text);
    this.#lines = this.#text
      .replaceAll("\r", "")
      .replaceAll("\t", "    ")
      .replaceAll("\\n", "\n")
      .split("\n");
  }

  /** @param {number} size */
  setSize(size) {
    this.#size = within(size, 0, 2000);
  }

  /** @param {string} align */
  setAlign(align) {
    this.#lineAlign = Math.max(ALIGNMENTS.indexOf(align), 0) / 2;
    this.#blockAlign = 0;
  }

  setAlignCenter() {
    this.#lineAlign = 0;
    this.#blockAlign = 0.5;
  }

  getWidth() {
    const font = this.#font();
    return this.#lines.reduce((widest, line) => Math.max(widest, font.widthOf(line) * this.#size), 0);
  }

  getTextWidth() {
    return Math.round(this.getWidth());
  }

  /** @param {number} x @param {number} y */
  isPointIn(x, y) {
    const width = this.getWidth();
    const right = x - this.#x + (this.#lineAlign + this.#blockAlign) * width;
    const down = y - this.#y;
    return (
      right > 0 &&
      right < width &&
      down > 0 &&
      down < this.#lines.length * this.#font().lineHeight * this.#size
    );
  }
}

/** @implements {GameStudy.PixelText} */
class PixelLabel extends Label {
  #isEven = false;

  /** @param {unknown} file @param {unknown} text */
  constructor(file, text, scale = 1) {
    const { narrow, even } = loadPixelFont(fontName(file));
    super(() => (this.#isEven ? even : narrow), text, GLYPH * scale);
  }

  /** @param {number} scale */
  setScale(scale) {
    this.setSize(GLYPH * scale);
  }

  /** @param {boolean} even */
  setMonoWidth(even) {
    this.#isEven = even;
  }
}

/** @param {unknown} file @param {unknown} text @param {number} size */
function loadText(file, text, size) {
  const font = loadFont(fontName(file));
  return new Label(() => font, text, size);
}
