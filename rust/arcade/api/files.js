// A cartridge's own files, and its saved data.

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
  return parts.join("/").toLowerCase();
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

/**
 * Asks the host once for each file, since games load the same one in every Frame.
 * @template Found
 * @param {string} folder
 * @param {(key: string, path: string) => Found} load
 */
function loader(folder, load) {
  /** @type {Map<unknown, Found>} */
  const known = new Map();
  return (/** @type {unknown} */ name) => {
    let found = known.get(name);
    if (found === undefined) {
      const path = `${folder}/${asText(name)}`;
      found = load(pathKey(path), path);
      known.set(name, found);
    }
    return found;
  };
}

/** JSON as people write it: with comments and trailing commas. @param {string} text @param {string} path */
function parseJson(text, path) {
  try {
    return JSON.parse(text);
  } catch {
    const keepStrings = (/** @type {string} */ match) =>
      match[0] === '"' ? match : match.replace(/[^\n]/g, " ");
    const clean = text
      .replace(/"(?:[^"\\]|\\.)*"|\/\/.*|\/\*[^]*?\*\//g, keepStrings)
      .replace(/"(?:[^"\\]|\\.)*"|,(?=\s*[\]}])/g, keepStrings);
    try {
      return JSON.parse(clean);
    } catch (error) {
      if (!(error instanceof SyntaxError)) throw error;
      // Only QuickJS puts the line here. A browser's message has it.
      const line = /<input>(:\d+)/.exec(String(error.stack))?.[1] ?? "";
      throw new Error(say("badJson", path + line, error.message));
    }
  }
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

/** @param {unknown} file @param {unknown} value */
function saveObject(file, value) {
  const path = asText(file);
  const key = pathKey(path);
  if (key === "" || key === RECORD_FILE || key === SCORES_FILE) throw new Error(say("reserved", `"${path}"`));
  if (!storeJson(key, value)) throw new Error(say("quota", path));
  return true;
}

/** @param {unknown} file */
function loadObject(file) {
  const path = asText(file);
  const key = pathKey(path);
  const saved = host.load(key);
  if (typeof saved === "string") return parseJson(saved, path);
  const own = host.read(key);
  if ("problem" in own && own.problem === "missing") return null;
  return parseJson(granted(own, path).text, path);
}
