// Meadow Dash as a player meets it, through the real API: keys, fingers, HUD, sounds and cards.

import assert from "node:assert/strict";
import { test } from "node:test";

import { CARTRIDGE } from "./meadow-dash/physics.js";
import { planLevel, spansOf } from "./meadow-dash/planner.js";
import { Machine } from "./support/machine.js";

const LOST = "Ой! Луговой ветер сбил тебя.";
const WON = "Ты прошёл все 50 уровней!";

/** A game whose duckling has landed on the start. */
const start = (options) => new Machine(CARTRIDGE, options).tick(30);
const duck = (machine) => machine.evaluate("run.world.duck");
const sprite = (machine, name) => machine.sprites.find((drawn) => drawn.name === `${name}.png`);

/** The right-hand pill's text, without its icons. */
function status(machine) {
  const at = machine.texts.findIndex((text) => text.includes("/50"));
  return machine.texts.slice(at, at + 3).join("");
}

function tickUntil(machine, done) {
  for (let frame = 0; !done(); frame++) {
    assert.ok(frame < 1000, "it never happened");
    machine.tick();
  }
}

function lose(machine) {
  machine.key("RIGHT", true);
  tickUntil(machine, () => machine.texts.includes(LOST));
  return machine.key("RIGHT", false);
}

/** Plays a level from its first frame to its flag. */
function finish(machine, number) {
  const frames = planLevel(number);
  const spans = spansOf(frames);
  for (let frame = 1; frame <= frames.length; frame++) {
    for (const { key, from } of spans) if (from === frame) machine.key(key.slice(4), true);
    machine.tick();
    for (const { key, to } of spans) if (to === frame) machine.key(key.slice(4), false);
  }
  return machine;
}

function clickCard(machine) {
  const { x, y } = machine.evaluate("layOutCard(run, game.getScreen()).button");
  return machine.click(x + 20, y + 20);
}

test("it opens on level 1 with music, in Russian or English", () => {
  const machine = start();
  assert.ok(machine.texts.includes("Луговой рывок"));
  assert.equal(status(machine), "Уровень 1/50 · 3 · 0");
  assert.ok(machine.sounds.includes("music.ogg"));
  const lines = lose(start()).texts.length;
  const translated = start({ language: "en" }).key("RIGHT", true).tick(600).texts;
  assert.equal(translated.length, lines);
  assert.doesNotMatch(translated.join(), /[а-яё]/i);
});

test("every key does its job, with sound and particles for a jump and a dash", () => {
  for (const [key, direction] of Object.entries({ LEFT: -1, A: -1, RIGHT: 1, D: 1 })) {
    assert.equal(Math.sign(duck(start().press(key)).vx), direction, key);
  }
  for (const [key, action] of Object.entries({
    UP: "jump",
    W: "jump",
    SPACE: "jump",
    SHIFT: "dash",
    X: "dash",
  })) {
    const machine = start().tick(30).press(key);
    assert.ok(action === "jump" ? duck(machine).vy < -500 : duck(machine).vx === 700, key);
    assert.ok(machine.sounds.includes(`${action}.ogg`), key);
    assert.ok(machine.evaluate("particles.length") > 5, key);
  }
});

test("a coin gives 10, a firefly 15 and a slime 25, once each", () => {
  for (const [kind, points] of Object.entries({ coin: 10, firefly: 15, stomp: 25 })) {
    const machine = start();
    const world = machine.evaluate("run.world");
    if (kind === "stomp") world.slimes = [{ x: 130, y: 0, width: 2, speed: 1, headStart: 0 }];
    else world.pickups = [{ kind, x: 130, y: -30 }];
    Object.assign(world.duck, { y: -60, floor: null });
    tickUntil(machine, () => machine.sounds.includes(`${kind}.ogg`));
    assert.ok(machine.texts.includes(`+${points}`));
    assert.equal(status(machine.tick(90)), `Уровень 1/50 · 3 · ${points}`);
  }
});

test("a hit costs a life, and the duckling blinks at the start for a while", () => {
  const machine = start().key("RIGHT", true);
  tickUntil(machine, () => machine.sounds.includes("hurt.ogg"));
  machine.key("RIGHT", false).tick(31);
  assert.equal(status(machine), "Уровень 1/50 · 2 · 30");
  assert.equal(duck(machine).x, 130);
  const looks = (frames) =>
    new Set(Array.from({ length: frames }, () => sprite(machine.tick(), "duck").alpha)).size;
  assert.deepEqual([looks(120), looks(60)], [2, 1]);
});

