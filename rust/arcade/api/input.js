// Keys, pointers and typing, as a Frame sees them.

const input = {
  /** The codes of each key that is down. */
  held: new Map(start.carried?.held),
  /** Codes that went down since the last Frame, without and with repeats. */
  pressed: new Set(),
  struck: new Set(),
  mouse: start.carried?.mouse ?? { x: 0, y: 0 },
  clicked: { left: false, right: false },
  /** @type {Map<number, GameStudy.Touch & {ended: boolean}>} */
  touches: new Map(),
  /** The codes that the script has asked about. */
  watched: new Set(),
  /** Whether the player has asked to leave since the last Frame. */
  isClosing: false,
};

/** What `getMousePos` gives: always this one object, as in the original engine. */
const mousePos = { ...input.mouse };

/** @param {Extract<Happening, {type: "key"}>} happening */
function takeKey({ key, char, down, repeat }) {
  if (!down) {
    input.held.delete(key);
    return;
  }
  const codes = keyCodes(key, char);
  input.held.set(key, codes);
  for (const code of codes) {
    input.struck.add(code);
    if (!repeat) input.pressed.add(code);
  }
  if (typing.isOn) editTyped(key);
}

/** @param {Extract<Happening, {type: "pointer"}>} happening */
function takePointer(happening) {
  const { id, action } = happening;
  const place = toScreen(happening);
  const touch = input.touches.get(id);
  input.mouse = place;
  Object.assign(mousePos, place);
  if (action === "right") input.clicked.right = true;
  else if (action === "down") {
    input.clicked.left = true;
    input.touches.set(id, { id, ...place, began: true, ended: false });
  } else if (touch && !touch.ended) {
    Object.assign(touch, place, { ended: action === "up" });
    if (touch.ended && !touch.began) input.touches.delete(id);
  }
}

/** @param {Happening[]} happenings */
function takeInput(happenings) {
  input.pressed.clear();
  input.struck.clear();
  input.isClosing = false;
  for (const touch of input.touches.values()) {
    touch.began = false;
    if (touch.ended) input.touches.delete(touch.id);
  }
  for (const happening of happenings) {
    if (happening.type === "key") takeKey(happening);
    else if (happening.type === "pointer") takePointer(happening);
    else if (happening.type === "viewport") fitScreen(happening);
    else if (happening.type === "reply") takeReply(happening.body);
    else if (happening.type === "windowed") choices.isFullScreen = false;
    else if (happening.type === "close") input.isClosing = true;
    else if (happening.type === "blur") {
      input.held.clear();
      input.touches.clear();
    } else if (typing.isOn) takeText(happening);
  }
}

/** @param {unknown} key */
function watchedCode(key) {
  const code = Number(key);
  input.watched.add(code);
  return code;
}

/** @param {unknown} key */
function isKeyDown(key) {
  return input.struck.has(watchedCode(key));
}

/** @param {unknown} key */
function isKeyHeld(key) {
  const code = watchedCode(key);
  for (const codes of input.held.values()) if (codes.includes(code)) return true;
  return input.struck.has(code);
}

/** @param {"left" | "right"} button */
function takeClick(button) {
  const clicked = input.clicked[button];
  input.clicked[button] = false;
  return clicked;
}
