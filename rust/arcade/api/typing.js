// The text that a player types, and its caret.

const typing = {
  isOn: false,
  limit: 0,
  /** The text on each side of the caret. */
  before: "",
  after: "",
  /** A caret that the script doesn't draw must stay at the end. */
  hasCaret: false,
};

/** What is over the limit is cut from just before the caret. @param {string} before @param {string} after */
function setTyped(before, after) {
  const signs = (/** @type {string} */ text) => [...asText(text).replace(/\p{Cc}/gu, "")];
  const kept = signs(after).slice(0, typing.limit);
  typing.after = kept.join("");
  typing.before = signs(before)
    .slice(0, typing.limit - kept.length)
    .join("");
}

/** @param {string} key */
function editTyped(key) {
  const before = [...typing.before];
  const after = [...typing.after];
  if (key === "BACKSPACE") before.pop();
  else if (!typing.hasCaret) return;
  else if (key === "DELETE") after.shift();
  else if (key === "LEFT") after.unshift(...before.splice(-1));
  else if (key === "RIGHT") before.push(...after.splice(0, 1));
  else if (key === "HOME") after.unshift(...before.splice(0));
  else if (key === "END") before.push(...after.splice(0));
  setTyped(before.join(""), after.join(""));
}

/** @param {Extract<Happening, {type: "text" | "field"}>} happening */
function takeText(happening) {
  const { text } = happening;
  if (happening.type === "text") setTyped(typing.before + text, typing.after);
  else if (typing.hasCaret) setTyped(text.slice(0, happening.caret), text.slice(happening.caret));
  else setTyped(text, "");
}

/** @param {unknown} text @param {unknown} limit */
function startTextInput(text = "", limit = 100) {
  typing.isOn = true;
  typing.limit = within(limit, 0, 10000);
  setTyped(asText(text), "");
}

function getTextInput() {
  return typing.before + typing.after;
}

function getTextCaret() {
  typing.hasCaret = true;
  return typing.before.length;
}
