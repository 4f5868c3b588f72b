// The review's chart. Each move has a column, with its colour at the foot. The line above is the
// best total still possible: it steps up at every costly move, towards the limit.

/** @import { Session } from "../session.js" */
/** @import { Estimate, ReviewView, Swatch, View } from "../types.js" */
import { byId, make, reveal, same, styled, write } from "../dom.js";
import { looksOf } from "../scene.js";
import { say } from "../words.js";

/** With more moves than this, columns are too thin for gaps and badges. */
const MOST_COLUMNS_APART = 45;
/** With more steps than this, their labels would run together. */
const MOST_TOTALS_LABELLED = 9;
/** A finger that moves no farther than this is not dragging. */
const TREMOR_PIXELS = 4;

/**
 * One move in a line of them.
 * @param {Swatch} swatch
 */
export function chip({ name, symbol, fill, ink }) {
  const element = styled(make("li", "chip", make("span", "unseen", name)), { fill, ink });
  element.dataset.symbol = symbol;
  return element;
}

/**
 * @param {View} view
 * @param {ReviewView} review
 */
function plot({ limit, board, challenge }, { moves, totals, slip }) {
  const theirs = challenge?.totals ?? [];
  const lowest = Math.min(...totals.map(({ least }) => least));
  const highest = Math.max(...[...totals, ...theirs].map(({ most }) => most));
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
  chart.classList.toggle("steep", top - bottom > MOST_TOTALS_LABELLED);
  chart.setAttribute("aria-valuemax", String(moves.length));
  reveal(byId("chart-limit"), limit !== null);
  write(byId("chart-limit-label"), say("chart-limit", { limit: limit ?? 0 }));
  const [{ least, most }] = totals;
  write(byId("chart-par"), say("chart-par", { par: least === most ? most : `${least}–${most}` }));

  const dots = moves.flatMap(({ cost }, at) => {
    if (!cost) return [];
    const place = { left: `${x(at + 0.5)}%`, top: `${y(totals[at + 1].most)}%` };
    const total = make("span", "", String(totals[at + 1].most));
    return [styled(make("i", at === slip ? "dot slip" : "dot", total), place)];
  });
  byId("chart-dots").replaceChildren(...dots);
  const chips = moves.map(({ colour, cost }) => {
    const element = chip(board.swatches[colour]);
    if (cost !== 0) element.classList.add(cost ? "costly" : "unproved");
    return element;
  });
  byId("chart-moves").replaceChildren(...chips, make("li", "chip end"));
}

/** @param {Session} session */
export function mountChart(session) {
  const chart = byId("chart");

  session.draw((view, before) => {
    const { review } = view;
    if (!review) return;
    const drawn = (/** @type {View} */ of) => [
      of.code,
      of.review?.totals,
      of.review?.moves,
      of.challenge?.totals,
      looksOf(of.board),
    ];
    if (view === before || !same(drawn(view), drawn(before))) plot(view, review);
    styled(chart, { at: review.at }).classList.toggle("symbols", view.board.symbols);
    chart.querySelector(".current")?.classList.remove("current");
    byId("chart-moves").children[review.at].classList.add("current");
    chart.setAttribute("aria-valuenow", String(review.at));
    chart.setAttribute("aria-valuetext", review.heading);
  });

  /** @param {number} wanted */
  function stepTo(wanted) {
    const { review } = session.view;
    const step = Math.max(0, Math.min(review?.moves.length ?? 0, wanted));
    if (step !== review?.at) session.act({ step });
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
