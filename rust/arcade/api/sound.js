// Sounds. Each `play` is a voice, and whether it still sounds follows from game time, alike in every host.

const MOST_VOICES = 32;
/** A host starts a voice a little late, so it is listed this much longer than it lasts. */
const VOICE_GRACE = 0.25;

/** `left` is the seconds to the end of the sound. @type {(Voice & {owner: Sound, seconds: number, left: number})[]} */
let voices = [];
let lastVoice = start.carried?.lastVoice ?? 0;

const loadClip = loader("sounds", host.sound, (answer, path) => {
  if (!isMissing(answer)) return granted(answer, path);
  hint(say("noSound", path));
  return null;
});

/** @returns {Voice[]} */
function heardVoices() {
  const { isSoundOn } = choices;
  return voices.map(({ id, sound, loops, volume, paused }) => ({
    id,
    sound,
    loops,
    volume: isSoundOn ? volume : 0,
    paused,
  }));
}

function soundsPauseOrResume() {
  for (const voice of voices) voice.paused = !voice.paused;
}

/** @param {number} step */
function advanceVoices(step) {
  if (voices.length === 0) return;
  for (const voice of voices) {
    if (!voice.paused) voice.left -= step;
    if (voice.loops && voice.left <= 0) voice.left = voice.seconds + (voice.left % voice.seconds || 0);
  }
  voices = voices.filter((voice) => voice.left > -VOICE_GRACE);
}

/** @implements {GameStudy.Sound} */
class Sound {
  #clip;
  #loops = false;
  #volume = 1;

  /** @param {unknown} file */
  constructor(file) {
    this.#clip = loadClip(file);
  }

  #voices() {
    return voices.filter((voice) => voice.owner === this && voice.left > 0);
  }

  play() {
    if (!this.#clip) return;
    // Loops laid over each other would never end.
    if (this.#loops && this.isPlayed()) return;
    if (this.#loops) this.stop();
    const { id: sound, seconds } = this.#clip;
    const manner = { loops: this.#loops, volume: this.#volume, paused: false };
    voices.push({ id: ++lastVoice, sound, ...manner, owner: this, seconds, left: seconds });
    if (voices.length > MOST_VOICES)
      voices.splice(
        Math.max(
          voices.findIndex((voice) => !voice.loops),
          0,
        ),
        1,
      );
  }

  stop() {
    voices = voices.filter((voice) => voice.owner !== this);
  }

  isPlayed() {
    return this.#voices().some((voice) => !voice.paused);
  }

  /** @param {boolean} loop */
  setLoop(loop) {
    this.#loops = Boolean(loop);
    for (const voice of this.#voices()) voice.loops = this.#loops;
  }

  pause() {
    for (const voice of this.#voices()) voice.paused = true;
  }

  resume() {
    for (const voice of this.#voices()) voice.paused = false;
  }

  /** @param {number} percent */
  setVolume(percent) {
    this.#volume = within(percent, 0, 100) / 100;
    for (const voice of this.#voices()) voice.volume = this.#volume;
  }
}
