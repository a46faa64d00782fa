// Renders tools/cartridge-art/GAME/NAME.svg to the PNG of that name in the cartridge's sprites folder.
// With arguments, it renders only the files whose paths hold one of them.

import { mkdirSync, readdirSync, readFileSync, writeFileSync } from "node:fs";
import { basename, dirname, join } from "node:path";

import { Resvg } from "@resvg/resvg-js";

const SOURCES = join(import.meta.dirname, "../cartridge-art");
const CARTRIDGES = join(import.meta.dirname, "../../godot/cartridges");

const wanted = process.argv.slice(2);
for (const path of readdirSync(SOURCES, { recursive: true, encoding: "utf8" })) {
  if (!path.endsWith(".svg") || (wanted.length > 0 && !wanted.some((part) => path.includes(part)))) continue;
  const folder = join(CARTRIDGES, dirname(path), "sprites");
  // No fonts, so that every machine draws the same.
  const picture = new Resvg(readFileSync(join(SOURCES, path)), { font: { loadSystemFonts: false } }).render();
  mkdirSync(folder, { recursive: true });
  writeFileSync(join(folder, `${basename(path, ".svg")}.png`), picture.asPng());
  console.log(`${path}: ${picture.width}×${picture.height}`);
}
