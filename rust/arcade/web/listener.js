// Turns the browser's events into the API's.

const field = /** @type {HTMLInputElement} */ (document.getElementById("field"));

/** @type {Happening[]} */
const happenings = [];
let isTyping = false;
/** The mouse's buttons that are down, as in `MouseEvent.buttons`. */
let mouseButtons = 0;
/** @type {Machine["isWatched"]} */
let isWatched = () => false;

const FIELD_KEYS = /^(Backspace|Delete|Home|End|ArrowLeft|ArrowRight|Dead|Process|Unidentified)$/;

/** "KeyA" is "A", "ArrowLeft" is "LEFT", "ShiftRight" is "SHIFT". @param {KeyboardEvent} event */
function keyName({ code, key }) {
  // With Num Lock off, the pad's keys are arrows.
  const name = code === "" || (code.startsWith("Numpad") && key.length > 1) ? key : code;
  return name.replace(/^(Key|Digit|Arrow)|(?<=Shift|Control|Alt)(Left|Right)$/, "").toUpperCase();
}

/** @param {KeyboardEvent} event */
function onKey(event) {
  const down = event.type === "keydown";
  const char = [...event.key].length === 1 ? event.key : "";
  happenings.push({ type: "key", key: keyName(event), char, down, repeat: event.repeat });
  if (down) wakeSpeaker();
  const isFields = isTyping && (char !== "" || FIELD_KEYS.test(event.key));
  if (!isBrowsers(event) && !isFields) event.preventDefault();
}

/** The browser keeps its shortcuts, apart from those that the script has asked about. @param {KeyboardEvent} event */
function isBrowsers(event) {
  if (event.ctrlKey || event.metaKey || event.key === "F11" || event.key === "F12") return true;
  if (event.altKey) return !isWatched("ALT");
  return /^(F\d+|Tab)$/.test(event.key) && !isWatched(keyName(event));
}

/**
 * While one of the mouse's buttons is down, a change of another comes only as a move.
 * @param {PointerEvent} event
 * @returns {"move" | "down" | "up" | "right"}
 */
function mouseAction({ buttons, button }) {
  const released = mouseButtons & ~buttons;
  // A drag that began outside the page names no button, and is no press.
  const pressed = button < 0 ? 0 : buttons & ~mouseButtons;
  mouseButtons = buttons;
  if (released & 1) return "up";
  if (pressed & 1) return "down";
  return pressed & 2 ? "right" : "move";
}

/** @param {PointerEvent} event @param {"move" | "down" | "up"} phase */
function onPointer(event, phase) {
  const id = event.pointerType === "mouse" ? 0 : event.pointerId + 1;
  // A pen has a right button too.
  const action = id === 0 ? mouseAction(event) : phase === "down" && event.button === 2 ? "right" : phase;
  happenings.push({ type: "pointer", id, x: event.clientX, y: event.clientY, action });
  if (phase !== "move") wakeSpeaker();
  // A phone opens its keyboard only in answer to a touch.
  if (phase === "up" && isTyping) field.focus();
}

function onResize() {
  const style = getComputedStyle(/** @type {Element} */ (document.getElementById("safe")));
  const inset = (/** @type {string} */ side) => parseFloat(style.getPropertyValue(`padding-${side}`)) || 0;
  happenings.push({
    type: "viewport",
    width: canvas.clientWidth,
    height: canvas.clientHeight,
    safe: { left: inset("left"), top: inset("top"), right: inset("right"), bottom: inset("bottom") },
    touch: matchMedia("(pointer: coarse)").matches,
  });
}

/** @param {Status["typing"]} typing */
function followTyping(typing) {
  if (typing && field.value !== typing.text) field.value = typing.text;
  if (typing && field.selectionEnd !== typing.caret) field.setSelectionRange(typing.caret, typing.caret);
  if (typing && !isTyping) field.focus();
  if (!typing && isTyping) field.blur();
  isTyping = typing !== null;
}

function listen() {
  addEventListener("keydown", onKey);
  addEventListener("keyup", onKey);
  addEventListener("pointerdown", (event) => onPointer(event, "down"));
  addEventListener("pointermove", (event) => onPointer(event, "move"));
  addEventListener("pointerup", (event) => onPointer(event, "up"));
  addEventListener("pointercancel", (event) => onPointer(event, "up"));
  addEventListener("blur", () => happenings.push({ type: "blur" }));
  addEventListener("resize", onResize);
  canvas.addEventListener("contextmenu", (event) => event.preventDefault());
  // A click would take the focus from the field.
  canvas.addEventListener("mousedown", (event) => isTyping && event.preventDefault());
  field.addEventListener("input", () =>
    happenings.push({ type: "field", text: field.value, caret: field.selectionEnd ?? 0 }),
  );
  onResize();
}
