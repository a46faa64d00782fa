// Sky Angel's rules and screens, one by one.

import assert from "node:assert/strict";
import { readFileSync } from "node:fs";
import { join } from "node:path";
import { test } from "node:test";

import {
  BUTTONS,
  CARTRIDGE,
  emptySky,
  flying,
  give,
  named,
  nameForm,
  prose,
  read,
  sendBird,
  tableRows,
  title,
  watchBoxes,
} from "./sky-angel/game.js";
import { gworld, newFolder } from "./support/gworld.js";

const near = (actual, expected, slack = 0.05) =>
  assert.ok(Math.abs(actual - expected) <= slack, `${actual} is not near ${expected}`);
const shows = (game, text) => prose(game.texts).includes(text);
const reply = (game, rows) => game.send({ type: "reply", body: JSON.stringify(rows) }).tick();

test("the first screen is 1024×768, with a logo, four moving instructions and a start button", () => {
  const game = title();
  assert.deepEqual([game.status.width, game.status.height], [1024, 768]);
  assert.ok(shows(game, "Как играть") && shows(game, "Начать игру"));
  assert.equal(named(game.sprites, "logo").length, 1);
  const before = named(game.sprites, "plane");
  const after = named(game.tick(30).sprites, "plane");
  assert.equal(before.length, 4);
  before.forEach((plane, index) => assert.notDeepEqual(plane, after[index]));
  assert.ok(shows(title({ language: "en" }), "How to play"));
});

test("the start button begins a flight with 10 fuel, no stars and the timer at zero", () => {
  const game = title().click(...BUTTONS.start);
  assert.deepEqual(game.texts, ["00:00", "0", "10"]);
  assert.ok(game.sounds.includes("background.ogg"));
});

test("a button under the pointer is #f39c12, and its ripple spreads without leaving it", () => {
  const game = title();
  const boxes = watchBoxes(game);
  const isLit = ({ color, x, width }) => color === "#f39c12" && x === 242 && width === 280;
  game.tick();
  assert.ok(!boxes.some(isLit));
  game.pointer("move", 260, 696).tick(34);
  const waves = boxes.filter(({ color }, at) => color === "#ffffff" && at > 0 && isLit(boxes[at - 1]));
  assert.ok(waves[2].width < 100 && waves.at(-1).width > 270);
  for (const { x, y, width, height } of waves) {
    assert.ok(x >= 242 && x + width <= 522.001 && y >= 666 && y + height <= 726.001);
  }
});

test("fuel burns a unit a second, warns three times, and ends the flight at ten seconds", () => {
  for (const rate of [10, 60, 144]) {
    const game = emptySky().tick(4.5 * rate, 1 / rate);
    assert.deepEqual(game.texts, ["00:04", "0", "6"]);
    const beeps = new Set();
    while (!read(game, "ending")) {
      if (game.tick(1, 1 / rate).sounds.includes("low.ogg")) beeps.add(game.status.voices.at(-1).id);
    }
    assert.deepEqual(game.texts, ["00:10", "0", "0"]);
    assert.deepEqual(game.sounds, ["finish.ogg"]);
    assert.equal(beeps.size, 3);
    assert.ok(shows(game.tick(10, 0.1), "Топливо закончилось!"));
  }
});

test("the fuel gauge empties from the top down", () => {
  const game = emptySky();
  const boxes = watchBoxes(game);
  const level = () => {
    boxes.length = 0;
    game.tick();
    const cells = boxes.filter(({ color }) => color === "#48da80");
    return { top: Math.min(...cells.map(({ y }) => y)), bottom: Math.max(...cells.map(({ y }) => y)) };
  };
  const full = level();
  game.tick(50, 0.1);
  const half = level();
  assert.ok(half.top > full.top + 100);
  assert.equal(half.bottom, full.bottom);
});

