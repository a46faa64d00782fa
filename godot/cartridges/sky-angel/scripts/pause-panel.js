// The panel of a paused flight.

class PausePanel {
  /**
   * @param {Point} plane
   * @param {() => void} resume
   */
  constructor(plane, resume) {
    this.plane = plane;
    const place = () => ({ x: this.middle - 140, y: this.box.y + 150, width: 280, height: 60 });
    this.button = new Button(place, { label: words.proceed, color: COLORS.green }, [], resume);
  }

  /** It keeps clear of the plane, so that the player sees what is coming before flying on. */
  get box() {
    const y = this.plane.y > (FIELD.top + FIELD.bottom) / 2 ? 104 : 496;
    return either({ x: 232, y, width: 560, height: 240 }, { x: 84, y: 550, width: 380, height: 240 });
  }

  get middle() {
    return this.box.x + this.box.width / 2;
  }

  draw() {
    const { box, middle } = this;
    drawPanel(box);
    drawText(words.paused, middle, box.y + 52, 40, COLORS.ink);
    if (!game.getScreen().touch)
      drawLines(wrapText(words.pausedHow, 18, box.width - 20), middle, box.y + 110, 18, COLORS.slate);
    this.button.draw();
  }
}
