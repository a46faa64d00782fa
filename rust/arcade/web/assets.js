// Decodes all of the cartridge's files before it starts, since the API loads without waiting.

const BUILT_IN_FONT = '"Open Sans", "Segoe UI", system-ui, sans-serif';

const assets = {
  /** @type {(ImageBitmap | HTMLCanvasElement)[]} */
  images: [],
  /** @type {AudioBuffer[]} */
  sounds: [],
  fonts: 0,
  /** What the API is told of each file, by its kind and key. @type {Map<string, any>} */
  answers: new Map(),
};

/** @param {string} kind @param {string} key */
function findAsset(kind, key) {
  const refused = Object.hasOwn(CARTRIDGE.refused, key) ? CARTRIDGE.refused[key] : null;
  return assets.answers.get(`${kind} ${key}`) ?? refused ?? { problem: "missing", detail: "" };
}

/** @param {number} font @param {number} size */
function cssFont(font, size) {
  return font === 0 ? `600 ${size}px ${BUILT_IN_FONT}` : `${size}px cartridge${font}, ${BUILT_IN_FONT}`;
}

/** @param {string} kind @param {Record<string, string>} files @param {(bytes: ArrayBuffer) => Promise<object>} decode */
function decodeEach(kind, files, decode) {
  return Object.entries(files).map(async ([key, base64]) => {
    const bytes = Uint8Array.from(atob(base64), (byte) => byte.charCodeAt(0));
    const answer = await decode(bytes.buffer).catch((error) => ({
      problem: "damaged",
      detail: String(error),
    }));
    assets.answers.set(`${kind} ${key}`, answer);
  });
}

async function preload() {
  // A real context may not be made before the player has pressed something.
  const decoder = new OfflineAudioContext(2, 1, 44100);
  for (const [key, text] of Object.entries(CARTRIDGE.texts)) assets.answers.set(`text ${key}`, { text });
  await Promise.all([
    ...decodeEach("image", CARTRIDGE.images, async (bytes) => {
      const image = await createImageBitmap(new Blob([bytes]));
      return { id: assets.images.push(image) - 1, width: image.width, height: image.height };
    }),
    ...decodeEach("sound", CARTRIDGE.sounds, async (bytes) => {
      const sound = await decoder.decodeAudioData(bytes);
      return { id: assets.sounds.push(sound) - 1, seconds: sound.duration };
    }),
    ...decodeEach("font", CARTRIDGE.fonts, async (bytes) => {
      const id = ++assets.fonts;
      document.fonts.add(await new FontFace(`cartridge${id}`, bytes).load());
      return { id };
    }),
  ]);
}