test("each arrow moves the plane its way, and never off the screen", () => {
  for (const [key, x, y] of [
    ["LEFT", -1, 0],
    ["RIGHT", 1, 0],
    ["UP", 0, -1],
    ["DOWN", 0, 1],
  ]) {
    const game = emptySky();
    const from = { ...read(game, "plane") };
    game.key(key, true).tick(40, 0.1);
    const to = read(game, "plane");
    assert.deepEqual([Math.sign(to.x - from.x), Math.sign(to.y - from.y)], [x, y]);
    assert.ok(to.x >= 63 && to.x <= 1024 - 63 && to.y >= 72 + 45 && to.y <= 768 - 32, key);
  }
});

test("the plane flies ahead of a finger, no faster than by keys, and ignores one on a button", () => {
  const game = emptySky({ viewport: { width: 1024, height: 768, touch: true } });
  game
    .pointer("down", ...BUTTONS.larger, 1)
    .tick(10)
    .pointer("up", ...BUTTONS.larger, 1);
  assert.equal(read(game, "plane.y"), 400);
  game.pointer("down", 600, 600, 2).tick(15);
  near(read(game, "plane.y"), 400 + 380 / 4);
  game.pointer("move", 500, 200, 2).tick(90);
  near(read(game, "plane.x"), 590);
  near(read(game, "plane.y"), 200);
});

test("clouds and birds fly left, larger birds faster, and pickups fall", () => {
  const game = flying();
  const { flock, airdrop } = game.evaluate("currentScreen.flight");
  const clouds = game.evaluate("scenery.clouds");
  const before = clouds.map(({ x }) => x);
  game.tick(10);
  clouds.forEach(({ x }, index) => assert.ok(x < before[index]));

  const kinds = new Set();
  const heights = new Set();
  for (let second = 0; second < 200; second++) {
    const birds = flock.birds.map((bird) => ({ bird, from: bird.x }));
    const pickups = airdrop.pickups.map((pickup) => ({ pickup, from: pickup.y }));
    flock.update(1, Math.min(1, second / 150));
    airdrop.update(1, 0);
    for (const { bird, from } of birds) {
      heights.add(Math.floor(bird.y / 100));
      assert.ok(bird.x < from);
      for (const other of birds) {
        if (bird.species.body.x > other.bird.species.body.x)
          assert.ok(from - bird.x > other.from - other.bird.x);
      }
    }
    for (const { pickup, from } of pickups) {
      kinds.add(pickup.kind);
      assert.ok(pickup.y > from);
    }
  }
  assert.equal(kinds.size, 2);
  assert.equal(heights.size, 7);
});

test("a star adds one, and a parachute fills the tank to ten and no more", () => {
  const game = give(emptySky(), "star");
  assert.equal(game.tick(5).texts[game.texts.indexOf("00:00") + 1], "1");
  assert.ok(game.sounds.includes("star.ogg"));
  for (const wait of [80, 1]) {
    give(game.tick(wait, 0.1), "parachute");
    near(read(game, "fuel"), 10, 1e-9);
    assert.ok(game.sounds.includes("fuel.ogg"));
  }
});

test("a bird ends the flight, but brushing its wing does not", () => {
  assert.equal(read(sendBird(emptySky(), 150, 30).tick(90), "ending"), null);
  const game = sendBird(emptySky(), 150).tick(24);
  assert.deepEqual(game.sounds, ["hit.ogg"]);
  assert.ok(shows(game.tick(60), "Столкновение с птицей!"));
});

test("a bird is announced to a plane near the right edge", () => {
  const game = emptySky().key("RIGHT", true).tick(20, 0.1);
  assert.equal(named(sendBird(game, 250).tick().sprites, "warning").length, 1);
});

for (const [way, toggle] of [
  ["Space", (game) => game.press("SPACE")],
  ["its button", (game) => game.click(...BUTTONS.pause)],
]) {
  test(`pausing by ${way} stops all motion and sound, and the flight goes on from there`, () => {
    const game = give(flying().tick(120), "star");
    const time = read(game, "time");
    const [music] = game.status.voices;
    const { sprites, texts } = toggle(game);
    game.key("UP", true).tick(200, 0.1).key("UP", false);
    assert.ok(shows(game, "Пауза"));
    assert.deepEqual([game.sprites, game.texts, game.sounds], [sprites, texts, []]);
    toggle(game);
    near(read(game, "time"), time);
    assert.deepEqual(game.status.voices[0], music);
    assert.ok(game.sounds.includes("star.ogg"));
  });
}

