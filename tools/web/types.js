// Does what `tsc --checkJs` does, for each program by itself, since each has globals of its own.
// With arguments, it checks only the programs whose names hold one of them.

import { createHash } from "node:crypto";
import { existsSync, mkdirSync, readdirSync, readFileSync, writeFileSync } from "node:fs";
import { join } from "node:path";

import ts from "typescript";

const ROOT = join(import.meta.dirname, "../..");
const API = join(ROOT, "rust/arcade/api");
/** It holds an empty file for each program that has passed, named by the program's hash. */
const PASSED = join(ROOT, "rust/target/tsc-passed");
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

/** The standard library is most of each program, so it is parsed only once. */
const library = new Map();

/** Prints the mistakes, and tells whether there were none. @param {string[]} flags */
function check(flags) {
  const { options, fileNames, errors } = ts.parseCommandLine(flags);
  const host = ts.createCompilerHost(options);
  const { getSourceFile } = host;
  host.getSourceFile = (name, version) => {
    if (!name.includes("/typescript/lib/")) return getSourceFile(name, version);
    if (!library.has(name)) library.set(name, getSourceFile(name, version));
    return library.get(name);
  };
  const mistakes = [...errors, ...ts.getPreEmitDiagnostics(ts.createProgram(fileNames, options, host))];
  process.stdout.write(ts.formatDiagnostics(mistakes, host));
  return mistakes.length === 0;
}

/** Covers the program's files, this script and the tools' versions. @param {string[]} flags */
function hashOf(flags) {
  const hash = createHash("sha256").update(flags.join(" "));
  const files = [...flags.filter((flag) => /\.[jt]s$/.test(flag)), "types.js", "package-lock.json"];
  for (const file of files) hash.update(readFileSync(file));
  return hash.digest("hex");
}

mkdirSync(PASSED, { recursive: true });
const wanted = process.argv.slice(2);
for (const [name, program] of Object.entries(programs)) {
  if (wanted.length > 0 && !wanted.some((part) => name.includes(part))) continue;
  const flags = [...STRICT, ...program()];
  const mark = join(PASSED, hashOf(flags));
  const isSound = existsSync(mark) || check(flags);
  console.log(`${name}: ${isSound ? "ok" : "FAILED"}`);
  if (isSound) writeFileSync(mark, "");
  else process.exitCode = 1;
}
