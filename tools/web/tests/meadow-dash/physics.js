// The game's own level builder and physics, loaded without a screen.

import { readFileSync } from "node:fs";
import { join } from "node:path";

export const CARTRIDGE = join(import.meta.dirname, "../../../../godot/cartridges/meadow-dash");

const FILES = ["config", "maths", "crossings", "meadows", "level", "duck", "world"];
const NAMES = "buildLevel, createWorld, stepWorld, platformX, slimeX, CROSSINGS";
const source = FILES.map((name) => readFileSync(join(CARTRIDGE, "scripts", `${name}.js`), "utf8")).join("\n");

// A function body, because a vm context's globals are many times slower to reach.
export const { buildLevel, createWorld, stepWorld, platformX, slimeX, CROSSINGS } = new Function(
  `${source}\nreturn { ${NAMES} };`,
)();

export const LEVEL_NUMBERS = Array.from({ length: 50 }, (_, index) => index + 1);
