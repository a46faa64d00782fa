// Opens a cartridge's site in a real browser, from a server on loopback.

import { existsSync, readFileSync } from "node:fs";
import { createServer } from "node:http";
import { delimiter, extname, join } from "node:path";

import puppeteer from "puppeteer-core";

export const BROWSERS = ["chromium", "firefox"];

// Chrome comes first, since Ubuntu's rules give its Chromium no sandbox.
const PROGRAMS = {
  chromium: [
    "google-chrome",
    "chromium",
    "chromium-browser",
    "Google Chrome.app/Contents/MacOS/Google Chrome",
    "Chromium.app/Contents/MacOS/Chromium",
    "Google/Chrome/Application/chrome.exe",
    "Microsoft/Edge/Application/msedge.exe",
  ],
  firefox: ["firefox-esr", "firefox", "Firefox.app/Contents/MacOS/firefox", "Mozilla Firefox/firefox.exe"],
};
const TYPES = { ".html": "text/html", ".js": "text/javascript", ".css": "text/css" };

/** Looks on the PATH, and where macOS and Windows install programs. */
export function find(name) {
  const installed = ["ProgramFiles", "ProgramFiles(x86)", "LOCALAPPDATA"].flatMap(
    (key) => process.env[key] ?? [],
  );
  const folders = [...process.env.PATH.split(delimiter), "/Applications", ...installed];
  const paths = PROGRAMS[name].flatMap((program) => folders.map((folder) => join(folder, program)));
  const path = process.env[name.toUpperCase()] ?? paths.find(existsSync);
  if (!path) throw new Error(`${name} was not found; install it, or name it in ${name.toUpperCase()}`);
  return path;
}

export function launch(name) {
  if (name === "firefox")
    return puppeteer.launch({ browser: "firefox", executablePath: find(name), timeout: 120000 });
  const args = ["--disable-gpu", "--disable-quic", "--disable-component-update"];
  if (process.getuid?.() === 0) args.push("--no-sandbox");
  return puppeteer.launch({ executablePath: find(name), args, timeout: 120000 });
}

/** Starts a server on loopback. Returns `{url, close}`. */
export async function serve(handle) {
  const server = createServer(handle);
  await new Promise((resolve) => server.listen(0, "127.0.0.1", resolve));
  // Otherwise a test that fails before closing it would hang the run.
  server.unref();
  const close = () => {
    server.closeAllConnections();
    return new Promise((resolve) => server.close(resolve));
  };
  return { url: `http://127.0.0.1:${server.address().port}`, close };
}

/** Runs in the page: keeps the lines of text of the last whole frame. */
function watchTexts() {
  const pen = CanvasRenderingContext2D.prototype;
  const { fillText, clearRect } = pen;
  Object.defineProperty(window, "painted", { value: { texts: [], frames: 0 } });
  pen.clearRect = function (...args) {
    window.painted.texts = [];
    window.painted.frames++;
    clearRect.apply(this, args);
  };
  pen.fillText = function (...args) {
    window.painted.texts.push(args[0]);
    fillText.apply(this, args);
  };
}

/**
 * Opens a site and waits until it has started or failed. Each call has an origin, and so a storage, of its own.
 * Returns `{page, console, texts(), frames(count), waitForText(part), close()}`.
 */
export async function open(browser, site, { width = 1024, height = 768, query = "", touch = false } = {}) {
  const server = await serve((request, response) => {
    const path = join(site, new URL(request.url, "http://site").pathname.replace(/\/$/, "/index.html"));
    if (!existsSync(path)) response.writeHead(404).end();
    else response.writeHead(200, { "Content-Type": TYPES[extname(path)] }).end(readFileSync(path));
  });
  const page = await browser.newPage();
  const lines = [];
  page.setDefaultTimeout(60000);
  page.on("console", (message) => lines.push(`${message.type()}: ${message.text()}`));
  page.on("pageerror", (error) => lines.push(`uncaught: ${error.message}`));
  await page.setViewport(touch ? { width, height, hasTouch: true } : { width, height }).catch((error) => {
    // Firefox ESR 140 takes the size, but lacks a command that Puppeteer sends with it.
    if (!error.message.includes("unknown command emulation.setScreenOrientationOverride")) throw error;
  });
  await page.evaluateOnNewDocument(watchTexts);
  await page.goto(`${server.url}/${query}`);
  await page.waitForFunction(
    () => window.painted.frames > 0 || !document.getElementById("notice").textContent.endsWith("…"),
  );
  return {
    page,
    console: lines,
    texts: () => page.evaluate(() => window.painted.texts),
    async frames(count) {
      const last = count + (await page.evaluate(() => window.painted.frames));
      await page.waitForFunction((last) => window.painted.frames >= last, {}, last);
    },
    waitForText: (part) =>
      page.waitForFunction((part) => window.painted.texts.some((text) => text.includes(part)), {}, part),
    async close() {
      await page.close();
      await server.close();
    },
  };
}
