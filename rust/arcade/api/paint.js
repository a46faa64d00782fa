// Lines and rectangles. Their state is private, since scripts hang fields of their own on them.

class Paint {
  #record;

  /** @param {Float32Array} record */
  constructor(record) {
    this.#record = record;
  }

  /** @param {number} r @param {number} g @param {number} b */
  setColor(r, g, b) {
    paintRecord(this.#record, r, g, b);
  }

  /** @param {number} alpha */
  setAlpha(alpha) {
    this.#record[ALPHA] = alpha / 255;
  }
}

/** @implements {GameStudy.Line} */
class Line extends Paint {
  #record;

  /** @param {number} r @param {number} g @param {number} b */
  constructor(r, g, b) {
    const record = newRecord(LINE);
    super(record);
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
  #border = newRecord(BOX);
  #borderWidth = 0;

  /** @param {number} r @param {number} g @param {number} b @param {number} [alpha] */
  constructor(r, g, b, alpha) {
    const record = newRecord(BOX);
    super(record);
    this.#record = record;
    this.setFillColor(r, g, b, alpha);
    this.setBorderColor(r, g, b, alpha);
  }

  #drawBorder() {
    const [, x, y, width, height, radius] = this.#record;
    const out = Math.max(this.#borderWidth, 0);
    const rim = Math.abs(this.#borderWidth);
    this.#border.set([x - out, y - out, width + 2 * out, height + 2 * out, radius && radius + out, rim], 1);
    draw(this.#border);
  }

  /** @param {number} x @param {number} y @param {number} width @param {number} height */
  drawTo(x, y, width, height) {
    const record = this.#record;
    record[1] = width < 0 ? +x + +width : x;
    record[2] = height < 0 ? +y + +height : y;
    record[3] = width < 0 ? -width : width;
    record[4] = height < 0 ? -height : height;
    draw(record);
    if (this.#borderWidth !== 0) this.#drawBorder();
  }

  /** @param {number} r @param {number} g @param {number} b */
  setFillColor(r, g, b, alpha = 255) {
    this.setColor(r, g, b);
    this.setAlpha(alpha);
  }

  /** @param {number} r @param {number} g @param {number} b */
  setBorderColor(r, g, b, alpha = 255) {
    paintRecord(this.#border, r, g, b);
    this.#border[ALPHA] = alpha / 255;
  }

  /** @param {number} width */
  setLineWidth(width) {
    this.#borderWidth = within(width, -1e6, 1e6);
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

/** @param {number} r @param {number} g @param {number} b */
function createTranspRect(r, g, b) {
  const rect = new Rect(r, g, b);
  rect.setAlpha(0);
  rect.setLineWidth(1);
  return rect;
}
