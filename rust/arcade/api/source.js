// Joins a cartridge's scripts into one, and remembers where each line came from.

const INCLUDE = /^\s*\$include\s*<([^>]+)>\s*;?\s*(\/\/.*)?$/;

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
    origins.push({ first: lines.length + 1, path, line: 1 });
    for (const [index, line] of file.text.split(/\r\n?|\n/).entries()) {
      const included = line.includes("$include") && INCLUDE.exec(line);
      if (!included) {
        lines.push(line);
        continue;
      }
      add(included[1].trim(), [...including, key], `${path}:${index + 1}: `);
      origins.push({ first: lines.length + 1, path, line: index + 2 });
    }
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
