// Errors: where they happened, and whether the game goes on.

/** @type {Status["stopped"]} */
let stopped = null;
const reported = new Set();

/** @param {string} message */
function stopWith(message) {
  if (stopped?.error) return;
  stopped = { error: message };
  host.log("error", message);
}

/** Logs a hint with the line of the script that called. @param {string} message */
function hint(message) {
  host.log("hint", locate(String(new Error().stack)) + message);
}

/** An error that stops the game even if the script catches it. @param {string} message */
function fatal(message) {
  const error = new Error(message);
  stopWith(describe(error));
  return error;
}

/** The engine's own limits end the game wherever they are met. @param {any} error */
function exhaustion(error) {
  // With no memory left for an error, QuickJS throws null.
  if (error === null) return say("memory");
  if (!(error instanceof Error) || !["InternalError", "RangeError"].includes(error.name)) return null;
  if (/out of memory|string too long/.test(error.message)) return say("memory");
  return /call stack|stack overflow|too much recursion/.test(error.message) ? say("recursion") : null;
}

/** @param {any} error */
function describe(error) {
  if (!(error instanceof Error)) return exhaustion(error) ?? asText(error);
  const kind = error.name === "Error" ? "" : `${error.name}: `;
  return asText(locate(String(error.stack)) + (exhaustion(error) ?? kind + error.message));
}

/** Runs Init or Frame, where `false` or an exception stops the game. @param {() => unknown} call */
function decisive(call) {
  try {
    if (call() === false) stopped ??= { error: null };
  } catch (error) {
    stopWith(describe(error));
  }
}

/** Runs Render or a timer, whose error is logged once and leaves the game running. @param {() => unknown} call */
function forgiving(call) {
  try {
    call();
  } catch (error) {
    const message = describe(error);
    if (exhaustion(error)) stopWith(message);
    else if (!stopped && !reported.has(message)) host.log("error", message);
    if (reported.size < 1000) reported.add(message);
  }
}