test("the pause panel keeps clear of the plane, and its button flies on", () => {
  for (const y of [118, 426, 427, 734]) {
    const game = emptySky().tick();
    read(game, "plane").y = y;
    const { box, button } = game.press("SPACE").evaluate("currentScreen.pausePanel");
    assert.ok(y + 60 < box.y || y - 60 > box.y + box.height, `height ${y}`);
    assert.ok(!shows(game.click(512, button.box.y + 30), "Пауза"));
  }
});

test("a pause stops the sound and font buttons and their keys", () => {
  const game = flying().press("SPACE");
  for (const button of [BUTTONS.sound, BUTTONS.smaller, BUTTONS.larger]) game.click(...button);
  for (const key of ["X", "Z", "PLUS", "MINUS"]) game.press(key);
  assert.ok(!game.saved.has("settings.json"));
  assert.ok(game.press("SPACE").press("PLUS").saved.has("settings.json"));
});

test("with the sound off nothing plays, even after a pause, until it is switched on", () => {
  const game = give(emptySky(), "star").click(...BUTTONS.sound);
  assert.deepEqual(give(give(game, "star"), "parachute").sounds, []);
  assert.deepEqual(game.press("SPACE").tick().press("SPACE").sounds, []);
  assert.ok(game.press("X").tick().sounds.includes("background.ogg"));
  assert.deepEqual(sendBird(game.press("X")).tick().sounds, []);
});

test("the font buttons resize the text within limits, and the choices are remembered", () => {
  const saved = new Map();
  const game = title({ saved });
  const width = (game) => game.evaluate("textWidth('Sky', 20)");
  const normal = width(game);
  for (let press = 0; press < 9; press++) game.click(...BUTTONS.smaller);
  near(width(game) / normal, 0.8);
  for (let press = 0; press < 9; press++) game.click(...BUTTONS.larger);
  near(width(game) / normal, 1.3);
  game.click(...BUTTONS.sound);

  const again = flying({ saved });
  assert.deepEqual([width(again), again.sounds], [width(game), []]);
  near(width(again.press("Z")) / normal, 0.8);
  const spoilt = flying({ saved: new Map([["settings.json", '{"font": 99, "sound": "no"}']]) });
  assert.equal(width(spoilt), normal);
  assert.ok(spoilt.sounds.includes("background.ogg"));
  assert.equal(width(flying({ saved: new Map([["settings.json", "{ oops"]]) })), normal);
});

test("behind the name form, the animation and the timer stand still", () => {
  const game = nameForm();
  const { sprites, texts } = game;
  assert.ok(shows(game, "Ваше имя") && shows(game, "Продолжить"));
  game.key("UP", true).tick(30, 0.1);
  assert.deepEqual([game.sprites, game.texts], [sprites, texts]);
});

test("a blank name leaves the button disabled, and typed letters are not shortcuts", () => {
  const game = nameForm();
  for (const blank of ["", "   ", "\u00a0\u200b"]) {
    game
      .type(blank)
      .press("ENTER")
      .click(...BUTTONS.proceed);
    assert.ok(shows(game, "Ваше имя"));
  }
  game.type("x z").press("X").press("Z").press("SPACE");
  assert.ok(!game.saved.has("settings.json"));
  assert.deepEqual(tableRows(game.click(...BUTTONS.proceed).tick().texts), ["1 | x z | 2 | 00:02"]);
  assert.equal(game.status.typing, null);
});

test("Escape skips the form and keeps no score", () => {
  const game = nameForm({ posts: true }).press("ESCAPE").tick();
  assert.ok(shows(game, "Здесь пока пусто"));
  assert.deepEqual(game.posts, []);
});

test("a skipped form can be opened again, and its name edited anywhere", () => {
  const game = nameForm().type("xAn").tick().press("ESCAPE").press("BACKSPACE").tick();
  game.press("HOME").press("DELETE").press("END").type("a").press("LEFT").type("n");
  assert.deepEqual(tableRows(game.press("ENTER").tick().texts), ["1 | Anna | 2 | 00:02"]);
});

