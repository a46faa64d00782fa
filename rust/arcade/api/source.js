// Joins a cartridge's scripts into one, and remembers where each line came from.

/** Strings and comments are matched only so that nothing is found inside them. */
const INCLUDES = /"(?:[^"\\\n]|\\.)*"|'(?:[^'\\\n]|\\.)*'|\/\/.*|\/\*[^]*?\*\/|\$include[ \t]*<([^>\n]+)>/g;

/** From its `first` line on, the joined script is `path` from `line` on. */
/** @type {{first: number, path: string, line: number}[]} */
const origins = [];

/** @param {string} script */
function joinScripts(script) {
  /** @type {string[]} */
  const lines = [];

  /** @param {string} name @param {string[]} including @param {string} place */
  function add(name, including, place) {
    const path = `scripts/${name}`;
    const key = pathKey(path);
    if (including.includes(key)) throw new Error(place + say("circle", path));
    const file = host.read(key);
    if ("problem" in file) throw new Error(place + say(file.problem, path, file.detail));
    const text = file.text.replace(/\r\n?/g, "\n");
    let done = 0;
    let line = 1;
    /** @param {number} end */
    const addUpTo = (end) => {
      origins.push({ first: lines.length + 1, path, line });
      const added = text.slice(done, end).split("\n");
      for (const each of added) lines.push(each);
      line += added.length - 1;
    };
    for (const match of text.includes("$include") ? text.matchAll(INCLUDES) : []) {
      if (!match[1]) continue;
      addUpTo(match.index);
      done = match.index + match[0].length;
      include(match[1].trim(), [...including, key], `${path}:${line}: `);
    }
    addUpTo(text.length);
  }

  /** @type {typeof add} */
  function include(name, including, place) {
    const path = `scripts/${name}`;
    if (isMissing(host.read(pathKey(path)))) host.log("hint", place + say("noInclude", path));
    else add(name, including, place);
  }

  for (const name of start.settings.scripts) {
    if (pathKey(name) === pathKey(script) || pathKey(name) === "main.js") continue;
    add(name, [], "cartridge.json: ");
    // A file may end without one, and the next may begin with a bracket.
    lines.push(";");
  }
  add(script, [], "");
  return lines.join("\n");
}

/** @param {string} stack */
function locate(stack) {
  const line = Number(/cartridge-script:(\d+)/.exec(stack)?.[1]);
  const origin = origins.filter(({ first }) => first <= line).at(-1);
  return origin ? `${origin.path}:${origin.line + line - origin.first}: ` : "";
}
