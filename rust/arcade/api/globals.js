// The objects that a script finds ready.

/** @type {{script: string, argument?: string} | null} */
let nextScript = null;

/** @type {GameStudy.Game} */
const gameObject = {
  loadSprite: (file) => new Sprite(loadCell(file)),
  loadAnimationFromFiles: (files, fps) =>
    new Flipbook(
      Array.from(files, (file) => loadCell(file)),
      fps,
    ),
  loadAnimation: (file, width, height, frames, fps) =>
    new Flipbook(cutSheet(file, width, height, frames), fps),
  loadText: (font, text, size) => new Label(font, text, size),
  loadSound: (file) => new Sound(file),
  createLine: (r, g, b) => new Line(r, g, b),
  createRect: (r, g, b) => new Rect(r, g, b),
  isKeyDown: (key) => input.struck.has(Number(key)),
  isLeftButtonClicked: () => takeClick("left"),
  isRightButtonClicked: () => takeClick("right"),
  getMousePos: () => ({ ...input.mouse }),
  setGameTitle: (title) => void (display.title = asText(asText(title).slice(0, 200))),
  getTotalTime: () => clock.now - clock.zero,
  resetTotalTime: () => void (clock.zero = clock.now),
  getFPS,
  setBackgroundColor: (r, g, b) => void (display.background = colour(r, g, b)),
  goToScript(name, argument) {
    const script = asText(name).replace(/(\.js)?$/i, ".js");
    nextScript = { script, argument: JSON.stringify(argument) };
  },
  isKeyHeld,
  isKeyPressed: (key) => input.pressed.has(Number(key)),
  getTouches: () => Array.from(input.touches.values(), ({ id, x, y, began }) => ({ id, x, y, began })),
  getScreen,
  startTextInput,
  getTextInput: () => input.text,
  stopTextInput: () => void (input.typing = false),
};

/** @type {GameStudy.System} */
const systemObject = {
  writeMessage: (message) => host.log("message", asText(String(message))),
  showCursor: (show) => void (display.cursor = Boolean(show)),
  saveObject,
  loadObject,
  setTimeout: (code, milliseconds) => addTimer(code, milliseconds, false),
  setInterval: (code, milliseconds) => addTimer(code, milliseconds, true),
  clearTimer: (timer) => void timers.delete(Number(timer)),
  getLanguage: () => start.language,
  reportScore,
  getRecord,
  submitScore,
  getScores: (order) => /** @type {any} */ (rank(keptEntries(order), order)),
};

/** Learners reach for `console.log`. @param {...unknown} values */
function logValues(...values) {
  const show = (/** @type {any} */ value) => {
    try {
      return Array.isArray(value) || value?.constructor === Object ? JSON.stringify(value) : String(value);
    } catch {
      return String(value);
    }
  };
  host.log("message", asText(values.map(show).join(" ")));
}

function scriptGlobals() {
  const keys = Object.entries(KEYS).map(([name, code]) => [`KEY_${name}`, code]);
  const logger = { log: logValues, info: logValues, warn: logValues, error: logValues };
  return { game: gameObject, system: systemObject, console: logger, ...Object.fromEntries(keys) };
}
