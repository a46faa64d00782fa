// A short game of Meadow Dash in each real browser.

import assert from "node:assert/strict";
import { test } from "node:test";

import { CARTRIDGE } from "./meadow-dash/physics.js";
import { BROWSERS, launch, open } from "./support/browser.js";
import { buildSite } from "./support/gworld.js";

for (const name of BROWSERS) {
  test(`${name}: run, take coins, lose, and start again by the card's button`, async (context) => {
    const browser = await launch(name);
    let site;
    context.after(async () => {
      await site?.close();
      await browser.close();
    });
    site = await open(browser, buildSite(CARTRIDGE), { width: 720, height: 540 });
    await site.waitForText("Уровень 1/50");

    await site.page.keyboard.down("ArrowRight");
    await site.waitForText("Ой! Луговой ветер сбил тебя.");
    await site.page.keyboard.up("ArrowRight");
    // The card ignores clicks at first.
    for (let tries = 0; (await site.texts()).includes("Начать заново"); tries++) {
      assert.ok(tries < 50, "the button does nothing");
      await site.page.mouse.click(360, 360);
      await site.frames(5);
    }

    assert.deepEqual((await site.texts()).slice(-3), ["Уровень 1/50 · ", "3 · ", "0"]);
    assert.deepEqual(site.console, ["log: Game lost: score 30"]);
  });
}
