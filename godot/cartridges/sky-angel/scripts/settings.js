// The player's choices, kept from one launch to the next.

const SETTINGS_FILE = "settings.json";
const FONT_SCALES = [0.8, 0.9, 1, 1.15, 1.3];

const settings = { sound: true, font: FONT_SCALES.indexOf(1) };

function loadSettings() {
  // The file may be missing, damaged or edited, so each value is checked.
  let saved;
  try {
    saved = system.loadObject(SETTINGS_FILE);
  } catch {
    return;
  }
  if (typeof saved?.sound === "boolean") settings.sound = saved.sound;
  if (Number.isInteger(saved?.font) && saved.font in FONT_SCALES) settings.font = saved.font;
}

/** @param {Partial<typeof settings>} changes */
function changeSettings(changes) {
  system.saveObject(SETTINGS_FILE, Object.assign(settings, changes));
}
