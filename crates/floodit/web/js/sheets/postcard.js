// A finished game's picture with its result beneath, to be shared as a file.

/** @import { ResultView, View } from "../types.js" */
import { NIGHT, tideOf } from "../board/tide.js";
import { penOf } from "../dom.js";

/** In pixels. */
const [WIDTH, MARGIN, CAPTION] = [1104, 48, 190];

/**
 * @param {HTMLCanvasElement} canvas
 * @param {View} view
 * @param {ResultView} result
 */
export function paintPostcard(canvas, view, result) {
  const tide = tideOf(view, result.picture);
  Object.assign(canvas, { width: WIDTH, height: MARGIN + tide.height + CAPTION });
  const pen = penOf(canvas);
  pen.fillStyle = NIGHT;
  pen.fillRect(0, 0, canvas.width, canvas.height);
  pen.drawImage(tide, Math.floor((WIDTH - tide.width) / 2), MARGIN);

  const { fontFamily } = getComputedStyle(document.body);
  const lines = [
    { text: result.lead, font: "750 64px", fillStyle: "#f1efe9", below: 88 },
    { text: `Floodit · ${view.title}`, font: "500 38px", fillStyle: "#a6aabb", below: 146 },
  ];
  for (const { text, font, fillStyle, below } of lines) {
    Object.assign(pen, { font: `${font} ${fontFamily}`, fillStyle });
    pen.fillText(text, MARGIN, MARGIN + tide.height + below, WIDTH - 2 * MARGIN);
  }
}
