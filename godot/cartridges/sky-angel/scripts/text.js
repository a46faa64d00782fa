// Every text goes through here, so that the font-size buttons reach all of them.

/** The built-in font's line, in sizes. */
const LINE_HEIGHT = 1.36;

/** @param {number} size */
const scaledSize = (size) => Math.round(size * FONT_SCALES[settings.font]);

/**
 * Draws one line. `y` is its middle, which keeps it centred at every font size.
 * @param {string | number} text
 * @param {number} x
 * @param {number} y
 * @param {number} size
 * @param {Color} color
 * @param {"left" | "center" | "right"} align
 */
function drawText(text, x, y, size, color, align = "center", opacity = 1) {
  const pen = art.text;
  const scaled = scaledSize(size) * lens.zoom;
  pen.setText(text);
  pen.setSize(scaled);
  pen.setColor(color[0], color[1], color[2]);
  pen.setAlpha(255 * opacity);
  pen.setAlign(align);
  pen.printTo(lens.x + x * lens.zoom, lens.y + y * lens.zoom - (scaled * LINE_HEIGHT) / 2);
}

/**
 * Draws a line on a pill, which makes it readable against both sky and cloud.
 * @param {string} text
 * @param {number} x
 * @param {number} y
 * @param {number} size
 * @param {Color} color the pill's
 */
function drawBadge(text, x, y, size, color, opacity = 1) {
  const height = scaledSize(size) * 1.7;
  const width = textWidth(text, size) + height;
  drawBox({ x: x - width / 2, y: y - height / 2, width, height }, color, height, opacity);
  drawText(text, x, y, size, COLORS.white, "center", opacity);
}

/**
 * Draws lines centred on `x` and `y`.
 * @param {string[]} lines
 * @param {number} x
 * @param {number} y
 * @param {number} size
 * @param {Color} color
 */
function drawLines(lines, x, y, size, color) {
  const step = scaledSize(size) * 1.25;
  lines.forEach((line, index) => drawText(line, x, y + (index - (lines.length - 1) / 2) * step, size, color));
}

/**
 * @param {string} text
 * @param {number} size
 */
function textWidth(text, size) {
  art.text.setText(text);
  art.text.setSize(scaledSize(size));
  return art.text.getWidth();
}

/**
 * Makes a layout function remember its answers, since measuring text every frame is slow.
 * @template Answer
 * @param {(text: string, size: number, width: number) => Answer} layOut
 * @returns {(text: string, size: number, width: number) => Answer}
 */
function remembered(layOut) {
  /** @type {Map<string, Answer>} */
  const answers = new Map();
  return (text, size, width) => {
    const question = `${scaledSize(size)} ${width} ${text}`;
    const answer = answers.get(question) ?? layOut(text, size, width);
    answers.set(question, answer);
    return answer;
  };
}

/** Breaks a text at its spaces into lines no wider than `width`. */
const wrapText = remembered((text, size, width) => {
  /** @type {string[]} */
  const lines = [];
  for (const word of text.split(" ")) {
    const last = lines.length - 1;
    if (last >= 0 && textWidth(`${lines[last]} ${word}`, size) <= width) lines[last] += ` ${word}`;
    else lines.push(word);
  }
  return lines;
});

/** Cuts a text that is wider than `width`, and ends it with an ellipsis. */
const fitText = remembered((text, size, width) => {
  if (textWidth(text, size) <= width) return text;
  let kept = "";
  for (const letter of text) {
    if (textWidth(`${kept}${letter}…`, size) > width) break;
    kept += letter;
  }
  return `${kept.trimEnd()}…`;
});

/**
 * Turns whatever was typed, or came from a server, into one short line with no invisible characters.
 * @param {unknown} name
 */
function plainName(name) {
  return String(name)
    .slice(0, 200)
    .replace(/\p{Cf}/gu, "")
    .replace(/[\s\p{Cc}]+/gu, " ")
    .trim();
}
