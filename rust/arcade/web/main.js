// The browser's host: starts the cartridge and gives it a tick for each frame.

const SCORE_WAIT = 5000;
const WORDS = {
  ru: {
    ended: "Игра завершена. Обновите страницу, чтобы начать заново.",
    failed: "Игра остановлена из-за ошибки:",
    unsaved: "Браузер не сохраняет данные игры. Они пропадут, когда вы закроете страницу.",
  },
  en: {
    ended: "The game has ended. Reload the page to start again.",
    failed: "An error stopped the game:",
    unsaved: "The browser is not saving this game's data. It will be gone when you close the page.",
  },
};

/** @type {Language} */
const language = new URLSearchParams(location.search).get("lang") === "en" ? "en" : "ru";
const scoreUrl = document.querySelector("meta[name=score-url]")?.getAttribute("content") ?? "";
const notice = /** @type {HTMLElement} */ (document.getElementById("notice"));

/** @type {Host} */
const browserHost = {
  read: (key) => findAsset("text", key),
  image: (key) => findAsset("image", key),
  pixels: (key) => pixelsOf(findAsset("image", key).id).data.buffer,
  makeImage,
  sound: (key) => findAsset("sound", key),
  font: (key) => findAsset("font", key),
  measure(font, size, line) {
    pen.font = cssFont(font, size);
    return pen.measureText(line).width;
  },
  load: loadSaved,
  store: storeSaved,
  isUnsaved: (name) => unsaved.has(name),
  log: (kind, text) => console[kind === "error" ? "error" : kind === "hint" ? "info" : "log"](text),
  run: runScript,
};

/** @param {string} form */
async function postScore(form) {
  let body = null;
  try {
    const headers = { "Content-Type": "application/x-www-form-urlencoded" };
    const reply = await fetch(scoreUrl, {
      method: "POST",
      headers,
      body: form,
      signal: AbortSignal.timeout(SCORE_WAIT),
    });
    if (reply.ok) body = await reply.text();
  } catch {
    // The API tells the player.
  }
  happenings.push({ type: "reply", body });
}

/** A page can't run a script in place of closing, so the browser asks its own question. @param {Event} event */
function askBeforeLeaving(event) {
  event.preventDefault();
}

/** Acts on a status, and tells whether the game goes on. @param {Status} current */
function obey(current) {
  playVoices(current.voices);
  followFullScreen(current.fullScreen);
  followTyping(current.stopped ? null : current.typing);
  if (current.title !== null && current.title !== document.title) document.title = current.title;
  if (current.post !== null) postScore(current.post);
  window.onbeforeunload = current.hasCloseHandler && !current.stopped ? askBeforeLeaving : null;
  if (!current.stopped) return true;
  canvas.style.cursor = "";
  const { error } = current.stopped;
  notice.textContent = error === null ? WORDS[language].ended : `${WORDS[language].failed}\n${error}`;
  notice.hidden = false;
  removeEventListener("keydown", onKey);
  return false;
}

/** @param {Carried | null} carried */
function play(carried) {
  const { settings } = CARTRIDGE;
  forgetMadeImages();
  const machine = bootGameStudy(browserHost, {
    settings,
    language,
    posts: scoreUrl !== "",
    seed: null,
    carried,
  });
  isWatched = machine.isWatched;
  /** @type {number | undefined} */
  let before;

  /** @param {number} now */
  function tick(now) {
    const seconds = before === undefined ? 1 / 60 : (now - before) / 1000;
    before = now;
    /** @type {Status} */
    const current = JSON.parse(machine.tick(seconds, JSON.stringify(happenings.splice(0))));
    if (!obey(current)) return;
    paint(machine.drawn(), current);
    if (current.next) play(current.next);
    else requestAnimationFrame(tick);
  }

  if (obey(JSON.parse(machine.begin(JSON.stringify(happenings.splice(0)))))) requestAnimationFrame(tick);
}

document.documentElement.lang = language;
document.title = CARTRIDGE.title[language];
preload().then(() => {
  notice.hidden = true;
  listen();
  play(null);
});