test("the last life stops the game, and the card starts it anew", () => {
  const saved = new Map();
  const machine = lose(start({ saved }));
  assert.ok(machine.press("SPACE").texts.includes(LOST), "a late jump must not dismiss the card");
  const time = machine.evaluate("run.world.time");
  machine.tick(40).click(5, 100);
  assert.equal(machine.evaluate("run.world.time"), time);
  assert.ok(machine.texts.includes("Начать заново") && machine.texts.includes("Счёт: 30 · Новый рекорд!"));
  assert.ok(machine.sounds.includes("lose.ogg") && !machine.sounds.includes("music.ogg"));

  for (const accept of [clickCard, () => machine.press("ENTER"), () => machine.press("SPACE")]) {
    accept(machine);
    assert.equal(status(machine), "Уровень 1/50 · 3 · 0");
    assert.ok(machine.sounds.includes("music.ogg"));
    lose(machine).tick(40);
  }
  assert.ok(lose(start({ saved })).texts.includes("Счёт: 30 · Рекорд: 30"));
});

test("a flag starts the next level at once, keeping the lives and the score", () => {
  const machine = new Machine(CARTRIDGE);
  machine.evaluate("run.lives = 2");
  finish(machine, 1);
  const [, score] = machine.log[0].match(/^Level 1 finished: lives 2, score ([1-9]\d+)$/);
  assert.equal(status(machine), `Уровень 2/50 · 2 · ${score}`);
  assert.ok(machine.sounds.includes("flag.ogg"));
});

test("the last flag shows the victory card, whose button goes back to level 1", () => {
  const machine = new Machine(CARTRIDGE);
  machine.evaluate("run.world = createWorld(50), run.lives = 1");
  finish(machine, 50).tick(60);
  assert.ok(
    machine.texts.includes(WON) && machine.texts.includes("Играть снова") && sprite(machine, "trophy"),
  );
  assert.ok(machine.sounds.includes("win.ogg"));
  assert.equal(machine.records, 1);
  assert.equal(status(clickCard(machine)), "Уровень 1/50 · 3 · 0");
});

test("the pause holds the game and the music", () => {
  for (const key of ["P", "ESCAPE", "ENTER"]) {
    const machine = start().key("RIGHT", true).press(key).tick(60);
    assert.ok(machine.texts.includes("Пауза") && !machine.sounds.includes("music.ogg"), key);
    assert.equal(duck(machine).x, 130);
    machine.press(key).tick(5);
    assert.ok(duck(machine).x > 130 && machine.sounds.includes("music.ogg"), key);
  }
});

test("two fingers run and jump at once, and can slide to the next button", () => {
  const machine = start({ viewport: { width: 960, height: 540, touch: true } });
  const { left, right, jump, dash } = machine.evaluate("buttons");
  machine.pointer("down", right.x, right.y, 1).tick(10).pointer("down", jump.x, jump.y, 2).tick(10);
  assert.ok(duck(machine).vx === 300 && duck(machine).y < -60);
  machine.pointer("move", left.x, left.y, 1).pointer("move", dash.x, dash.y, 2).tick();
  assert.equal(duck(machine).vx, -700);
  machine.pointer("up", left.x, left.y, 1).pointer("up", dash.x, dash.y, 2).tick(60);
  assert.equal(duck(machine).vx, 0);
});

test("the HUD and the buttons keep inside a phone's safe area", () => {
  for (const viewport of [
    { width: 390, height: 844, safe: { left: 0, top: 47, right: 0, bottom: 34 } },
    { width: 844, height: 390, safe: { left: 47, top: 0, right: 47, bottom: 21 } },
  ]) {
    const machine = start({ viewport: { ...viewport, touch: true } });
    const { width, height, safe } = machine.evaluate("game.getScreen()");
    const icons = ["daisy", "heart", "star"].map((name) => ({ ...sprite(machine, name), radius: 21 }));
    assert.ok(safe.bottom > 0);
    for (const { x, y, radius } of [...icons, ...machine.evaluate("ALL_BUTTONS")]) {
      assert.ok(x - radius > safe.left && x + radius < width - safe.right);
      assert.ok(y - radius > safe.top && y + radius < height - safe.bottom);
    }
  }
});

test("the camera holds the duckling at 35%, stops at both ends, and the scenery lags behind", () => {
  const machine = start({ viewport: { width: 960, height: 540 } });
  const cameraAt = (x) => {
    Object.assign(duck(machine), { x, y: -300, floor: null });
    return machine.tick().evaluate("camera.x");
  };
  assert.deepEqual([130, 1000, 2200].map(cameraAt), [0, 1000 - 0.35 * 960, 2370 - 960]);

  const scenery = (x) => {
    cameraAt(x);
    return ["cloud", "trees", "coin"].map((name) => sprite(machine, name).x);
  };
  const [before, after] = [scenery(400), scenery(410)];
  assert.deepEqual(
    before.map((x, index) => Math.round(x - after[index] + 0.1)),
    [1, 5, 10],
  );
});

test("a running jump is the same at 20, 30, 60 and 144 frames a second", () => {
  const ends = [20, 30, 60, 144].map((rate) => {
    const machine = start().key("RIGHT", true).key("SPACE", true);
    const { x, y } = duck(machine.tick(rate / 2, 1 / rate));
    return [x, y];
  });
  assert.ok(ends[0][1] < -100);
  for (const end of ends) assert.deepEqual(end, ends[0]);
});
