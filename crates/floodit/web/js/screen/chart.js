// The review's summary and chart. Each move has a column, with its colour at the foot. The line above is the
// best total still possible: it steps up at every costly move, towards the limit.

/** @import { Session } from "../session.js" */
/** @import { Estimate, ReviewView, View } from "../types.js" */
import { byId, make, reveal, same, styled, write } from "../dom.js";
import { chip, looksOf, progressOf } from "../scene.js";
import { say } from "../words.js";

/** With more moves than this, columns are too thin for gaps and badges. */
const MOST_COLUMNS_APART = 45;
/** A finger that moves no farther than this is not dragging. */
const TREMOR_PIXELS = 4;

/**
 * @param {View} view
 * @param {ReviewView} review
 */
function plot(
  { header: { limit }, board },
  { line: moves, costs, totals, friendsTotals: theirs, slip },
) {
  // The best total never falls.
  const lowest = totals[0].least;
  const highest = [...totals, ...theirs].reduce((high, { most }) => Math.max(high, most), 0);
  // A limit far above the game would flatten the line, so it is then drawn at the top.
  const ceiling = Math.min(limit ?? highest, highest + Math.max(6, highest - lowest));
  const [bottom, top] = [Math.min(lowest, ceiling), Math.max(highest, ceiling, lowest + 2)];
  const y = (/** @type {number} */ total) => (100 * (top - total)) / (top - bottom);
  const columns = Math.max(totals.length, theirs.length);
  const x = (/** @type {number} */ column) => (100 * column) / columns;

  /** The corners of a line that climbs in the middle of each costly move's column. */
  const steps = (/** @type {Estimate[]} */ line, /** @type {keyof Estimate} */ bound) =>
    line.flatMap((total, at) => {
      const ends = [Math.max(0, at - 0.5), at + (at === line.length - 1 ? 1 : 0.5)];
      return ends.map((column) => `${x(column)},${y(total[bound])}`);
    });
  const trace = (/** @type {string} */ id, /** @type {string[]} */ points) =>
    byId(id, SVGElement).setAttribute("points", points.join(" "));
  const line = steps(totals, "most");
  trace("chart-line", line);
  trace("chart-area", [...line, `${x(totals.length)},100`, "0,100"]);
  trace("chart-doubt", [...line, ...steps(totals, "least").reverse()]);
  trace("chart-friend", steps(theirs, "most"));
  reveal(byId("chart-friend-label"), theirs.length > 0);

  const chart = styled(byId("chart"), { columns, limit: `${y(ceiling)}%`, par: `${y(lowest)}%` });
  chart.classList.toggle("dense", moves.length > MOST_COLUMNS_APART);
  chart.setAttribute("aria-valuemax", String(moves.length));
  reveal(byId("chart-limit"), limit !== null);
  write(byId("chart-limit-label"), say("chart-limit", { limit: limit ?? 0 }));
  const [{ least, most }] = totals;
  write(byId("chart-par"), say("chart-par", { par: least === most ? most : `${least}–${most}` }));

  reveal(byId("slip"), slip !== null);
  if (slip !== null)
    styled(byId("slip"), { left: `${x(slip + 0.5)}%`, top: `${y(totals[slip + 1].most)}%` });
  const chips = moves.map((colour, at) => {
    const cost = costs[at];
    const element = chip(board.swatches[colour]);
    if (cost !== 0) element.classList.add(cost ? "costly" : "unproved");
    return element;
  });
  byId("chart-moves").replaceChildren();
  for (const element of [...chips, make("li", "chip end")]) byId("chart-moves").append(element);
}

/** @param {Session} session */
export function mountChart(session) {
  const chart = byId("chart");

  session.draw((view, before) => {
    const { scene: review } = view;
    if (review.kind !== "review") return;
    write(byId("summary-headline"), review.headline);
    write(byId("summary-text"), review.summary);
    const drawn = (/** @type {View} */ { header, scene, board }) =>
      scene.kind === "review" && [
        header.code,
        scene.line,
        scene.totals,
        scene.friendsTotals,
        looksOf(board),
      ];
    if (view === before || !same(drawn(view), drawn(before))) plot(view, review);
    styled(chart, { at: review.at });
    chart.querySelector(".current")?.classList.remove("current");
    byId("chart-moves").children[review.at].classList.add("current");
    chart.setAttribute("aria-valuenow", String(review.at));
    chart.setAttribute("aria-valuetext", review.heading);
  });

  /** @param {number} wanted */
  function stepTo(wanted) {
    const { at, end = 0 } = progressOf(session.view) ?? {};
    const step = Math.max(0, Math.min(end, wanted));
    if (step !== at) session.act({ step });
  }

  /** @param {MouseEvent} event */
  function follow(event) {
    const { left, width } = chart.getBoundingClientRect();
    const columns = Number(chart.style.getPropertyValue("--columns"));
    stepTo(Math.floor((columns * (event.clientX - left)) / width));
  }

  // A press alone does nothing until it is a click, which may be half of a double tap.
  let pressedAt = 0;
  chart.addEventListener("pointerdown", (event) => {
    chart.setPointerCapture(event.pointerId);
    pressedAt = event.clientX;
  });
  chart.addEventListener("pointermove", (event) => {
    const isDrag = Math.abs(event.clientX - pressedAt) > TREMOR_PIXELS;
    if (isDrag && chart.hasPointerCapture(event.pointerId)) follow(event);
  });
  chart.addEventListener("click", follow);
}
