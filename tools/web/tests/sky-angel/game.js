// Starts Sky Angel in the test host, and sets up the scenes that several tests need.

import { shipped } from "../support/gworld.js";
import { Machine } from "../support/machine.js";

export const CARTRIDGE = shipped("sky-angel");
export const FLIGHT = "currentScreen.flight";

export const BUTTONS = {
  start: [380, 696],
  proceed: [380, 492],
  pause: [805, 35],
  smaller: [865, 35],
  larger: [925, 35],
  sound: [985, 35],
};

export const title = (options) => new Machine(CARTRIDGE, options).tick();

export const flying = (options) => title(options).press("ENTER").tick();

/** A flight in which nothing comes unless the test puts it there. */
export function emptySky(options) {
  const game = title(options).press("ENTER");
  game.evaluate(
    `${FLIGHT}.flock.nextIn = ${FLIGHT}.airdrop.starIn = ${FLIGHT}.airdrop.parachuteIn = Infinity`,
  );
  return game;
}

export const read = (game, field) => game.evaluate(`${FLIGHT}.${field}`);

/** Drops a star or a parachute on the plane, and runs a frame. */
export function give(game, kind) {
  game.evaluate(
    `${FLIGHT}.airdrop.pickups.push(new Pickup("${kind}", ${FLIGHT}.plane.x, ${FLIGHT}.plane.y))`,
  );
  return game.tick();
}

/** Puts a duck this far from the plane. */
export function sendBird(game, ahead = 0, below = 0) {
  const { x, y } = read(game, "plane");
  game.evaluate(
    `${FLIGHT}.flock.birds.push(Object.assign(new Bird(SPECIES[1], ${y + below}, 1), { x: ${x + ahead} }))`,
  );
  return game;
}

/** Flies 2.5 seconds, takes some stars and hits a bird. */
export function nameForm(options, stars = 2) {
  const game = emptySky(options).tick(25, 0.1);
  for (let star = 0; star < stars; star++) give(game, "star");
  return sendBird(game).tick(12, 0.1);
}

export const named = (sprites, name) => sprites.filter((sprite) => sprite.name.startsWith(name));

/** The table among a frame's texts, as rows of place, name, stars and time. */
export function tableRows(texts) {
  const ends = texts.flatMap((text, at) => (/^\d+:\d\d$/.test(text) ? [at + 1] : []));
  return ends.map((end) => texts.slice(end - 4, end).join(" | "));
}

export const prose = (texts) => texts.join(" ").replaceAll("\u00a0", " ");

/** Returns a list that gains the place, size and colour of each box that the game draws from now on. */
export function watchBoxes(game) {
  const paint = game.evaluate("art.box");
  const { setColor, drawTo } = paint;
  const boxes = [];
  let color;
  paint.setColor = (...rgb) => {
    color = `#${rgb.map((part) => Math.round(part).toString(16).padStart(2, "0")).join("")}`;
    setColor.apply(paint, rgb);
  };
  paint.drawTo = (x, y, width, height) => {
    boxes.push({ x, y, width, height, color });
    drawTo.call(paint, x, y, width, height);
  };
  return boxes;
}
