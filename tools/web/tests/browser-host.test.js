// The browser's host, with cartridges written as for the original engine.

import assert from "node:assert/strict";
import { readFileSync } from "node:fs";
import { join } from "node:path";
import { after, before, describe, test } from "node:test";
import { pathToFileURL } from "node:url";

import { BROWSERS, launch, open } from "./support/browser.js";
import { ROOT, buildSite, makeCartridge } from "./support/gworld.js";

/** A TGA, which no browser reads: green on the left, blue on the right. */
const TGA = Buffer.from([0, 0, 2, 0, 0, 0, 0, 0, 0, 0, 0, 0, 2, 0, 1, 0, 24, 0, 0, 255, 0, 255, 0, 0]);

const siteOf = (script, files = {}) => buildSite(makeCartridge({ "scripts/main.js": script, ...files }));

function pixels(page, points) {
  const read = (points) => {
    const pen = document.getElementById("screen").getContext("2d");
    const { data, width } = pen.getImageData(0, 0, pen.canvas.width, pen.canvas.height);
    return points.map(([x, y]) =>
      data
        .subarray(4 * (y * width + x))
        .slice(0, 3)
        .join(" "),
    );
  };
  return page.evaluate(read, points);
}

for (const name of BROWSERS) {
  describe(name, () => {
    let browser;
    before(async () => (browser = await launch(name)));
    after(() => browser.close());

    async function visit(t, site, options) {
      const game = await open(browser, site, options);
      t.after(game.close);
      return game;
    }

    test("the screen is scaled and centred, and files loaded in Frame are ready at once", async (t) => {
      const script = `
        function Frame() {
          tile = game.loadSprite("TILE.tga");
          if (typeof sound == "undefined") (sound = game.loadSound("Catch.ogg")).play();
          game.setBackgroundColor(255, 0, 0);
          game.setGameTitle("<b>Игра");
        }
        function Render() {
          tile.setScale(10000);
          tile.renderTo(100, 50);
          tile.mirrorHorz(true);
          tile.renderTo(100, 250);
          tile.mirrorHorz(false);
          game.createRect(9, 9, 9).drawTo(700, 500, 900, 900);
        }`;
      const sound = readFileSync(join(ROOT, "rust/arcade/example/sounds/catch.ogg"));
      const site = siteOf(script, { "sprites/tile.tga": TGA, "sounds/catch.ogg": sound });
      const game = await visit(t, site, { width: 600, height: 300 });
      const points = [
        [105, 25],
        [195, 25],
        [105, 125],
        [300, 150],
        [490, 290],
        [510, 290],
      ];
      assert.deepEqual(await pixels(game.page, points), [
        "0 255 0",
        "0 0 255",
        "0 0 255",
        "255 0 0",
        "9 9 9",
        "0 0 0",
      ]);
      assert.equal(await game.page.title(), "<b>Игра");
      assert.deepEqual(game.console, []);
    });

    test("keys, clicks and typing reach the script, and so does F5 if it asks", async (t) => {
      const script = `
        var heard = "", label = game.loadText("", "", 20);
        function Frame() {
          if (game.isKeyDown(KEY_ENTER)) heard += "E";
          if (game.isKeyDown(KEY_F5)) heard += "F";
          if (game.isRightButtonClicked()) heard += "R";
          if (game.isLeftButtonClicked()) { heard += game.getMousePos().x + "," + game.getMousePos().y; game.startTextInput(":") }
        }
        function Render() { label.setText(heard + game.getTextInput()); label.printTo(0, 0) }`;
      const game = await visit(t, siteOf(script), { width: 400, height: 300 });
      const { keyboard, mouse } = game.page;
      for (const [act, expected] of [
        [() => keyboard.press("Enter"), "E"],
        // Firefox is driven by WebDriver's codes, in which "Enter" is already the number pad's.
        [() => keyboard.press(name === "firefox" ? "\ue006" : "NumpadEnter"), "EE"],
        [() => keyboard.press("F5"), "EEF"],
        [() => mouse.click(5, 5, { button: "right" }), "EEFR"],
        [() => mouse.click(100, 50), "EEFR200,100:"],
        [() => keyboard.type("Ёж 1"), "EEFR200,100:Ёж 1"],
      ]) {
        await act();
        await game.waitForText(expected);
      }
      assert.deepEqual([await game.texts(), game.console], [["EEFR200,100:Ёж 1"], []]);
    });

    test("sprites are converted, tinted and sharp, and pixel fonts and other languages are published", async (t) => {
      const script = `
        system.setUsedLanguages(["ru"]);
        var tile = game.loadSprite("tile.tga"), lost = game.loadSprite("lost.png");
        var label = game.loadPixelText("font.8x8", system.loadObject("words.json").a, 10);
        tile.convertPixels((c) => ({ r: 255, g: c.g, b: c.b, a: c.a }));
        tile.setColor(51, 255, 255); tile.setSmooth(false); tile.setScale(10000); label.setColor(255, 0, 0);
        function Render() { tile.renderTo(100, 50); lost.render(); label.printTo(0, 200) }`;
      const font = Buffer.alloc(2048);
      font[128 * 8] = 0b101;
      const files = { "sprites/tile.ru.tga": TGA, "fonts/font.8x8": font, "words.ru.json": "{a: 'А'}" };
      const game = await visit(t, siteOf(script, files), { width: 800, height: 600 });
      const points = [98, 102].map((x) => [x, 50]).concat([5, 15, 25].map((x) => [x, 205]));
      assert.deepEqual(await pixels(game.page, points), [
        "51 255 0",
        "51 0 255",
        "255 0 0",
        "0 0 0",
        "255 0 0",
      ]);
      assert.match(
        game.console.join(),
        /^info: scripts\/main.js:3: Нет файла sprites\/lost.png[^,]*, [^,]*$/,
      );
    });

    test("the caret, two buttons at once, the browser's own keys and the full screen", async (t) => {
      const script = `
        var label = game.loadText("", "", 20);
        game.startTextInput("abc");
        function Frame() { game.isKeyDown(KEY_LEFT); if (game.isKeyDown(KEY_F2)) system.switchFullScreen() }
        function Render() {
          label.setText([game.getTextInput(), game.getTextCaret(), game.getTouches().length, system.isFullScreen()]);
          label.printTo(0, 0);
        }`;
      const { page, waitForText } = await visit(t, siteOf(script), { width: 400, height: 300 });
      for (const key of ["Home", "Delete", "ArrowRight", "x"]) await page.keyboard.press(key);
      await waitForText("bxc,2,0");
      await page.mouse.move(50, 50);
      await page.mouse.down();
      await page.mouse.down({ button: "right" });
      await waitForText("bxc,2,1");
      await page.mouse.up();
      await page.mouse.up({ button: "right" });
      await waitForText("bxc,2,0");

      // Made-up events do nothing in the browser, but tell whether the page has swallowed them.
      const keys = [{ key: "F5" }, { key: "Tab" }, { key: "ArrowUp", altKey: true }, { key: "ArrowUp" }];
      const areLeft = (keys) =>
        keys.map((key) => dispatchEvent(new KeyboardEvent("keydown", { ...key, cancelable: true })));
      assert.deepEqual(await page.evaluate(areLeft, keys), [true, true, true, false]);

      await page.keyboard.press("F2");
      await page.waitForFunction(() => document.fullscreenElement !== null);
      await waitForText("true");
      await page.evaluate(() => document.exitFullscreen());
      await waitForText("false");
    });

    test("saved data outlives a reload, and scripts are included, timed and gone to", async (t) => {
      const script = `$include<count.js>
        function Init() { name = 5; top = 2; system.setTimeout("game.goToScript('end', [count(), name + top])", 10) }`;
      const files = {
        "scripts/count.js": `function count() { system.saveObject("n.json", system.loadObject("n.json") + 1); return system.loadObject("n.json") }`,
        "scripts/end.js": `function Init(told) { label = game.loadText("", told + " " + typeof count, 9) }
          function Render() { label.printTo(0, 0) }`,
        "n.json": "10",
      };
      const game = await visit(t, siteOf(script, files));
      await game.waitForText("11,7 undefined");
      await game.page.reload();
      await game.waitForText("12,7 undefined");
      assert.deepEqual(game.console, []);
    });

    test("the browser asks before closing a game that has a close handler, until it ends", async (t) => {
      const script = `function Frame() {
        if (game.isKeyDown(KEY_A)) system.setCloseHandlerScript("bye");
        return !game.isKeyDown(KEY_B);
      }`;
      const { page, frames } = await visit(t, siteOf(script), { width: 80, height: 60 });
      const asks = () => page.evaluate(() => !dispatchEvent(new Event("beforeunload", { cancelable: true })));
      assert.equal(await asks(), false);
      await page.keyboard.press("a");
      await frames(2);
      assert.equal(await asks(), true);
      await page.keyboard.press("b");
      await page.waitForSelector("#notice", { visible: true });
      assert.equal(await asks(), false);
    });

    test("an error is shown with its file and line", async (t) => {
      const game = await visit(
        t,
        siteOf("$include<a.js>\nfunction Init() { fail() }", {
          "scripts/a.js": "\n\nfunction fail() { lost() }",
        }),
      );
      assert.match(
        await game.page.$eval("#notice", (notice) => notice.textContent),
        /scripts\/a\.js:3: ReferenceError/,
      );
    });

    test("a site plays from a folder, with no server", async (t) => {
      const page = await browser.newPage();
      t.after(() => page.close());
      const site = siteOf(
        "function Frame() { game.setGameTitle('width ' + game.loadSprite('a.tga').getWidth()) }",
        { "sprites/a.tga": TGA },
      );
      await page.goto(pathToFileURL(join(site, "index.html")).href);
      await page.waitForFunction(() => document.title.startsWith("width"));
      assert.equal(await page.title(), "width 2");
    });
  });
}
