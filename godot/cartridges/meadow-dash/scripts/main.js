// Meadow Dash. The three functions that the terminal calls, and the clock that drives the physics.

/** A frame this little longer than a step doesn't earn a second step. */
const CLOCK_SLACK = 0.001;

/** @type {Run} */
let run;
/** Time that the physics has yet to cover. It runs up to one step ahead, so this is rarely above 0. */
let lag = 0;
let cardAge = 0;

function Init() {
  game.setGameTitle(words().title);
  game.setBackgroundColor(0x78, 0xd7, 0xff);
  loadAssets();
  createHud();
  startRun();
  return true;
}

function startRun() {
  run = createRun();
  lag = cardAge = 0;
  clearParticles();
  sounds.win.stop();
  sounds.lose.stop();
  sounds.music.play();
}

/** @param {number} dt */
function Frame(dt) {
  const screen = game.getScreen();
  const touches = game.getTouches();
  const pauseKey = PAUSE_KEYS.some((key) => game.isKeyPressed(key));
  placeButtons(screen);
  readControls(touches);

  if (run.state === "playing") {
    if (pauseKey) setPaused(true);
    else play(dt);
  } else {
    cardAge += dt;
    forgetPresses();
    const accepted = cardAccepted(run, screen, touches, cardAge);
    if (run.state === "paused") {
      if (accepted || pauseKey) setPaused(false);
    } else if (accepted) {
      sounds.button.play();
      startRun();
    }
  }
  if (run.state !== "paused") updateEffects(run, dt);
  return true;
}

/** @param {boolean} paused */
function setPaused(paused) {
  run.state = paused ? "paused" : "playing";
  cardAge = 0;
  sounds.button.play();
  if (paused) sounds.music.pause();
  else sounds.music.resume();
}

/** @param {number} dt */
function play(dt) {
  lag += dt;
  while (lag > CLOCK_SLACK && run.state === "playing") {
    lag -= STEP;
    for (const news of stepRun(run, intent)) react(news, run);
    leaveTrail(run.world);
    forgetPresses();
  }
  if (run.state !== "playing") {
    sounds.music.stop();
    (run.state === "won" ? sounds.win : sounds.lose).play();
  }
}

function Render() {
  const screen = game.getScreen();
  aimCamera(run.world, screen, Math.min(1, 1 + lag / STEP));
  camera.y += 7 * effects.shake * Math.sin(effects.shake * 25);

  drawBackdrop(run.world.level.number);
  drawTerrain(run.world.level);
  drawActors(run.world);
  drawParticles();
  if (effects.veil > 0)
    dipBrush(COLOURS.white, 0, 200 * effects.veil).drawTo(0, 0, screen.width, screen.height);

  drawButtons(run.world.duck, screen);
  drawHud(run, screen);
  if (run.state !== "playing") drawCard(run, screen, cardAge);
  return true;
}
