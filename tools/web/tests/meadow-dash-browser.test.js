// A short game of Meadow Dash in each real browser.

import assert from "node:assert/strict";
import { test } from "node:test";

import { CARTRIDGE } from "./meadow-dash/physics.js";
import { BROWSERS, launch, open } from "./support/browser.js";
import { buildSite } from "./support/gworld.js";

/** Runs in the page. Each frame then takes a tenth of a second of game time, however fast the machine is. */
function fixClock() {
  const request = window.requestAnimationFrame;
  let now = 1e9;
  window.requestAnimationFrame = (tick) => request(() => tick((now += 100)));
}

async function loseAndRestart(site) {
  const { keyboard, mouse } = site.page;
  await site.page.evaluate(fixClock);
  await site.waitForText("Уровень 1/50");
  await keyboard.down("ArrowRight");
  await site.waitForText("Ой! Луговой ветер сбил тебя.");
  await keyboard.up("ArrowRight");
  // The card ignores clicks at first.
  await site.frames(8);
  await mouse.click(180, 180);
  await site.frames(2);

  assert.deepEqual((await site.texts()).slice(-3), ["Уровень 1/50 · ", "3 · ", "0"]);
  assert.deepEqual(site.console, ["log: Game lost: score 30"]);
}

for (const name of BROWSERS) {
  test(`${name}: run, take coins, lose, and start again by the card's button`, async (context) => {
    const browser = await launch(name);
    context.after(() => browser.close());
    const site = await open(browser, buildSite(CARTRIDGE), { width: 360, height: 270 });
    await loseAndRestart(site).finally(site.close);
  });
}
