// Runs `tsc --checkJs` on each program by itself, since each has globals of its own.
// With arguments, it checks only the programs whose names hold one of them.

import { spawnSync } from "node:child_process";
import { readdirSync } from "node:fs";
import { join } from "node:path";

const ROOT = join(import.meta.dirname, "../..");
const API = join(ROOT, "rust/arcade/api");
const TSC = join(import.meta.dirname, "node_modules/typescript/bin/tsc");
const STRICT = "--allowJs --checkJs --noEmit --strict --skipLibCheck --target es2022".split(" ");

/** @param {string} folder */
function sources(folder) {
  const names = readdirSync(folder, { recursive: true, encoding: "utf8" });
  return names.filter((name) => /\.[jt]s$/.test(name)).map((name) => join(folder, name));
}

/** @param {string} libraries */
const classic = (libraries) => ["--lib", libraries, "--typeRoots", "none"];

/** @param {string} folder */
function cartridge(folder) {
  return [...classic("es2022"), join(API, "gamestudy.d.ts"), join(API, "globals.d.ts"), ...sources(folder)];
}

/** @type {Record<string, () => string[]>} */
const programs = {
  api: () => [...classic("es2022"), ...sources(API)],
  browser: () => [
    ...classic("es2022,dom,dom.iterable"),
    join(API, "host.d.ts"),
    ...sources(join(API, "../web")),
  ],
  example: () => cartridge(join(API, "../example")),
  swarm: () => cartridge(join(API, "../benches/swarm")),
  tools: () => ["--module", "nodenext", "art.js", "types.js"],
};
for (const entry of readdirSync(join(ROOT, "godot/cartridges"), { withFileTypes: true })) {
  if (entry.isDirectory()) programs[entry.name] = () => cartridge(join(ROOT, "godot/cartridges", entry.name));
}

const wanted = process.argv.slice(2);
for (const [name, program] of Object.entries(programs)) {
  if (wanted.length > 0 && !wanted.some((part) => name.includes(part))) continue;
  const run = spawnSync(process.execPath, [TSC, ...STRICT, ...program()], {
    cwd: import.meta.dirname,
    stdio: "inherit",
  });
  console.log(`${name}: ${run.status === 0 ? "ok" : "FAILED"}`);
  if (run.status !== 0) process.exitCode = 1;
}
