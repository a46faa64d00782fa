// A cartridge's own files, and its saved data.

/** Keeps what `saveObjectToAppData` writes apart from the other files, as the original engine does. */
const APP_DATA = "appdata/";

/** The path as a host knows it, from one written on Windows in any case. @param {string} path */
function pathKey(path) {
  /** @type {string[]} */
  const parts = [];
  if (/^[a-z]:|^[\\/]/i.test(path)) throw new Error(say("outside", path));
  for (const part of path.split(/[\\/]/)) {
    if (part !== "..") {
      if (part !== "" && part !== ".") parts.push(part);
    } else if (parts.pop() === undefined) throw new Error(say("outside", path));
  }
  return parts.join("/").toLowerCase().normalize();
}

/**
 * @template {object} Found
 * @param {Found | Refused} answer
 * @param {string} path
 * @returns {Found}
 */
function granted(answer, path) {
  if (!("problem" in answer)) return answer;
  const message = say(answer.problem, path, answer.detail);
  throw answer.problem === "oversized" ? fatal(message) : new Error(message);
}

/** @param {object} answer */
function isMissing(answer) {
  return "problem" in answer && answer.problem === "missing";
}

/**
 * `name.LANG.ext` for the current language, if there is such a file, and else `key` itself.
 * @param {string} key
 * @param {(key: string) => boolean} exists
 */
function inLanguage(key, exists) {
  if (choices.language === "") return key;
  const variant = key.replace(/\.[^./]*$/, (ending) => `.${choices.language.toLowerCase()}${ending}`);
  return exists(variant) ? variant : key;
}

/**
 * Asks the host once for each file, since games load the same one in every Frame.
 * @template {object} Answer, Found
 * @param {string} folder
 * @param {(key: string) => Answer} ask
 * @param {(answer: Answer, path: string, key: string) => Found} take
 */
function loader(folder, ask, take) {
  /** @type {Map<unknown, Found>} */
  const known = new Map();
  let language = choices.language;
  return (/** @type {unknown} */ name) => {
    if (language !== choices.language) known.clear();
    language = choices.language;
    let found = known.get(name);
    if (found === undefined) {
      const path = `${folder}/${asText(name)}`;
      const key = inLanguage(pathKey(path), (variant) => !isMissing(ask(variant)));
      found = take(ask(key), path, key);
      known.set(name, found);
    }
    return found;
  };
}

/** The manual shows a saved object with its keys in order. @param {string} _ @param {any} value */
function withSortedKeys(_, value) {
  if (value === null || typeof value !== "object" || Array.isArray(value)) return value;
  return Object.fromEntries(Object.entries(value).sort(([a], [b]) => (a < b ? -1 : 1)));
}

/** The saved files that this game has written, and so knows to be sound. @type {Set<string>} */
const written = new Set();

/**
 * Copies a saved file that makes no sense to `NAME.bad`, `NAME.bad-2` and so on. False if there is no room.
 * @param {string} key
 * @param {(value: any) => boolean} makesSense
 */
function keepIfDamaged(key, makesSense) {
  const text = written.has(key) ? null : host.load(key);
  if (typeof text !== "string") return true;
  try {
    if (makesSense(parseJson(text, key))) return true;
  } catch (error) {
    host.log("hint", describe(error));
  }
  for (let number = 1; ; number++) {
    const name = number === 1 ? `${key}.bad` : `${key}.bad-${number}`;
    if ((host.load(name) ?? text) === text) return host.store(name, text);
  }
}

/**
 * False if it would pass the quota.
 * @param {string} key
 * @param {unknown} value
 * @param {(old: any) => boolean} makesSense whether the file that it replaces could be used
 */
function storeJson(key, value, makesSense = () => true) {
  // The first pass names a circular object as such; the second would only recurse.
  const plain = JSON.parse(JSON.stringify(value) ?? "null");
  const text = `${JSON.stringify(plain, withSortedKeys, 4)}\n`;
  if (!keepIfDamaged(key, makesSense) || !host.store(key, text)) return false;
  written.add(key);
  return true;
}

/** @param {string} key */
function hasObject(key) {
  return typeof host.load(key) === "string" || !isMissing(host.read(key));
}

/** @param {unknown} file @param {unknown} value @param {string} prefix */
function saveObject(file, value, prefix) {
  const path = asText(file);
  const key = prefix + pathKey(path);
  if (key === prefix || key === RECORD_FILE || key === SCORES_FILE)
    throw new Error(say("reserved", `"${path}"`));
  if (!storeJson(inLanguage(key, hasObject), value)) throw new Error(say("quota", path));
  return true;
}

/** @param {unknown} file @param {string} prefix */
function loadObject(file, prefix) {
  const path = asText(file);
  const key = inLanguage(prefix + pathKey(path), hasObject);
  const saved = host.load(key);
  if (typeof saved === "string") return parseJson(saved, path);
  const own = host.read(key);
  return isMissing(own) ? null : parseJson(granted(own, path).text, path);
}
