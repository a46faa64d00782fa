// The table of scores, a page at a time. The host keeps, posts and ranks them; this only shows the rows.

/** @typedef {{ name: string, time: number, stars: number }} Entry */

const RANK_BY = ["stars", "time"];
const PAGE_ROWS = 8;
const ROW_HEIGHT = 46;
const RANKING_PANEL = { x: 122, y: 108, width: 780, height: 540 };
const TABLE = { x: 146, y: 214, width: 732 };
const COLUMNS = { place: 208, name: 284, stars: 680, time: 808 };
const NAME_WIDTH = 336;
const NUMBER_WIDTH = 116;
/** @type {Color[]} */
const MEDALS = [COLORS.gold, [200, 210, 226], [236, 176, 126]];

class RankingScreen {
  /**
   * Null until the host answers.
   * @type {GameStudy.Ranking<Entry> | null}
   */
  ranking = null;
  page = 0;
  time = 0;
  buttons = [
    mainButton(242, 666, words.start, () => show(new FlightScreen())),
    sideButton(542, 666, words.howToPlay, () => show(new TitleScreen())),
  ];
  back = this.pageButton(690, -1, [KEY_LEFT, KEY_UP]);
  forward = this.pageButton(838, 1, [KEY_RIGHT, KEY_DOWN]);

  /** @param {Entry} [entry] the score to add; without one, the table shows those kept on this device */
  constructor(entry) {
    if (entry) system.submitScore(entry, RANK_BY, (ranking) => this.receive(ranking));
    else this.receive({ rows: system.getScores(RANK_BY), source: "local", problem: null, saved: true });
  }

  get pages() {
    return Math.ceil((this.ranking?.rows.length ?? 0) / PAGE_ROWS);
  }

  /**
   * @param {number} x
   * @param {number} step
   * @param {number[]} keys
   */
  pageButton(x, step, keys) {
    const look = { icon: art.icons.arrow, angle: step < 0 ? Math.PI : 0 };
    return new Button({ x, y: 124, width: 40, height: 40 }, look, keys, () => this.turnTo(this.page + step));
  }

  /** @param {GameStudy.Ranking<Entry>} ranking */
  receive(ranking) {
    this.ranking = ranking;
    const mine = ranking.rows.findIndex((row) => row.mine);
    this.turnTo(Math.floor(Math.max(0, mine) / PAGE_ROWS));
  }

  /** @param {number} page */
  turnTo(page) {
    this.page = page;
    this.back.enabled = page > 0;
    this.forward.enabled = page < this.pages - 1;
  }

  /** The buttons on show. */
  get active() {
    return this.pages > 1 ? [...this.buttons, this.back, this.forward] : this.buttons;
  }

  /** @param {number} dt */
  update(dt) {
    this.time += dt;
    scenery.update(dt);
    for (const button of this.active) button.update(dt);
  }

  draw() {
    scenery.draw();
    drawSprite(art.logo, WIDTH / 2, 54, 0.68);
    drawPanel(RANKING_PANEL);
    drawText(words.ranking, TABLE.x + 8, 144, 30, COLORS.ink, "left");
    if (this.pages > 1) drawText(`${this.page + 1} / ${this.pages}`, 784, 144, 17, COLORS.slate);
    if (this.ranking) this.drawTable(this.ranking);
    else this.drawWaiting();
    for (const button of this.active) button.draw();
  }

  drawWaiting() {
    drawSprite(art.star, WIDTH / 2, 340, 1.2, 4 * this.time);
    drawText(words.saving, WIDTH / 2, 412, 22, COLORS.slate);
  }

  /** @param {GameStudy.Ranking<Entry>} ranking */
  drawTable({ rows, source, problem, saved }) {
    const y = TABLE.y - 21;
    drawText(words.place, COLUMNS.place, y, 17, COLORS.slate);
    drawText(words.name, COLUMNS.name, y, 17, COLORS.slate, "left");
    drawText(words.stars, COLUMNS.stars, y, 17, COLORS.slate);
    drawText(words.time, COLUMNS.time, y, 17, COLORS.slate);
    if (rows.length === 0) drawText(words.noScores, WIDTH / 2, 390, 22, COLORS.ink);
    const first = this.page * PAGE_ROWS;
    rows.slice(first, first + PAGE_ROWS).forEach((row, index) => this.drawRow(row, index));
    const trouble = source === "local" && !saved ? "unsaved" : problem;
    const note = wrapText(words[trouble ?? source], 16, TABLE.width);
    drawLines(note, WIDTH / 2, 613, 16, trouble ? COLORS.red : COLORS.slate);
  }

  /**
   * @param {GameStudy.Ranked<Entry>} row
   * @param {number} index on the page
   */
  drawRow({ place, mine, entry }, index) {
    const box = { x: TABLE.x, y: TABLE.y + index * ROW_HEIGHT, width: TABLE.width, height: ROW_HEIGHT - 2 };
    const y = box.y + box.height / 2;
    if (mine || index % 2 === 0) drawBox(box, mine ? COLORS.cream : COLORS.mist, 12);
    if (mine) drawBox(box, COLORS.hover, 12, 1, 2);
    const medal = MEDALS[place - 1];
    if (medal) drawBox({ x: COLUMNS.place - 18, y: y - 18, width: 36, height: 36 }, medal, 18);
    drawText(place, COLUMNS.place, y, 22, COLORS.ink);
    drawText(fitText(plainName(entry.name), 22, NAME_WIDTH), COLUMNS.name, y, 22, COLORS.ink, "left");
    drawText(fitText(String(entry.stars), 22, NUMBER_WIDTH), COLUMNS.stars, y, 22, COLORS.ink);
    drawText(fitText(formatTime(entry.time), 22, NUMBER_WIDTH), COLUMNS.time, y, 22, COLORS.ink);
  }
}
