// Turns the browser's events into the API's.

const field = /** @type {HTMLInputElement} */ (document.getElementById("field"));

/** @type {Happening[]} */
const happenings = [];
let isTyping = false;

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
  const isBrowsers = event.ctrlKey || event.metaKey || event.key === "F11" || event.key === "F12";
  const isFields =
    isTyping && (char !== "" || ["Backspace", "Dead", "Process", "Unidentified"].includes(event.key));
  if (!isBrowsers && !isFields) event.preventDefault();
}

/** @param {PointerEvent} event @param {"move" | "down" | "up"} phase */
function onPointer(event, phase) {
  if (phase !== "move" && event.button > 0 && !(phase === "down" && event.button === 2)) return;
  const id = event.pointerType === "mouse" ? 0 : event.pointerId + 1;
  const action = phase === "down" && event.button === 2 ? "right" : phase;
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
  field.addEventListener("input", () => happenings.push({ type: "field", text: field.value }));
  onResize();
}
