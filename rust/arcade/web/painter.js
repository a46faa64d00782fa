// Paints a draw list on the canvas. `draw.rs` names the fields of its records.

const RECORD_LENGTH = 17;

const canvas = /** @type {HTMLCanvasElement} */ (document.getElementById("screen"));
const pen = /** @type {CanvasRenderingContext2D} */ (canvas.getContext("2d"));

/** @param {Float32Array} record @param {string[]} texts */
function paintRecord(record, texts) {
  const [kind, x, y] = record;
  pen.globalAlpha = Math.min(record[16], 1);
  if (kind === 1) {
    const [, image, left, top, width, height, a, b, c, d, e, f, smooth] = record;
    // A missing file gives an empty picture.
    if (width === 0) return;
    pen.save();
    pen.transform(a, b, c, d, e, f);
    pen.imageSmoothingEnabled = smooth !== 0;
    pen.drawImage(tintedImage(image, record.subarray(13, 16)), left, top, width, height, 0, 0, width, height);
    pen.restore();
    return;
  }
  pen.fillStyle = pen.strokeStyle = `rgb(${record[13] * 255} ${record[14] * 255} ${record[15] * 255})`;
  pen.beginPath();
  if (kind === 2) {
    const [, , , text, font, size, align] = record;
    pen.font = cssFont(font, size);
    pen.textAlign = align === 0 ? "left" : align === 1 ? "right" : "center";
    pen.fillText(texts[text], x, y);
  } else if (kind === 3) {
    // Through the middles of pixels, so that a thin line is sharp.
    pen.moveTo(x + 0.5, y + 0.5);
    pen.lineTo(record[3] + 0.5, record[4] + 0.5);
    pen.lineWidth = record[5];
    if (record[5] > 0) pen.stroke();
  } else {
    const [, , , width, height, radius, rim] = record;
    pen.roundRect(x, y, width, height, radius);
    if (rim > 0 && 2 * rim < Math.min(width, height)) {
      pen.roundRect(x + rim, y + rim, width - 2 * rim, height - 2 * rim, Math.max(radius - rim, 0));
    }
    pen.fill("evenodd");
  }
}

/** @param {Float32Array} list @param {Status} shown */
function paint(list, shown) {
  const width = Math.round(canvas.clientWidth * devicePixelRatio);
  const height = Math.round(canvas.clientHeight * devicePixelRatio);
  if (canvas.width !== width || canvas.height !== height) Object.assign(canvas, { width, height });
  const scale = Math.min(width / shown.width, height / shown.height);
  pen.clearRect(0, 0, width, height);
  pen.save();
  pen.translate(
    Math.round((width - shown.width * scale) / 2),
    Math.round((height - shown.height * scale) / 2),
  );
  pen.scale(scale, scale);
  pen.beginPath();
  pen.rect(0, 0, shown.width, shown.height);
  pen.clip();
  pen.fillStyle = `rgb(${shown.background.join(" ")})`;
  pen.fill();
  for (let at = 0; at < list.length; at += RECORD_LENGTH) {
    const record = list.subarray(at, at + RECORD_LENGTH);
    if (record[16] > 0 && record.every(Number.isFinite)) paintRecord(record, shown.texts);
  }
  pen.restore();
  canvas.style.cursor = shown.cursor ? "" : "none";
}
