// Shows a reason on the board. What it is not about is veiled, and what it counts has a dot, so that
// nothing rests on telling colours apart. A cell is one unit.

/** @import { Session } from "../session.js" */
/** @import { BoardView, Marks } from "../types.js" */
import { byId, makeSvg, reveal, same } from "../dom.js";
import { edgeOf } from "./marks.js";

/**
 * The route to the farthest cell, with the count of moves at each patch that it enters.
 * @param {BoardView} board
 * @param {number[]} route
 */
function routeOf({ width, cells, flood, swatches }, route) {
  const centreOf = (/** @type {number} */ cell) => [
    (cell % width) + 0.5,
    Math.floor(cell / width) + 0.5,
  ];
  const points = route.map(centreOf).join(" ");
  const stops = route.filter(
    (cell, step) => flood[cell] === null && cells[cell] !== cells[route[step - 1]],
  );
  // The last patch is counted at the farthest cell itself.
  const counts = [...stops.slice(0, -1), ...route.slice(-1)].map((cell, before) => {
    const { fill, ink } = swatches[cells[cell]];
    return makeSvg(
      "g",
      { class: "stop", transform: `translate(${centreOf(cell)})` },
      makeSvg("circle", { r: 0.34, fill }),
      makeSvg("text", { fill: ink, dy: "0.36em" }, String(before + 1)),
    );
  });
  const [cx, cy] = centreOf(route[route.length - 1]);
  return [
    makeSvg("polyline", { class: "route under", points }),
    makeSvg("polyline", { class: "route", points }),
    makeSvg("circle", { class: "target", cx, cy, r: 0.47 }),
    ...counts,
  ];
}

/**
 * @param {BoardView} board
 * @param {Marks} marks
 */
export function shapesOf(board, { taken, cells, route }) {
  const { width, height, flood, symbols } = board;
  const corner = (/** @type {number} */ cell) => `M${cell % width} ${Math.floor(cell / width)}`;
  const [isTaken, isLit] = [new Set(taken), new Set([...taken, ...cells, ...route])];
  // A little larger than the board, whose canvas is rounded to whole pixels.
  const sheet = `M-.05 -.05H${width + 0.05}V${height + 0.05}H-.05z`;
  const holes = flood.map((steps, cell) =>
    steps !== null || isLit.has(cell) ? `${corner(cell)}h1v1h-1z` : "",
  );
  const edge = edgeOf(board, (cell) => isTaken.has(cell));
  // A dot moves aside for a symbol.
  const dot = symbols ? "m.8 .2h0" : "m.5 .5h0";
  const dots = route.length > 0 ? "" : cells.map((cell) => corner(cell) + dot).join("");
  return [
    makeSvg("path", { class: "veil", d: sheet + holes.join("") }),
    makeSvg("path", { class: "taken under", d: edge }),
    makeSvg("path", { class: "taken", d: edge }),
    makeSvg("path", { class: "dots under", d: dots }),
    makeSvg("path", { class: "dots", d: dots }),
    ...(route.length > 0 ? routeOf(board, route) : []),
  ];
}

/** @param {Session} session */
export function mountReason(session) {
  const layer = byId("reason", SVGElement);
  session.draw((view, before) => {
    const { board } = view;
    const { marks } = board;
    reveal(layer, marks);
    if (!marks) return;
    if (view !== before && same(board, before.board)) return;
    layer.setAttribute("viewBox", `0 0 ${board.width} ${board.height}`);
    layer.setAttribute("aria-label", marks.description);
    layer.replaceChildren(...shapesOf(board, marks));
  });
}
