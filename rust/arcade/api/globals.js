// The objects that a script finds ready.

/** @type {{script: string, argument?: string} | null} */
let nextScript = null;

/** @param {unknown} name */
function scriptFile(name) {
  return asText(name).replace(/(\.js)?$/i, ".js");
}

/** @param {string} call @param {unknown} file @returns {never} */
function refusePcx(call, file) {
  throw new Error(say("noPcx", `${call}PCX8bit`, file, call));
}

/** @type {GameStudy.Game} */
const gameObject = {
  loadSprite: (file) => new Sprite([loadCell(file)]),
  loadAnimationFromFiles: (files, fps) =>
    new Flipbook(
      Array.from(files, (file) => loadCell(file)),
      fps,
    ),
  loadAnimation(file, /** @type {number[]} */ ...numbers) {
    if (numbers.length < 4) return new Flipbook(cutStrip(file, numbers[0]), numbers[1]);
    const [width, height, frames, fps] = numbers;
    return new Flipbook(cutSheet(file, width, height, frames), fps);
  },
  loadSpritePCX8bit: (file) => refusePcx("loadSprite", file),
  loadAnimationPCX8bit: (file) => refusePcx("loadAnimation", file),
  loadText,
  loadPixelText: (font, text, scale) => new PixelLabel(font, text, scale),
  loadSound: (file) => new Sound(file),
  createLine: (r, g, b) => new Line(r, g, b),
  createRect: (r, g, b, alpha) => new Rect(r, g, b, alpha),
  createTranspRect,
  soundsPauseOrResume,
  isKeyDown,
  isOneOfKeysDown: (keys) => Array.isArray(keys) && keys.map(isKeyDown).includes(true),
  getKeyDown: () => [...input.struck][0] ?? -1,
  isLeftButtonClicked: () => takeClick("left"),
  isRightButtonClicked: () => takeClick("right"),
  getMousePos: () => mousePos,
  setGameTitle: (title) => void (display.title = asText(asText(title).slice(0, 200))),
  getTotalTime: () => clock.now - clock.zero,
  resetTotalTime: () => void (clock.zero = clock.now),
  getFPS,
  setBackgroundColor: (r, g, b) => void (display.background = colour(r, g, b)),
  goToScript(name, argument) {
    nextScript = { script: scriptFile(name), argument: JSON.stringify(argument) };
  },
  isKeyHeld,
  isKeyPressed: (key) => input.pressed.has(watchedCode(key)),
  getTouches: () => Array.from(input.touches.values(), ({ id, x, y, began }) => ({ id, x, y, began })),
  getScreen,
  startTextInput,
  getTextInput,
  getTextCaret,
  stopTextInput: () => void (typing.isOn = false),
};

/** @type {GameStudy.System} */
const systemObject = {
  writeMessage: (message) => host.log("message", asText(String(message))),
  showCursor: (show) => void (display.cursor = Boolean(show)),
  writePair,
  saveObject: (file, value) => saveObject(file, value, ""),
  loadObject: (file) => loadObject(file, ""),
  saveObjectToAppData: (file, value) => saveObject(file, value, APP_DATA),
  loadObjectFromAppData: (file) => loadObject(file, APP_DATA),
  ...choiceCalls,
  setTimeout: (code, milliseconds) => addTimer(code, milliseconds, false),
  setInterval: (code, milliseconds) => addTimer(code, milliseconds, true),
  clearTimer: (timer) => void timers.delete(Number(timer)),
  getLanguage: () => start.language,
  reportScore,
  getRecord,
  submitScore,
  getScores: (order) => /** @type {any} */ (rank(keptEntries(order), order)),
};

function scriptGlobals() {
  const keys = Object.entries(KEYS).map(([name, code]) => [`KEY_${name}`, code]);
  const logger = { log: logValues, info: logValues, warn: logValues, error: logValues };
  return { game: gameObject, system: systemObject, console: logger, ...Object.fromEntries(keys) };
}
