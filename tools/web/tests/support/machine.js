// A host for tests: the real API and a cartridge, in a context whose names a test can read.

import { readFileSync } from "node:fs";
import { join } from "node:path";
import vm from "node:vm";

import { buildSite } from "./gworld.js";

const MISSING = { problem: "missing", detail: "" };
const sites = new Map();

function siteOf(folder) {
  if (!sites.has(folder)) {
    const site = buildSite(folder);
    const read = (name) => readFileSync(join(site, name), "utf8");
    const contents = vm.runInNewContext(`${read("cartridge.js")} CARTRIDGE`);
    sites.set(folder, { contents, api: new vm.Script(`${read("api.js")} bootGameStudy`) });
  }
  return sites.get(folder);
}

function pngSize(base64) {
  const bytes = Buffer.from(base64.slice(0, 32), "base64");
  return { width: bytes.readUInt32BE(16), height: bytes.readUInt32BE(20) };
}

function oggSeconds(base64) {
  const bytes = Buffer.from(base64, "base64");
  return Number(bytes.readBigUInt64LE(bytes.lastIndexOf("OggS") + 6)) / bytes.readUInt32LE(40);
}

export class Machine {
  /** Every line of `writeMessage`. An error in the script is thrown instead. */
  log = [];
  /** The forms that the host was asked to post. */
  posts = [];
  /** How many frames have set a record. */
  records = 0;
  status;
  #happenings = [];
  #site;
  #machine;
  #scope;
  #errors = [];

  /** `saved` is the data folder: give two machines the same Map to play twice. */
  constructor(folder, { language = "ru", seed = 1, posts = false, saved = new Map(), viewport } = {}) {
    this.#site = siteOf(folder);
    this.saved = saved;
    if (viewport) this.resize(viewport);
    const { contents, api } = this.#site;
    const context = vm.createContext();
    const find = (group, key, describe) => {
      const id = Object.keys(contents[group]).indexOf(key);
      return id < 0 ? MISSING : { id, ...describe(contents[group][key]) };
    };
    const host = {
      read: (key) => find("texts", key, (text) => ({ text })),
      image: (key) => find("images", key, pngSize),
      sound: (key) => find("sounds", key, (file) => ({ seconds: oggSeconds(file) })),
      font: () => MISSING,
      measure: (_, size, line) => 0.56 * size * [...line].length,
      load: (name) => saved.get(name),
      store: (name, text) => Boolean(saved.set(name, text)),
      isUnsaved: () => false,
      log: (kind, text) => (kind === "message" ? this.log : this.#errors).push(text),
      run: (source, globals) => {
        // In a function, since the globals of a context are slow.
        const wrapped = `(function (${Object.keys(globals)}) { ${source}\n;return function () { return eval(arguments[0]); }; })`;
        this.#scope = vm.runInContext(wrapped, context, "cartridge-script")(...Object.values(globals));
        return this.#scope;
      },
    };
    this.#machine = api.runInContext(context)(host, {
      settings: contents.settings,
      language,
      posts,
      seed,
      carried: null,
    });
    this.#take(this.#machine.begin(JSON.stringify(this.#happenings.splice(0))));
  }

  #take(status) {
    this.status = JSON.parse(status);
    if (this.#errors.length > 0) throw new Error(this.#errors.splice(0).join("\n"));
    if (this.status.post !== null) this.posts.push(this.status.post);
    if (this.status.record) this.records++;
  }

  tick(frames = 1, seconds = 1 / 60) {
    for (let frame = 0; frame < frames; frame++) {
      this.#take(this.#machine.tick(seconds, JSON.stringify(this.#happenings.splice(0))));
    }
    return this;
  }

  /** Evaluates code among the cartridge's top-level names. */
  evaluate(code) {
    return this.#scope(code);
  }

  /** Queues any `Happening` for the next frame. */
  send(happening) {
    this.#happenings.push(happening);
    return this;
  }

  /** `name` is a constant's, without its `KEY_`. */
  key(name, down) {
    return this.send({ type: "key", key: name, char: "", down, repeat: false });
  }

  /** Presses a key for one frame, and runs that frame. */
  press(name) {
    return this.key(name, true).tick().key(name, false);
  }

  /** `action` is "move", "down", "up" or "right". Pointer 0 is the mouse. */
  pointer(action, x, y, id = 0) {
    return this.send({ type: "pointer", id, x, y, action });
  }

  /** Clicks, and runs a frame. */
  click(x, y) {
    return this.pointer("down", x, y).pointer("up", x, y).tick();
  }

  type(text) {
    return this.send({ type: "text", text });
  }

  /** Pointers are then in this viewport's pixels. */
  resize({ width, height, safe = { left: 0, top: 0, right: 0, bottom: 0 }, touch = false }) {
    return this.send({ type: "viewport", width, height, safe, touch });
  }

  /** The lines of text in the last frame. */
  get texts() {
    return this.status.texts;
  }

  /** The names of the sounds that are heard. */
  get sounds() {
    const names = Object.keys(this.#site.contents.sounds);
    return this.status.voices.filter((voice) => !voice.paused).map((voice) => names[voice.sound].slice(7));
  }

  /** The sprites of the last frame, as `{name, x, y, alpha}` with the place of the centre. */
  get sprites() {
    const names = Object.keys(this.#site.contents.images);
    const list = this.#machine.drawn();
    const records = Array.from({ length: list.length / 17 }, (_, at) => list.subarray(at * 17, at * 17 + 17));
    return records
      .filter(([kind]) => kind === 1)
      .map(([, image, , , width, height, a, b, c, d, e, f, , , , , alpha]) => ({
        name: names[image].slice(8),
        x: e + (a * width + c * height) / 2,
        y: f + (b * width + d * height) / 2,
        alpha,
      }));
  }
}
