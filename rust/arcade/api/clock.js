// Game time, and the timers that run on it.

/** A longer wait, as after a pause, would throw things through walls. */
const LONGEST_STEP = 0.1;
/** Sixty steps of 1/60 s fall just short of a second. */
const SLACK = 1e-9;

const clock = {
  now: 0,
  /** Where `getTotalTime` counts from. */
  zero: 0,
  /** The real lengths of the frames of the last second. @type {number[]} */
  recent: [],
  recentSeconds: 0,
};

/** @type {Map<number, {call: () => unknown, due: number, period: number | null}>} */
const timers = new Map();
let lastTimer = 0;

/** Returns the Frame's `dt`. @param {number} seconds */
function advanceClock(seconds) {
  clock.recent.push(seconds);
  clock.recentSeconds += seconds;
  while (clock.recentSeconds - clock.recent[0] >= 1) clock.recentSeconds -= clock.recent.shift() ?? 0;
  const step = within(seconds, 0, LONGEST_STEP);
  clock.now += step;
  return step;
}

function getFPS() {
  return clock.recentSeconds > 0 ? Math.round(clock.recent.length / clock.recentSeconds) : 0;
}

/** @param {unknown} code @param {unknown} milliseconds @param {boolean} repeats */
function addTimer(code, milliseconds, repeats) {
  const seconds = within(milliseconds, 0, Infinity) / 1000;
  // Code in a string has no line of its own, so its errors point to where it was set.
  const origin = typeof code === "function" ? "" : new Error().stack;
  const call = () => {
    if (typeof code === "function") return code();
    try {
      return evaluate(String(code));
    } catch (error) {
      if (error instanceof Error && !locate(String(error.stack))) error.stack = origin;
      throw error;
    }
  };
  timers.set(++lastTimer, { call, due: clock.now + seconds, period: repeats ? seconds : null });
  return lastTimer;
}

function runTimers() {
  if (timers.size === 0) return;
  const isDue = (/** @type {{due: number}} */ { due }) => due <= clock.now + SLACK;
  const due = [...timers].filter(([, timer]) => isDue(timer)).sort(([, a], [, b]) => a.due - b.due);
  for (const [id, timer] of due) {
    // A short interval catches up, and one under a millisecond runs once a Frame.
    while (!stopped && timers.has(id) && isDue(timer)) {
      if (timer.period === null) timers.delete(id);
      else timer.due = timer.period < 0.001 ? clock.now + 2 * SLACK : timer.due + timer.period;
      forgiving(timer.call);
    }
  }
}
