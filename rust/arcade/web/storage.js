// The cartridge's saved data, in `localStorage`. A browser may refuse it, and the game then goes on.

const STORAGE_QUOTA = 4 << 20;
const WARNING_MILLISECONDS = 8000;

/** What the browser has not taken, in the order of storing. It lasts for this visit. @type {Map<string, string>} */
const unsaved = new Map();
let hasWarnedOfStorage = false;

/** @param {string} name */
function loadSaved(name) {
  try {
    return unsaved.get(name) ?? localStorage.getItem(`${CARTRIDGE.id}/${name}`);
  } catch {
    return null;
  }
}

/** @param {string} name @param {string} text */
function storeSaved(name, text) {
  if (text.length > STORAGE_QUOTA) return false;
  unsaved.set(name, text);
  try {
    // In order, so that a damaged file is replaced only once its copy is safe.
    for (const [waiting, itsText] of unsaved) {
      localStorage.setItem(`${CARTRIDGE.id}/${waiting}`, itsText);
      unsaved.delete(waiting);
    }
  } catch {
    warnOfStorage();
  }
  return true;
}

function warnOfStorage() {
  if (hasWarnedOfStorage) return;
  hasWarnedOfStorage = true;
  const warning = /** @type {HTMLElement} */ (document.getElementById("warning"));
  warning.textContent = WORDS[language].unsaved;
  warning.hidden = false;
  setTimeout(() => (warning.hidden = true), WARNING_MILLISECONDS);
}
