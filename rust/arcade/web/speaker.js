// Plays the voices that the API lists.

const speaker = {
  /** @type {AudioContext | null} */
  context: null,
  /** @type {Map<number, {source: AudioBufferSourceNode, gain: GainNode}>} */
  playing: new Map(),
};

/** A browser allows sound only once the player has pressed something. */
function wakeSpeaker() {
  if (navigator.userActivation?.isActive !== false) speaker.context ??= new AudioContext();
}

/** @param {Voice[]} voices */
function playVoices(voices) {
  const { context, playing } = speaker;
  if (!context) return;
  for (const [id, { source }] of playing) {
    if (voices.some((voice) => voice.id === id)) continue;
    source.stop();
    playing.delete(id);
  }
  for (const voice of voices) {
    let nodes = playing.get(voice.id);
    if (!nodes) {
      const source = new AudioBufferSourceNode(context, { buffer: assets.sounds[voice.sound] });
      nodes = { source, gain: new GainNode(context) };
      source.connect(nodes.gain).connect(context.destination);
      source.start();
      playing.set(voice.id, nodes);
    }
    nodes.source.loop = voice.loops;
    // A source can't pause, but it can stand still.
    nodes.source.playbackRate.value = voice.paused ? 0 : 1;
    nodes.gain.gain.value = voice.paused ? 0 : voice.volume;
  }
}

// A hidden page gets no frames, so the game stands and its music must too.
document.addEventListener("visibilitychange", () => {
  if (document.hidden) speaker.context?.suspend();
  else speaker.context?.resume();
});
