// Sky Angel in real browsers, against a score server on loopback.

import assert from "node:assert/strict";
import { text } from "node:stream/consumers";
import { test } from "node:test";

import { BUTTONS, CARTRIDGE, prose, tableRows } from "./sky-angel/game.js";
import { BROWSERS, launch, open, serve } from "./support/browser.js";
import { buildSite } from "./support/gworld.js";

const RIVALS = [
  { id: "1", name: "Девять", time: "300", stars: "99" },
  { id: "2", name: "<b>Bob</b>", time: "90", stars: "100" },
  { id: "3", name: "Дольше", time: "120", stars: "100" },
  { id: "4", name: "Тоже", time: "90", stars: "100" },
];

// A small window paints fast. It is too wide, so clicks land only if the game is centred.
const SCALE = 0.25;
const MARGIN = 600;
const WINDOW = { width: (1024 + 2 * MARGIN) * SCALE, height: 768 * SCALE };

/** Runs in the page. A seed makes the flights repeat, and the longest frames make them short. */
function hurry() {
  let state = 7;
  Math.random = () => (state = (state * 48271) % 2147483647) / 2147483647;
  const request = window.requestAnimationFrame;
  let now = 0;
  window.requestAnimationFrame = (tick) => request(() => tick((now += 100)));
}

/** Flies into a corner, where no fuel falls, and signs the score. Returns the ranking's texts. */
async function flyAndSign(site, name) {
  const { keyboard, mouse } = site.page;
  const click = ([x, y]) => mouse.click((x + MARGIN) * SCALE, y * SCALE);
  await click(BUTTONS.start);
  await keyboard.down("ArrowLeft");
  await keyboard.down("ArrowUp");
  await site.waitForText("Ваше имя");
  await keyboard.up("ArrowLeft");
  await keyboard.up("ArrowUp");
  const form = await site.texts();
  await keyboard.type(name);
  await site.waitForText(name);
  await click(BUTTONS.proceed);
  await site.waitForText("Позиция");
  const after = (label) => form[form.indexOf(label) + 1];
  return { stars: after("Звёзды"), clock: after("Время"), texts: await site.texts() };
}

for (const name of BROWSERS) {
  test(`${name}: three flights, with a good server, a confused one and none`, async (context) => {
    const posts = [];
    const server = await serve(async (request, response) => {
      const fields = Object.fromEntries(new URLSearchParams(await text(request)));
      posts.push({ method: request.method, path: request.url, ...fields });
      response.writeHead(200, { "Access-Control-Allow-Origin": "*" });
      response.end(
        posts.length === 1 ? JSON.stringify([{ id: "5", ...fields }, ...RIVALS]) : "<h1>Oops</h1>",
      );
    });
    context.after(server.close);
    const folder = buildSite(CARTRIDGE, { scoreUrl: `${server.url}/register.php` });
    const browser = await launch(name);
    const opening = open(browser, folder, WINDOW);
    context.after(() => opening.then((site) => site.close()).finally(() => browser.close()));
    const site = await opening;
    await site.waitForText("Как играть");
    await site.page.evaluate(hurry);

    const { stars, clock, texts } = await flyAndSign(site, "Алёна & Co");
    const time = String(Number(clock.slice(3)));
    assert.deepEqual(posts, [{ method: "POST", path: "/register.php", name: "Алёна & Co", time, stars }]);
    assert.deepEqual(tableRows(texts), [
      "1 | Дольше | 100 | 02:00",
      "2 | <b>Bob</b> | 100 | 01:30",
      "2 | Тоже | 100 | 01:30",
      "3 | Девять | 99 | 05:00",
      `4 | Алёна & Co | ${stars} | ${clock}`,
    ]);

    const names = (texts) =>
      tableRows(texts)
        .map((row) => row.split(" | ")[1])
        .sort();
    const confused = await flyAndSign(site, "Борис");
    assert.match(prose(confused.texts), /непонятный ответ. Результат сохранён на этом устройстве/);
    assert.deepEqual(names(confused.texts), ["Алёна & Co", "Борис"]);
    assert.deepEqual(site.console, []);

    await server.close();
    const alone = await flyAndSign(site, "Вера");
    assert.match(prose(alone.texts), /Сервер недоступен. Результат сохранён на этом устройстве/);
    assert.deepEqual(names(alone.texts), ["Алёна & Co", "Борис", "Вера"]);
    const unexpected = site.console.filter(
      (line) => !/ERR_CONNECTION_REFUSED|Cross-Origin Request Blocked/.test(line),
    );
    assert.deepEqual(unexpected, []);
  });
}

/** Runs in the page: takes every byte that the browser will store. */
function fillStorage() {
  for (let size = 1 << 22, count = 0; size >= 1;) {
    try {
      localStorage.setItem(`${count++}`, "x".repeat(size));
    } catch {
      size >>= 1;
    }
  }
}

for (const name of BROWSERS) {
  test(`${name}: with full storage, muting works, and the score is not called saved`, async (context) => {
    const browser = await launch(name);
    context.after(() => browser.close());
    const site = await open(browser, buildSite(CARTRIDGE), WINDOW);
    await site.page.evaluate(hurry);
    await site.page.evaluate(fillStorage);
    await site.page.keyboard.press("x");
    await site.page.waitForSelector("#warning", { visible: true });
    const { texts } = await flyAndSign(site, "Ада");
    assert.match(prose(texts), /Результат не сохранён/);
    assert.ok(texts.includes("Ада"));
    await site.close();
  });
}
