// The cards for defeat, victory and the pause, each with one yellow button.

/** An end card ignores presses for this long, or a last desperate jump would dismiss it unread. */
const CARD_DELAY = 0.7;

/**
 * @param {Run} run
 * @param {GameStudy.Screen} screen
 */
function layOutCard(run, { width, height, safe }) {
  const middle = (safe.left + width - safe.right) / 2;
  const cardHeight = run.state === "paused" ? 190 : run.state === "won" ? 250 : 322;
  const top = (safe.top + height - safe.bottom - cardHeight) / 2 - 10;
  return {
    middle,
    card: { x: middle - 260, y: top, width: 520, height: cardHeight },
    button: { x: middle - 130, y: top + cardHeight - 92, width: 260, height: 62 },
  };
}

/**
 * @param {Run} run
 * @param {GameStudy.Screen} screen
 * @param {GameStudy.Touch[]} touches
 * @param {number} age How long the card has been up.
 */
function cardAccepted(run, screen, touches, age) {
  if (run.state !== "paused" && age < CARD_DELAY) return false;
  const { x, y, width, height } = layOutCard(run, screen).button;
  return (
    game.isKeyPressed(KEY_ENTER) ||
    game.isKeyPressed(KEY_SPACE) ||
    touches.some(
      (touch) => touch.began && touch.x >= x && touch.x <= x + width && touch.y >= y && touch.y <= y + height,
    )
  );
}

/**
 * @param {Run} run
 * @param {GameStudy.Screen} screen
 * @param {number} age
 */
function drawCard(run, screen, age) {
  const text = words();
  const { middle, card, button } = layOutCard(run, screen);
  const shown = run.state === "paused" ? 1 : clamp((age - 0.25) / 0.3, 0, 1);
  const alpha = 255 * shown;
  if (shown === 0) return;
  const slide = 30 * (1 - shown) ** 2;
  card.y += slide;
  button.y += slide;

  dipBrush(COLOURS.ink, 0, 28 * shown).drawTo(0, 0, screen.width, screen.height);
  drawPanel(card, 28, COLOURS.white, 225 * shown);
  drawPanel(button, 24, COLOURS.yellow, alpha);
  const action = run.state === "paused" ? text.resume : run.state === "won" ? text.replay : text.restart;
  dipPen(action, 24, COLOURS.ink, "center", alpha).printTo(middle, button.y + 14);

  if (run.state === "paused") {
    dipPen(text.paused, 32, COLOURS.ink).printTo(middle, card.y + 28);
    return;
  }
  const headingY = button.y - 118;
  if (run.state === "won") {
    dipPen(text.won, 28, COLOURS.ink, "center", alpha).printTo(middle + 28, headingY);
    drawIcon(sprites.trophy, middle - pen.getWidth() / 2 - 4, headingY + 19, 1, alpha);
  } else {
    dipPen(text.lost, 28, COLOURS.ink, "center", alpha).printTo(middle, headingY);
    sprites.duck.setFrame(POSES.hurt);
    sprites.duck.setAngle(0.1 * Math.sin(age * 3));
    drawIcon(sprites.duck, middle, headingY - 10, 1.1, alpha);
  }
  const record = run.newRecord ? text.newRecord : `${text.record}: ${system.getRecord()}`;
  const colour = run.newRecord ? COLOURS.orange : COLOURS.blue;
  dipPen(`${text.score}: ${run.score} · ${record}`, 21, colour, "center", alpha).printTo(
    middle,
    headingY + 58,
  );
}
