// The first screen: the logo, how to play, and the start button.

const TITLE_PANEL = { x: 40, y: 196, width: 944, height: 448 };
const CARD = { width: 212, gap: 16, top: 262, bottom: 590 };
const LESSON_SIZE = 18;

class TitleScreen {
  time = 0;
  buttons = [
    mainButton(242, 666, words.start, () => show(new FlightScreen())),
    sideButton(542, 666, words.ranking, () => show(new RankingScreen())),
  ];

  /** @param {number} dt */
  update(dt) {
    this.time += dt;
    scenery.update(dt);
    for (const button of this.buttons) button.update(dt);
  }

  draw() {
    scenery.draw();
    drawSprite(art.logo, WIDTH / 2, 112 + 5 * Math.sin(1.6 * this.time));
    const record = system.getRecord();
    if (record > 0) drawText(`${words.record}: ${record}`, 20, 35, 20, COLORS.white, "left");

    drawPanel(TITLE_PANEL);
    drawText(words.howToPlay, WIDTH / 2, 229, 30, COLORS.ink);
    this.drawLessons();
    if (!game.getScreen().touch) drawText(words.shortcuts, WIDTH / 2, 616, 16, COLORS.slate);
    for (const button of this.buttons) button.draw();
  }

  drawLessons() {
    const lessons = listLessons();
    const texts = lessons.map(({ text }) => wrapText(text, LESSON_SIZE, CARD.width - 8));
    const step = 1.22 * scaledSize(LESSON_SIZE);
    // The cartoons get whatever room the words leave at this font size.
    const textTop = CARD.bottom - step * Math.max(...texts.map((lines) => lines.length));
    const height = textTop - 50 - CARD.top;
    lessons.forEach(({ title, cartoon }, index) => {
      const left = TITLE_PANEL.x + 24 + index * (CARD.width + CARD.gap);
      const x = left + CARD.width / 2;
      const sky = { x: left, y: CARD.top, width: CARD.width, height };
      drawCartoonSky(sky, this.time + 1.3 * index);
      cartoon(x, CARD.top + height / 2, this.time);
      drawText(title, x, textTop - 22, 22, COLORS.blue);
      texts[index].forEach((line, row) =>
        drawText(line, x, textTop + (row + 0.5) * step, LESSON_SIZE, COLORS.ink),
      );
    });
  }
}
