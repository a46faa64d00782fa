// The cartridge's screen, and how it lies in the host's viewport: as large as fits, and centred.

const display = {
  viewport: start.carried?.viewport ?? null,
  width: start.settings.width,
  height: start.settings.height,
  scale: 1,
  left: 0,
  top: 0,
  background: [0, 0, 0],
  /** @type {string | null} */
  title: null,
  cursor: start.carried?.cursor ?? true,
};

/** @param {Viewport | null} viewport */
function fitScreen(viewport) {
  if (!viewport || viewport.width < 1 || viewport.height < 1) return;
  const { upright, expand } = start.settings;
  const { width, height } = upright && viewport.height > viewport.width ? upright : start.settings;
  display.viewport = viewport;
  display.scale = Math.min(viewport.width / width, viewport.height / height);
  display.width = expand ? Math.round(viewport.width / display.scale) : width;
  display.height = expand ? Math.round(viewport.height / display.scale) : height;
  display.left = (viewport.width - display.width * display.scale) / 2;
  display.top = (viewport.height - display.height * display.scale) / 2;
}

/** @param {GameStudy.Point} point */
function toScreen({ x, y }) {
  return {
    x: Math.round((x - display.left) / display.scale),
    y: Math.round((y - display.top) / display.scale),
  };
}

/** @returns {GameStudy.Screen} */
function getScreen() {
  const { viewport, width, height, scale, left, top } = display;
  const inset = (/** @type {keyof Insets} */ side, /** @type {number} */ margin) =>
    viewport?.safe[side] ? Math.max(0, (viewport.safe[side] - margin) / scale) : 0;
  const safe = {
    left: inset("left", left),
    top: inset("top", top),
    right: inset("right", left),
    bottom: inset("bottom", top),
  };
  return { width, height, safe, touch: viewport?.touch ?? false };
}
