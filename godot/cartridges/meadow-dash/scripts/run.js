// One try at the whole game: lives, score, and the way from level to level.

/**
 * @typedef {object} Run
 * @property {"playing" | "paused" | "lost" | "won"} state
 * @property {number} lives
 * @property {number} score
 * @property {boolean} newRecord
 * @property {World} world
 */

/** @returns {Run} */
function createRun() {
  return { state: "playing", lives: START_LIVES, score: 0, newRecord: false, world: createWorld(1) };
}

/**
 * @param {Run} run
 * @param {Intent} intent
 * @returns {News[]} What happened.
 */
function stepRun(run, intent) {
  const world = run.world;
  stepWorld(world, intent);
  for (const { kind } of world.news) {
    if (kind === "coin" || kind === "firefly" || kind === "stomp") run.score += POINTS[kind];
    else if (kind === "hurt") loseLife(run);
    else if (kind === "flag") finishLevel(run);
  }
  return world.news;
}

/** @param {Run} run */
function loseLife(run) {
  run.lives -= 1;
  if (run.lives === 0) endRun(run, "lost");
}

/** @param {Run} run */
function finishLevel(run) {
  const number = run.world.level.number;
  system.writeMessage(`Level ${number} finished: lives ${run.lives}, score ${run.score}`);
  if (number === LEVEL_COUNT) endRun(run, "won");
  else run.world = createWorld(number + 1);
}

/**
 * @param {Run} run
 * @param {"lost" | "won"} state
 */
function endRun(run, state) {
  run.state = state;
  run.newRecord = system.reportScore(run.score) && run.score > 0;
  system.writeMessage(`Game ${state}: score ${run.score}`);
}
