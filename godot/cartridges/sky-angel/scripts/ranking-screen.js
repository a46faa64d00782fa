// The table of scores, a page at a time. The host keeps, posts and ranks them; this only shows the rows.

/** @typedef {{ name: string, time: number, stars: number }} Entry */

const RANK_BY = ["stars", "time"];
const PAGE_ROWS = 8;
const ROW_HEIGHT = 46;
const TABLE_TOP = 214;
/** The places of the table's parts, from left to right, and their widths. */
const WIDE_TABLE = {
  x: 146,
  width: 732,
  place: 208,
  name: 284,
  stars: 680,
  time: 808,
  nameWidth: 336,
  numberWidth: 116,
};
const UPRIGHT_TABLE = {
  x: 8,
  width: 464,
  place: 54,
  name: 108,
  stars: 322,
  time: 416,
  nameWidth: 172,
  numberWidth: 100,
};
const table = () => either(WIDE_TABLE, UPRIGHT_TABLE);
const pagerMiddle = () => either(784, 366);
/** @type {Color[]} */
const MEDALS = [COLORS.gold, [200, 210, 226], [236, 176, 126]];

/** @param {GameStudy.Ranking<Entry>} ranking */
const troubleOf = ({ source, problem, saved }) => (source === "local" && !saved ? "unsaved" : problem);

class RankingScreen {
  /**
   * Null until the host answers.
   * @type {GameStudy.Ranking<Entry> | null}
   */
  ranking = null;
  page = 0;
  time = 0;
  buttons = [
    mainButton(bottomRow, words.start, () => show(new FlightScreen())),
    sideButton(bottomRow, words.howToPlay, () => show(new TitleScreen())),
  ];
  back = this.pageButton(-1, [KEY_LEFT, KEY_UP]);
  forward = this.pageButton(1, [KEY_RIGHT, KEY_DOWN]);

  /**
   * Without a score to add, the table shows those kept on this device.
   * @param {Entry | NameScreen} [flight] the score, or its form if that has been skipped
   */
  constructor(flight) {
    if (flight instanceof NameScreen) this.offerForm(flight);
    else if (flight) {
      system.submitScore(flight, RANK_BY, (ranking) => this.receive(ranking));
      return;
    }
    this.receive({ rows: system.getScores(RANK_BY), source: "local", problem: null, saved: true });
  }

  /** Escape also pauses a flight, so it is easy to skip the form by mistake. @param {NameScreen} form */
  offerForm(form) {
    const place = () => ({ x: either(12, 135), y: 666, width: 210, height: 60 });
    const look = { label: words.sign, hint: "Backspace" };
    this.buttons.push(new Button(place, look, [KEY_BACKSPACE], () => form.reopen()));
  }

  get pages() {
    return Math.ceil((this.ranking?.rows.length ?? 0) / PAGE_ROWS);
  }

  /**
   * @param {number} step
   * @param {number[]} keys
   */
  pageButton(step, keys) {
    const look = { icon: art.icons.arrow, angle: step < 0 ? Math.PI : 0 };
    const place = () => {
      const side = either(40, 50);
      return { x: pagerMiddle() + 74 * step - side / 2, y: 144 - side / 2, width: side, height: side };
    };
    return new Button(place, look, keys, () => this.turnTo(this.page + step));
  }

  /** @param {GameStudy.Ranking<Entry>} ranking */
  receive(ranking) {
    this.ranking = ranking;
    // The player need not wait for a slow server, but must learn that it has failed.
    const trouble = troubleOf(ranking);
    if (trouble && currentScreen !== this) toolbar.warn(words[trouble]);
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
    drawThrough(backdropLens(), () => scenery.draw());
    drawLogo(54, 0.68);
    drawPanel({ x: either(122, 0), y: 108, width: either(780, 480), height: 540 });
    drawText(words.ranking, table().x + 8, 144, 30, COLORS.ink, "left");
    if (this.pages > 1) drawText(`${this.page + 1} / ${this.pages}`, pagerMiddle(), 144, 17, COLORS.slate);
    if (this.ranking) this.drawTable(this.ranking);
    else this.drawWaiting();
    for (const button of this.active) button.draw();
  }

  drawWaiting() {
    drawSprite(art.star, layout.width / 2, 340, 1.2, 4 * this.time);
    drawText(words.saving, layout.width / 2, 412, 22, COLORS.slate);
  }

  /** @param {GameStudy.Ranking<Entry>} ranking */
  drawTable(ranking) {
    const { rows, source } = ranking;
    const y = TABLE_TOP - 21;
    const size = either(17, 15);
    drawText(words.place, table().place, y, size, COLORS.slate);
    drawText(words.name, table().name, y, size, COLORS.slate, "left");
    drawText(words.stars, table().stars, y, size, COLORS.slate);
    drawText(words.time, table().time, y, size, COLORS.slate);
    if (rows.length === 0)
      drawLines(wrapText(words.noScores, 22, table().width), layout.width / 2, 390, 22, COLORS.ink);
    const first = this.page * PAGE_ROWS;
    rows.slice(first, first + PAGE_ROWS).forEach((row, index) => this.drawRow(row, index));
    const trouble = troubleOf(ranking);
    const note = wrapText(words[trouble ?? source], 16, table().width);
    drawLines(note, layout.width / 2, 613, 16, trouble ? COLORS.red : COLORS.slate);
  }

  /**
   * @param {GameStudy.Ranked<Entry>} row
   * @param {number} index on the page
   */
  drawRow({ place, mine, entry }, index) {
    const box = {
      x: table().x,
      y: TABLE_TOP + index * ROW_HEIGHT,
      width: table().width,
      height: ROW_HEIGHT - 2,
    };
    const y = box.y + box.height / 2;
    if (mine || index % 2 === 0) drawBox(box, mine ? COLORS.cream : COLORS.mist, 12);
    if (mine) drawBox(box, COLORS.hover, 12, 1, 2);
    const medal = MEDALS[place - 1];
    if (medal) drawBox({ x: table().place - 18, y: y - 18, width: 36, height: 36 }, medal, 18);
    drawText(place, table().place, y, 22, COLORS.ink);
    drawText(fitText(plainName(entry.name), 22, table().nameWidth), table().name, y, 22, COLORS.ink, "left");
    drawText(fitText(String(entry.stars), 22, table().numberWidth), table().stars, y, 22, COLORS.ink);
    drawText(fitText(formatTime(entry.time), 22, table().numberWidth), table().time, y, 22, COLORS.ink);
  }
}
