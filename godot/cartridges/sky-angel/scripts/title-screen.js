// The first screen: the logo, how to play, and the start button.

const titlePanel = () =>
  either({ x: 40, y: 196, width: 944, height: 448 }, { x: 0, y: 92, width: 480, height: 660 });
const CARD = { width: 212, gap: 16 };
const LESSON_SIZE = 18;

class TitleScreen {
  time = 0;
  buttons = [
    mainButton(bottomRow, words.start, () => show(new FlightScreen())),
    sideButton(bottomRow, words.ranking, () => show(new RankingScreen())),
  ];

  /** @param {number} dt */
  update(dt) {
    this.time += dt;
    scenery.update(dt);
    for (const button of this.buttons) button.update(dt);
  }

  draw() {
    drawThrough(backdropLens(), () => scenery.draw());
    drawLogo(112 + 5 * Math.sin(1.6 * this.time), 1);
    const record = system.getRecord();
    if (record > 0) drawText(`${words.record}: ${record}`, 20, either(35, 74), 20, COLORS.white, "left");

    const panel = titlePanel();
    drawPanel(panel);
    drawText(words.howToPlay, layout.width / 2, panel.y + either(33, 26), 30, COLORS.ink);
    this.drawLessons(panel);
    if (!game.getScreen().touch && !layout.upright)
      drawText(words.shortcuts, WIDTH / 2, 616, 16, COLORS.slate);
    for (const button of this.buttons) button.draw();
  }

  /** In one row, or in two on an upright screen. @param {Box} panel */
  drawLessons(panel) {
    const lessons = listLessons();
    const texts = lessons.map(({ text }) => wrapText(text, LESSON_SIZE, CARD.width - 8));
    const step = 1.22 * scaledSize(LESSON_SIZE);
    const columns = either(4, 2);
    const cardHeight = either(328, 296);
    // The cartoons get whatever room the words leave at this font size.
    const height = cardHeight - 50 - step * Math.max(...texts.map((lines) => lines.length));
    lessons.forEach(({ title, cartoon }, index) => {
      const left = panel.x + either(24, 20) + (index % columns) * (CARD.width + CARD.gap);
      const top = panel.y + either(66, 52) + Math.floor(index / columns) * (cardHeight + 6);
      const x = left + CARD.width / 2;
      const textTop = top + height + 50;
      drawCartoonSky({ x: left, y: top, width: CARD.width, height }, this.time + 1.3 * index);
      cartoon(x, top + height / 2, this.time);
      drawText(title, x, textTop - 22, 22, COLORS.blue);
      texts[index].forEach((line, row) =>
        drawText(line, x, textTop + (row + 0.5) * step, LESSON_SIZE, COLORS.ink),
      );
    });
  }
}
