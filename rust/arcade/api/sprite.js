// Sprites. Their state is private, since scripts hang fields of their own on them.

const ANGLE_UNIT = start.settings.angles === "degrees" ? Math.PI / 180 : 1;
let hintedAngles = start.carried?.hintedAngles ?? false;

/** Where a record of an image says whether it is smoothed. */
const SMOOTH = 12;

const border = new Line(255, 255, 255);

/** @implements {GameStudy.Sprite} */
class Sprite {
  // What every draw reads. The record is kept ready but for the place, so that a draw is one copy.
  #record = newRecord(IMAGE);
  #x = 0;
  #y = 0;
  #offsetX = 0;
  #offsetY = 0;
  #stale = true;
  #bordered = false;
  /** Which of the cells an animation shows now. @type {(() => number) | undefined} */
  #film;

  #cells;
  #cell;
  /** @type {GameStudy.Point | null} */
  #hotSpot = null;
  #scaleX = 1;
  #scaleY = 1;
  #cos = 1;
  #sin = 0;
  /** -1 if it is mirrored. */
  #mirrorX = 1;
  #mirrorY = 1;
  #round = false;
  /** @type {Map<string, unknown> | undefined} */
  #tags;

  /** @param {Cell[]} cells @param {() => number} [film] */
  constructor(cells, film) {
    this.#cells = cells;
    this.#cell = cells[0];
    this.#film = film;
    this.#record.set(this.#cell, 1);
    this.#record[SMOOTH] = 1;
  }

  #turnFilm() {
    const cell = this.#cells[this.#film?.() ?? 0];
    if (cell === this.#cell) return;
    this.#cell = cell;
    this.#record.set(cell, 1);
    this.#stale = true;
  }

  #transform() {
    const record = this.#record;
    const width = this.#cell[3];
    const height = this.#cell[4];
    const hotSpot = this.#hotSpot;
    const scaleX = this.#scaleX * this.#mirrorX;
    const scaleY = this.#scaleY * this.#mirrorY;
    const a = (record[6] = this.#cos * scaleX);
    const b = (record[7] = this.#sin * scaleX);
    const c = (record[8] = -this.#sin * scaleY);
    const d = (record[9] = this.#cos * scaleY);
    // Where the picture's first pixel lies, from the hot spot.
    const left = -(hotSpot ? hotSpot.x : width / 2);
    const top = -(hotSpot ? hotSpot.y : height / 2);
    this.#offsetX = a * left + c * top;
    this.#offsetY = b * left + d * top;
    this.#stale = false;
  }

  /** @returns {Shape} */
  #shape() {
    if (this.#film) this.#turnFilm();
    const width = this.#cell[3];
    const height = this.#cell[4];
    const right = this.#hotSpot ? (width / 2 - this.#hotSpot.x) * this.#scaleX * this.#mirrorX : 0;
    const down = this.#hotSpot ? (height / 2 - this.#hotSpot.y) * this.#scaleY * this.#mirrorY : 0;
    return {
      x: this.#x + right * this.#cos - down * this.#sin,
      y: this.#y + right * this.#sin + down * this.#cos,
      halfWidth: Math.abs(width * this.#scaleX) / 2,
      halfHeight: Math.abs(height * this.#scaleY) / 2,
      cos: this.#cos,
      sin: this.#sin,
      round: this.#round,
    };
  }

  #drawBorder() {
    const { x, y, halfWidth, halfHeight, cos, sin } = this.#shape();
    const corners = [-1, 1, 1, -1].map((side, index) => {
      const right = side * halfWidth;
      const down = index < 2 ? -halfHeight : halfHeight;
      return { x: x + right * cos - down * sin, y: y + right * sin + down * cos };
    });
    corners.forEach((from, index) => {
      const to = corners[(index + 1) % 4];
      border.drawTo(from.x, from.y, to.x, to.y);
    });
  }

  /** @param {number} x @param {number} y */
  renderTo(x, y) {
    if (this.#film) this.#turnFilm();
    if (this.#stale) this.#transform();
    const record = this.#record;
    record[10] = (this.#x = +x) + this.#offsetX;
    record[11] = (this.#y = +y) + this.#offsetY;
    draw(record);
    if (this.#bordered) this.#drawBorder();
  }

  render() {
    this.renderTo(this.#x, this.#y);
  }

  /** @param {number} x @param {number} y */
  setXY(x, y) {
    this.#x = +x;
    this.#y = +y;
  }

  /** @param {number} x */
  setX(x) {
    this.#x = +x;
  }

  /** @param {number} y */
  setY(y) {
    this.#y = +y;
  }

  getX() {
    return this.#x;
  }

  getY() {
    return this.#y;
  }

  /** @param {number} percent */
  setScale(percent) {
    this.#scaleX = this.#scaleY = percent / 100;
    this.#stale = true;
  }

  /** @param {number} percent */
  setScaleX(percent) {
    this.#scaleX = percent / 100;
    this.#stale = true;
  }

  /** @param {number} percent */
  setScaleY(percent) {
    this.#scaleY = percent / 100;
    this.#stale = true;
  }

  /** @param {number} angle */
  setAngle(angle) {
    const radians = angle * ANGLE_UNIT || 0;
    // The first whole number beyond 2π is 7.
    if (radians % 1 === 0 && !hintedAngles && Math.abs(radians) >= 7 && ANGLE_UNIT === 1) {
      hintedAngles = true;
      hint(say("degrees", radians));
    }
    this.#cos = Math.cos(radians);
    this.#sin = Math.sin(radians);
    this.#stale = true;
  }

  /** @param {number} alpha */
  setAlpha(alpha) {
    this.#record[ALPHA] = alpha / 255;
  }

  /** @param {number} r @param {number} g @param {number} b */
  setColor(r, g, b) {
    paintRecord(this.#record, r, g, b);
  }

  /** @param {boolean} smooth */
  setSmooth(smooth) {
    this.#record[SMOOTH] = smooth ? 1 : 0;
  }

  /** @param {unknown} converter */
  convertPixels(converter) {
    this.#cells = convertCells(this.#cells, converter);
    this.#turnFilm();
  }

  /** @param {number} x @param {number} y */
  setHotSpot(x, y) {
    this.#hotSpot = { x: +x, y: +y };
    this.#stale = true;
  }

  /** @param {boolean} mirror */
  mirrorHorz(mirror) {
    this.#mirrorX = mirror ? -1 : 1;
    this.#stale = true;
  }

  /** @param {boolean} mirror */
  mirrorVert(mirror) {
    this.#mirrorY = mirror ? -1 : 1;
    this.#stale = true;
  }

  /** @param {boolean} bordered */
  setBordered(bordered) {
    this.#bordered = bordered;
  }

  setContactModelBox() {
    this.#round = false;
  }

  setContactModelCircle() {
    this.#round = true;
  }

  /** @param {unknown} sprite */
  isContactWith(sprite) {
    if (!(sprite instanceof Sprite)) throw new TypeError(say("notSprite", String(sprite)));
    return overlap(this.#shape(), sprite.#shape());
  }

  /** @param {number} x @param {number} y */
  isPointIn(x, y) {
    return distanceTo(this.#shape(), +x, +y) === 0;
  }

  /** @param {string} name @param {unknown} value */
  setTag(name, value) {
    (this.#tags ??= new Map()).set(String(name), value);
  }

  /** @param {string} name */
  getTag(name) {
    return this.#tags?.get(String(name));
  }

  getWidth() {
    this.#turnFilm();
    return this.#cell[3];
  }

  getHeight() {
    this.#turnFilm();
    return this.#cell[4];
  }
}
