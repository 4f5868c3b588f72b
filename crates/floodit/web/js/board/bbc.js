// The rest of the BBC Micro's screen: the legend of keys and the line of text. It is 20 characters
// by 32, each twice as wide as it is high, and a block of the board is one character by two.

/** @import { BoardView } from "../types.js" */
import { byId, penOf, write } from "../dom.js";

const CHARACTER = { width: 16, height: 8 };
const LEGEND = { column: 16, across: 3 };
const TEXT_ROW = 31;
const ZOOM = 4;

/**
 * Seven rows of pixels each, from the top, as hexadecimal bytes.
 * @type {Record<string, string>}
 */
const GLYPHS = {
  0: "3c 66 66 66 66 66 3c",
  1: "18 38 78 18 18 18 7e",
  2: "3c 66 06 1c 30 60 7e",
  3: "7c 06 06 3c 06 06 7c",
  4: "66 66 66 7e 06 06 06",
  5: "7e 60 60 7c 06 06 7c",
  6: "3c 60 60 7c 66 66 3c",
  7: "7e 06 06 0c 18 18 18",
  8: "3c 66 66 3c 66 66 3c",
  9: "3c 66 66 3e 06 06 3c",
  M: "63 77 7f 6b 63 63 63",
  Y: "66 66 66 3c 18 18 18",
  e: "00 00 3c 66 7e 60 3e",
  i: "18 00 38 18 18 18 7e",
  l: "38 18 18 18 18 18 0e",
  n: "00 00 6c 76 66 66 66",
  o: "00 00 3c 66 66 66 3c",
  s: "00 00 3e 60 3c 06 7c",
  u: "00 00 66 66 66 6e 36",
  v: "00 00 66 66 66 3c 18",
  w: "00 00 63 63 6b 7f 36",
  ":": "00 18 18 00 00 18 18",
  "/": "06 06 0c 18 30 60 60",
  "!": "18 18 18 18 18 00 18",
};

/**
 * @param {CanvasRenderingContext2D} pen
 * @param {string} character
 * @param {{ column: number, row: number, ink: string, paper: string }} place
 */
function print(pen, character, { column, row, ink, paper }) {
  const [left, top] = [column * CHARACTER.width, row * CHARACTER.height];
  pen.fillStyle = paper;
  pen.fillRect(left, top, CHARACTER.width, CHARACTER.height);
  pen.fillStyle = ink;
  GLYPHS[character]?.split(" ").forEach((byte, y) => {
    for (let x = 0; x < 8; x += 1) {
      if (Number.parseInt(byte, 16) & (0x80 >> x)) pen.fillRect(left + 2 * x, top + y, 2, 1);
    }
  });
}

/** @param {BoardView} board */
export function paintBbc({ bbcLine, swatches }) {
  write(byId("bbc-line"), bbcLine ?? "");
  if (bbcLine === null) return;
  const canvas = byId("bbc-screen", HTMLCanvasElement);
  const pen = penOf(canvas);
  // Drawn large and scaled smoothly, so that no row of pixels is dropped on a small screen.
  pen.setTransform(ZOOM, 0, 0, ZOOM, 0, 0);
  pen.clearRect(0, 0, canvas.width, canvas.height);
  swatches.forEach(({ symbol, fill }, colour) => {
    const [column, row] = [
      LEGEND.column + (colour % LEGEND.across),
      Math.floor(colour / LEGEND.across),
    ];
    print(pen, symbol, { column, row, ink: "#000", paper: fill });
  });
  [...bbcLine].forEach((character, column) => {
    print(pen, character, { column, row: TEXT_ROW, ink: "#fff", paper: "#000" });
  });
}
