// Sky Angel. The engine calls these three functions, and they hand the work to the screen on show:
// title -> flight -> name -> ranking -> flight.

/** @typedef {{ update(dt: number): void, draw(): void, paused?: boolean, typing?: boolean }} GameScreen */

/** @type {GameScreen} */
let currentScreen;

/** @param {GameScreen} screen */
function show(screen) {
  currentScreen = screen;
}

function Init() {
  game.setGameTitle("Sky Angel");
  game.setBackgroundColor(...COLORS.ink);
  words = system.getLanguage() === "en" ? ENGLISH : RUSSIAN;
  loadSettings();
  readLayout();
  art = loadArt();
  mixer = new Mixer();
  scenery = new Scenery();
  toolbar = new Toolbar();
  show(new TitleScreen());
  return true;
}

/** @param {number} dt */
function Frame(dt) {
  readLayout();
  readPointer();
  currentScreen.update(dt);
  toolbar.update(dt, currentScreen);
  return true;
}

function Render() {
  currentScreen.draw();
  toolbar.draw();
  return true;
}
