// Runs one script: its Init, then a Frame and a Render for each tick.

/** Read anew for each call, since a script may swap its own Frame. */
const FIND_HOOKS = `(() => [${["Init", "Frame", "Render"].map((name) => `typeof ${name} === "function" ? ${name} : null`)}])`;

/** Evaluates code in the script's scope. @type {(code: string) => any} */
let evaluate = () => undefined;
/** @type {() => (Function | null)[]} */
let hooks = () => [];

/** @param {typeof nextScript} destination */
function report(destination) {
  /** @type {Carried | null} */
  let next = null;
  if (destination && !stopped) {
    const { held, mouse } = input;
    next = {
      ...destination,
      held: [...held],
      mouse,
      viewport: display.viewport,
      cursor: display.cursor,
      lastVoice,
      hintedAngles,
      choices,
    };
  }
  const { width, height, background, title, cursor } = display;
  /** @type {Status} */
  const current = {
    width,
    height,
    background,
    title,
    cursor,
    fullScreen: choices.isFullScreen && !stopped,
    hasCloseHandler: choices.closeHandler !== "",
    hintedAngles,
    texts,
    typing: typing.isOn ? { text: getTextInput(), caret: typing.before.length } : null,
    voices: stopped ? [] : heardVoices(),
    post: scores.post,
    record: scores.isNewRecord,
    next,
    stopped,
  };
  scores.post = null;
  scores.isNewRecord = false;
  return JSON.stringify(current);
}

/** @type {Machine} */
const machine = {
  begin(happenings) {
    fitScreen(display.viewport);
    takeInput(JSON.parse(happenings));
    if (start.seed !== null) Math.random = seededRandom(start.seed);
    decisive(() => {
      const { script, argument } = start.carried ?? { script: "main.js" };
      evaluate = host.run(joinScripts(script), scriptGlobals());
      hooks = evaluate(FIND_HOOKS);
      if (hooks().every((hook) => !hook)) throw new Error(say("noHooks", `scripts/${script}`));
      const init = hooks()[0];
      return init?.(argument === undefined ? undefined : JSON.parse(argument));
    });
    clearList();
    return report(null);
  },

  tick(seconds, happenings) {
    const step = advanceClock(seconds);
    clearList();
    advanceVoices(step);
    takeInput(JSON.parse(happenings));
    if (input.isClosing && choices.closeHandler === "") stopped ??= { error: null };
    runTimers();
    const frame = hooks()[1];
    if (!stopped && !input.isClosing) decisive(() => frame?.(step));
    // Only what Render draws is seen.
    clearList();
    const render = hooks()[2];
    if (!stopped) forgiving(() => render?.());
    return report(
      input.isClosing ? { script: scriptFile(choices.closeHandler), argument: "null" } : nextScript,
    );
  },

  resume(told) {
    /** @type {Carried} */
    const carried = JSON.parse(told);
    Object.assign(choices, carried.choices);
    Object.assign(mousePos, carried.mouse);
    input.mouse = carried.mouse;
    input.held = new Map(carried.held);
    input.touches.clear();
    lastVoice = carried.lastVoice;
    fitScreen(carried.viewport);
  },

  drawn: () => list.subarray(0, listEnd),
  isWatched: (key) => keyCodes(key, "").some((code) => input.watched.has(code)),
  locate,
};
