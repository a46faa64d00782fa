// The panel of a paused flight.

class PausePanel {
  /**
   * @param {Point} plane
   * @param {() => void} resume
   */
  constructor(plane, resume) {
    // It keeps clear of the plane, so that the player sees what is coming before flying on.
    const y = plane.y > (FIELD.top + FIELD.bottom) / 2 ? 104 : 496;
    this.box = { x: 232, y, width: 560, height: 240 };
    const look = { label: words.proceed, color: COLORS.green };
    this.button = new Button({ x: 372, y: y + 150, width: 280, height: 60 }, look, [], resume);
  }

  draw() {
    const { y } = this.box;
    drawPanel(this.box);
    drawText(words.paused, WIDTH / 2, y + 52, 40, COLORS.ink);
    if (!game.getScreen().touch) drawText(words.pausedHow, WIDTH / 2, y + 110, 18, COLORS.slate);
    this.button.draw();
  }
}
