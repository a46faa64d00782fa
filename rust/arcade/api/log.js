// What a script writes to the log.

/** The last value of each of `writePair`'s keys. @type {Map<string, string>} */
const pairs = new Map();

/** @param {any} value */
function showValue(value) {
  try {
    return asText(
      Array.isArray(value) || value?.constructor === Object ? JSON.stringify(value) : String(value),
    );
  } catch {
    return asText(String(value));
  }
}

/** Learners reach for `console.log`. @param {...unknown} values */
function logValues(...values) {
  host.log("message", values.map(showValue).join(" "));
}

/** Only a change is logged, since scripts call this in every Frame. @param {unknown} key @param {unknown} value */
function writePair(key, value) {
  const name = asText(key).replaceAll(" = ", "=");
  const shown = showValue(value);
  if (pairs.get(name) !== shown) host.log("pair", `${name} = ${shown}`);
  pairs.set(name, shown);
}
