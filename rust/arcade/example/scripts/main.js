// A robot catches falling bolts. Change something, save, and press Ctrl+F5 in the terminal.

const SPEED = 420; // The robot's, in pixels a second.
const FLOOR = 560;

const WORDS = {
  ru: { help: "Ловите гайки! Робот ходит по стрелкам.", score: "Поймано подряд", record: "Рекорд" },
  en: { help: "Catch the bolts! The arrows move the robot.", score: "Caught in a row", record: "Record" },
}[system.getLanguage()];

// Pictures are in sprites/, and sounds in sounds/. A font that is not in fonts/ is the built-in one.
const robot = game.loadSprite("robot.png");
const bolt = game.loadSprite("bolt.png");
const chime = game.loadSound("catch.ogg");
const label = game.loadText("", "", 22);
const floor = game.createRect(70, 90, 120);

let score = 0;
let record = system.getRecord();

function dropBolt() {
  bolt.setXY(100 + Math.random() * 600, -20);
}

// Runs once, at the start.
function Init() {
  game.setBackgroundColor(20, 32, 56);
  robot.setXY(400, FLOOR - robot.getHeight() / 2);
  dropBolt();
  system.writeMessage(WORDS.help); // This goes to the log.
  return true;
}

/**
 * Runs many times a second, and moves things. Returning false ends the game.
 * @param {number} dt The seconds since the last Frame.
 */
function Frame(dt) {
  let x = robot.getX();
  if (game.isKeyHeld(KEY_LEFT)) x -= SPEED * dt;
  if (game.isKeyHeld(KEY_RIGHT)) x += SPEED * dt;
  robot.setX(Math.min(Math.max(x, 32), 768));

  bolt.setY(bolt.getY() + (200 + 10 * score) * dt);
  bolt.setAngle(game.getTotalTime() * 3);

  if (robot.isContactWith(bolt)) {
    score += 1;
    chime.play();
    dropBolt();
  } else if (bolt.getY() > FLOOR) {
    if (system.reportScore(score)) record = score;
    score = 0;
    dropBolt();
  }
  return true;
}

// Runs after each Frame, and draws. What is drawn later lies on top.
function Render() {
  floor.drawTo(0, FLOOR, 800, 40);
  robot.render();
  bolt.render();
  label.setText(`${WORDS.help}\n${WORDS.score}: ${score}\n${WORDS.record}: ${record}`);
  label.printTo(16, 12);
  return true;
}
