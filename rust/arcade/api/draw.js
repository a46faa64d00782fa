// The draw list: records of 17 numbers, which every host paints in order. `draw.rs` names the fields.

const RECORD = 17;
/** Where a record keeps its colour, with the alpha last. */
const RED = 13;
const ALPHA = 16;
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

/** It starts white. @param {number} kind */
function newRecord(kind) {
  const record = new Float32Array(RECORD).fill(1, RED);
  record[0] = kind;
  return record;
}

/** A host keeps colours within bounds. @param {Float32Array} record @param {number} r @param {number} g @param {number} b */
function paintRecord(record, r, g, b) {
  record[RED] = r / 255 || 0;
  record[RED + 1] = g / 255 || 0;
  record[RED + 2] = b / 255 || 0;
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
