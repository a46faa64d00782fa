// The draw list: records of 13 numbers, which every host paints in order. `draw.rs` names the fields.

const RECORD = 13;
const IMAGE = 1;
const TEXT = 2;
const LINE = 3;
const BOX = 4;
const MOST_DRAWS = 20000;
const MOST_CHARACTERS = 50000;

let list = new Float32Array(RECORD * 256);
let listRoom = list.length;
let listEnd = 0;
/** @type {string[]} */
let texts = [];
let characters = 0;

function clearList() {
  listEnd = 0;
  texts = [];
  characters = 0;
}

function growList() {
  if (listRoom >= MOST_DRAWS * RECORD) throw fatal(say("tooManyDraws", MOST_DRAWS));
  listRoom = Math.min(listRoom * 2, MOST_DRAWS * RECORD);
  const longer = new Float32Array(listRoom);
  longer.set(list);
  list = longer;
}

/** @param {Float32Array} record */
function draw(record) {
  if (listEnd === listRoom) growList();
  list.set(record, listEnd);
  listEnd += RECORD;
}

/** Returns the line's index. @param {string} line */
function addText(line) {
  characters += line.length;
  if (characters > MOST_CHARACTERS) throw fatal(say("tooMuchText", MOST_CHARACTERS));
  return texts.push(line) - 1;
}
