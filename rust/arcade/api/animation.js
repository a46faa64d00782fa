// Animations. The frame follows from the clock, so one that a script has dropped costs nothing.

/** @implements {GameStudy.Animation} */
class Flipbook extends Sprite {
  #count;
  #fps;
  /** Frames gone by at the time `#since`. */
  #passed = 0;
  #since = 0;
  #playing = false;
  #once = false;

  /** @param {Cell[]} cells @param {number} fps */
  constructor(cells, fps) {
    if (cells.length === 0) throw new Error(say("noFrames"));
    super(cells, () => Math.floor(this.#position() + SLACK) % cells.length);
    this.#count = cells.length;
    this.#fps = within(fps, 0, 1e6);
  }

  #position() {
    if (!this.#playing) return this.#passed;
    const position = this.#passed + (clock.now - this.#since) * this.#fps;
    if (!this.#once || position + SLACK < this.#count) return position;
    this.#playing = false;
    return (this.#passed = this.#count - 1);
  }

  /** @param {number} position */
  #goTo(position) {
    this.#passed = position % this.#count;
    this.#since = clock.now;
  }

  play() {
    this.#goTo(this.#position());
    this.#playing = true;
    this.#once = false;
  }

  playOnce() {
    this.#goTo(0);
    this.#playing = this.#once = true;
  }

  playOneTime() {
    this.playOnce();
  }

  stop() {
    this.#goTo(this.#position());
    this.#playing = false;
  }

  isPlayed() {
    this.#position();
    return this.#playing;
  }

  /** @param {number} frame */
  setFrame(frame) {
    this.#position();
    this.#goTo(Math.floor(within(frame, 0, this.#count - 1)));
  }
}

/**
 * Cuts a sheet from left to right, then down. Frames that it hasn't room for are left out.
 * @param {unknown} file @param {unknown} width @param {unknown} height @param {unknown} frames
 */
function cutSheet(file, width, height, frames) {
  const sheet = loadCell(file);
  if (sheet === BLANK) return Array.from({ length: within(frames, 1, 1000) }, () => BLANK);
  const [id, , , sheetWidth, sheetHeight] = sheet;
  const w = Math.floor(within(width, 1, sheetWidth));
  const h = Math.floor(within(height, 1, sheetHeight));
  const columns = Math.floor(sheetWidth / w);
  const length = within(frames, 0, columns * Math.floor(sheetHeight / h));
  return Array.from({ length }, (_, at) => [id, (at % columns) * w, Math.floor(at / columns) * h, w, h]);
}

/** Cuts a sheet that is one row of frames. @param {unknown} file @param {unknown} frames */
function cutStrip(file, frames) {
  const [, , , width, height] = loadCell(file);
  return cutSheet(file, width / Math.floor(Number(frames)), height, frames);
}
