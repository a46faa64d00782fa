// Runs the `gworld` program that GWORLD names, or the one that `cargo build` makes.

import { spawnSync } from "node:child_process";
import { mkdirSync, mkdtempSync, rmSync, writeFileSync } from "node:fs";
import { tmpdir } from "node:os";
import { dirname, join } from "node:path";

export const ROOT = join(import.meta.dirname, "../../../..");
const PROGRAM = process.env.GWORLD ?? join(ROOT, "rust/target/debug/gworld");

const scratch = mkdtempSync(join(tmpdir(), "g-world-web-"));
process.on("exit", () => rmSync(scratch, { recursive: true, force: true }));

export const newFolder = () => mkdtempSync(join(scratch, "f"));

export const shipped = (name) => join(ROOT, "godot/cartridges", name);

/** Returns `{status, lines, stderr}`. */
export function gworld(...args) {
  const run = spawnSync(PROGRAM, args.map(String), { encoding: "utf8", maxBuffer: 1 << 28 });
  if (run.error) throw run.error;
  return { status: run.status, lines: run.stdout.split("\n").slice(0, -1), stderr: run.stderr };
}

/** Writes a cartridge as a site, and returns the site's folder. */
export function buildSite(cartridge, { scoreUrl } = {}) {
  const out = newFolder();
  const run = gworld("cartridge", cartridge, "--web", out, ...(scoreUrl ? ["--score-url", scoreUrl] : []));
  if (run.status !== 0) throw new Error(run.stderr);
  return out;
}

/** Makes a cartridge from `{path: contents}`. */
export function makeCartridge(files) {
  const folder = newFolder();
  for (const [path, contents] of Object.entries(files)) {
    mkdirSync(dirname(join(folder, path)), { recursive: true });
    writeFileSync(join(folder, path), contents);
  }
  return folder;
}