test("a server's failure is shown even if the next flight has begun", () => {
  const game = nameForm({ posts: true }).type("Ann").press("ENTER").tick().press("ENTER");
  assert.ok(shows(game.send({ type: "reply", body: null }).tick(), "Сервер недоступен"));
});

test("an upright phone has its own layout, in which a finger still leads the plane", () => {
  const viewport = { width: 480, height: 860, touch: true };
  const game = emptySky({ viewport });
  game.pointer("down", 240, 72 + 180, 1).tick(90);
  near(read(game, "plane.x"), 512 + 90);
  near(read(game, "plane.y"), 384);
  sendBird(game).tick(12, 0.1).type("Ann").tick().click(130, 490).tick();
  assert.match(tableRows(game.texts)[0], /^1 \| Ann/);
  // The phone is turned.
  game.resize({ width: 1024, height: 768 }).tick();
  assert.deepEqual(game.click(...BUTTONS.start).texts, ["00:00", "0", "10"]);
});

test("scores are kept locally, only a better flight is a record, and the start button flies again", () => {
  const saved = new Map();
  const flights = [
    ["Аня", 2],
    ["Боря", 3],
    ["Вера", 2],
  ].map(([name, stars]) => {
    const game = nameForm({ saved }, stars);
    const record = shows(game, "Новый рекорд!");
    return { record, game: game.type(name).press("ENTER").tick() };
  });
  assert.deepEqual(
    flights.map(({ record }) => record),
    [true, true, false],
  );
  const { game } = flights[2];
  assert.deepEqual(tableRows(game.texts), [
    "1 | Боря | 3 | 00:02",
    "2 | Аня | 2 | 00:02",
    "2 | Вера | 2 | 00:02",
  ]);
  assert.deepEqual(game.click(...BUTTONS.start).texts, ["00:00", "0", "10"]);
});

test("a long ranking waits for the server, opens on the player's row, pages, and cuts long names", () => {
  const game = nameForm({ posts: true }).type("Ann").press("ENTER").tick(20, 0.1);
  assert.deepEqual(game.posts, ["name=Ann&time=2&stars=2"]);
  assert.ok(shows(game, "Сохраняем результат"));
  const rivals = Array.from({ length: 17 }, (_, at) => ({ name: `P${at}`, time: "9", stars: `${at + 3}` }));
  rivals[16].name = `two\nlines ${"Щ".repeat(100000)}`;
  reply(game, [{ name: "Ann", time: "2", stars: "2" }, ...rivals]);
  assert.deepEqual(tableRows(game.texts), ["17 | P0 | 3 | 00:09", "18 | Ann | 2 | 00:02"]);
  assert.ok(shows(game.press("DOWN"), "3 / 3"));
  game.press("UP").click(710, 144).press("LEFT");
  assert.ok(shows(game, "1 / 3"));
  assert.match(tableRows(game.texts)[0], /^1 \| two lines Щ{5,20}… \| 19 \| 00:09$/);
});

test("a reply that comes after the next flight has begun does not disturb it", () => {
  const game = nameForm({ posts: true }).type("Ann").press("ENTER").tick().press("ENTER");
  assert.deepEqual(reply(game, [{ name: "Ann", time: "2", stars: "2" }]).texts, ["00:00", "0", "10"]);
});

test("QuickJS plays from the title to the ranking without an error or a message", () => {
  const keys = [
    "--press",
    "2:KEY_ENTER",
    "--hold",
    "3-700:KEY_LEFT",
    "--type",
    "690:Аня",
    "--press",
    "695:KEY_ENTER",
  ];
  const saves = newFolder();
  const run = gworld("cartridge", CARTRIDGE, "--frames", 700, "--saves", saves, ...keys);
  assert.deepEqual(run, { status: 0, lines: [], stderr: "" });
  assert.equal(JSON.parse(readFileSync(join(saves, "_scores.json"), "utf8"))[0].name, "Аня");
});
