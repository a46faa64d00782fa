// The browser's host: starts the cartridge and gives it a tick for each frame.

const SCORE_WAIT = 5000;
const WORDS = {
  ru: {
    ended: "Игра завершена. Обновите страницу, чтобы начать заново.",
    failed: "Игра остановлена из-за ошибки:",
  },
  en: { ended: "The game has ended. Reload the page to start again.", failed: "An error stopped the game:" },
};

/** @type {Language} */
const language = new URLSearchParams(location.search).get("lang") === "en" ? "en" : "ru";
const scoreUrl = document.querySelector("meta[name=score-url]")?.getAttribute("content") ?? "";
const notice = /** @type {HTMLElement} */ (document.getElementById("notice"));

/** What was stored in this visit, for a browser that refuses storage. @type {Map<string, string>} */
const remembered = new Map();

/** @type {Host} */
const browserHost = {
  read: (key) => findAsset("text", key),
  image: (key) => findAsset("image", key),
  sound: (key) => findAsset("sound", key),
  font: (key) => findAsset("font", key),
  measure(font, size, line) {
    pen.font = cssFont(font, size);
    return pen.measureText(line).width;
  },
  load(name) {
    try {
      return remembered.get(name) ?? localStorage.getItem(`${CARTRIDGE.id}/${name}`);
    } catch {
      return null;
    }
  },
  store(name, text) {
    try {
      localStorage.setItem(`${CARTRIDGE.id}/${name}`, text);
    } catch (error) {
      if (error instanceof DOMException && error.name === "QuotaExceededError") return false;
      remembered.set(name, text);
    }
    return true;
  },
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

/** Acts on a status, and tells whether the game goes on. @param {Status} current */
function obey(current) {
  playVoices(current.voices);
  followTyping(current.stopped ? null : current.typing);
  if (current.title !== null && current.title !== document.title) document.title = current.title;
  if (current.post !== null) postScore(current.post);
  if (!current.stopped) return true;
  const { error } = current.stopped;
  notice.textContent = error === null ? WORDS[language].ended : `${WORDS[language].failed}\n${error}`;
  notice.hidden = false;
  removeEventListener("keydown", onKey);
  return false;
}

/** @param {Carried | null} carried */
function play(carried) {
  const { settings } = CARTRIDGE;
  const machine = bootGameStudy(browserHost, {
    settings,
    language,
    posts: scoreUrl !== "",
    seed: null,
    carried,
  });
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
