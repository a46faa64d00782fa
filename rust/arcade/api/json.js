// JSON as people write it: with comments, trailing commas, bare keys and single quotes.

/** Strings come first, so that nothing is found inside them. */
const COMMENTS = /"(?:[^"\\]|\\.)*"|'(?:[^'\\]|\\.)*'|\/\/.*|\/\*[^]*?\*\//g;
const LIBERTIES = /"(?:[^"\\]|\\.)*"|'(?:[^'\\]|\\.)*'|,(?=\s*[\]}])|([\p{L}\p{N}_$]+)(\s*:)?/gu;

/** @param {string} quoted */
function inDoubleQuotes(quoted) {
  const escape = (/** @type {string} */ match) => ({ '"': '\\"', "\\'": "'" })[match] ?? match;
  return `"${quoted.slice(1, -1).replace(/\\.|"/g, escape)}"`;
}

/** Every line keeps its number, for the sake of errors. @param {string} text */
function strictJson(text) {
  return text
    .replace(COMMENTS, (match) => (match[0] === "/" ? match.replace(/[^\n]/g, " ") : match))
    .replace(LIBERTIES, (match, word, colon) => {
      if (word) return colon ? `"${word}"${colon}` : word;
      return match === "," ? " " : inDoubleQuotes(match);
    });
}

/** @param {string} text @param {string} path */
function parseJson(text, path) {
  try {
    return JSON.parse(text);
  } catch {
    try {
      return JSON.parse(strictJson(text));
    } catch (error) {
      if (!(error instanceof SyntaxError)) throw error;
      // Only QuickJS puts the line here. A browser's message has it.
      const line = /<input>(:\d+)/.exec(String(error.stack))?.[1] ?? "";
      throw new Error(say("badJson", path + line, error.message));
    }
  }
}
