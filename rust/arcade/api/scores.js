// The record, and the table of scores: kept here, and posted by the host if it has a URL.

const RECORD_FILE = "_record.json";
const SCORES_FILE = "_scores.json";
const MOST_KEPT = 100;

/** @typedef {GameStudy.Score} Score */
/** @typedef {{entry: Score, order: string[], isStored: boolean, done: (ranking: GameStudy.Ranking<any>) => void}} Submission */

const scores = {
  isNewRecord: false,
  /** The first is with the server. @type {Submission[]} */
  waiting: [],
  /** @type {string | null} */
  post: null,
};

/** A file edited into nonsense counts as none. @param {string} name */
function loadKept(name) {
  const text = host.load(name);
  try {
    return typeof text === "string" ? parseJson(text, name) : null;
  } catch {
    return null;
  }
}

function getRecord() {
  return Number(loadKept(RECORD_FILE)?.record) || 0;
}

/** @param {unknown} score */
function reportScore(score) {
  const record = Number(score);
  if (!Number.isFinite(record) || record <= getRecord()) return false;
  const isRecord = (/** @type {any} */ old) => Number.isFinite(Number(old?.record));
  if (!storeJson(RECORD_FILE, { record }, isRecord)) host.log("hint", say("quota", RECORD_FILE));
  scores.isNewRecord = true;
  return true;
}

/** The entry with the numbers of `order` as numbers, or null if it lacks one. @param {any} row @param {string[]} order */
function readEntry(row, order) {
  if (row === null || typeof row !== "object") return null;
  /** @type {Score} */
  const entry = {};
  for (const [field, value] of Object.entries(row)) {
    if (typeof value === "string" || typeof value === "number") entry[field] = value;
  }
  for (const field of order) {
    if (String(entry[field]).trim() === "" || !Number.isFinite(Number(entry[field]))) return null;
    entry[field] = Number(entry[field]);
  }
  return entry;
}

/** @param {Score[]} entries @param {string[]} order @param {Score} [submitted] */
function rank(entries, order, submitted) {
  const compare = (/** @type {Score} */ a, /** @type {Score} */ b) =>
    order.reduce((difference, field) => difference || Number(b[field]) - Number(a[field]), 0);
  const isSubmitted = (/** @type {Score} */ entry) =>
    submitted !== undefined &&
    Object.keys(submitted).every((field) => `${entry[field]}` === `${submitted[field]}`);
  const mine = entries.filter(isSubmitted).at(-1);
  let place = 0;
  return [...entries].sort(compare).map((entry, index, sorted) => {
    if (index === 0 || compare(sorted[index - 1], entry) !== 0) place++;
    return { place, mine: entry === mine, entry };
  });
}

/** @param {string[]} order */
function keptEntries(order) {
  const kept = loadKept(SCORES_FILE);
  return (Array.isArray(kept) ? kept : [])
    .map((row) => readEntry(row, order))
    .filter((entry) => entry !== null);
}

/** Whether the entry is in the local table, and will be there next time. @param {Submission} submission */
function isSaved({ isStored }) {
  return isStored && !host.isUnsaved(SCORES_FILE);
}

/** @param {Submission} submission @param {GameStudy.Ranking<Score>["problem"]} problem */
function answerLocally(submission, problem) {
  const { entry, order, done } = submission;
  done({
    rows: rank(keptEntries(order), order, entry),
    source: "local",
    problem,
    saved: isSaved(submission),
  });
}

function postNext() {
  if (scores.waiting.length === 0) return;
  const fields = Object.entries(scores.waiting[0].entry);
  scores.post = fields
    .map((pair) => pair.map((part) => encodeURIComponent(asText(part))).join("="))
    .join("&");
}

/** @param {Score} score @param {string[]} order @param {Submission["done"]} done */
function submitScore(score, order, done) {
  const entry = readEntry(score, order);
  if (!entry) throw new TypeError(say("badScore", order.join(", ")));
  const best = rank(keptEntries(order), order).slice(0, MOST_KEPT - 1);
  const isTable = (/** @type {unknown} */ old) =>
    Array.isArray(old) && old.every((row) => readEntry(row, order));
  const isStored = storeJson(SCORES_FILE, [...best.map((row) => row.entry), entry], isTable);
  if (!isStored) host.log("hint", say("quota", SCORES_FILE));
  const submission = { entry, order, isStored, done };
  if (!start.posts) addTimer(() => answerLocally(submission, null), 0, false);
  else if (scores.waiting.push(submission) === 1) postNext();
}

/** The server's entries that have every field that was sent, or null if none has. @param {string} body @param {Submission} submission */
function readReply(body, { entry, order }) {
  try {
    /** @type {(Score | null)[]} */
    const entries = JSON.parse(body.trim()).map((/** @type {unknown} */ row) => readEntry(row, order));
    const whole = entries
      .filter((row) => row !== null)
      .filter((row) => Object.keys(entry).every((field) => field in row));
    // A table that took the entry can't be empty.
    return whole.length > 0 ? whole : null;
  } catch {
    return null;
  }
}

/** @param {string | null} body */
function takeReply(body) {
  const submission = scores.waiting.shift();
  if (!submission) return;
  postNext();
  const entries = body === null ? null : readReply(body, submission);
  forgiving(() => {
    if (!entries) answerLocally(submission, body === null ? "unreachable" : "nonsense");
    else
      submission.done({
        rows: rank(entries, submission.order, submission.entry),
        source: "server",
        problem: null,
        saved: isSaved(submission),
      });
  });
}
