// What stands above the board: the mode, the counters and the track of moves.

/** @import { Session } from "../session.js" */
/** @import { View } from "../types.js" */
import { byId, make, reveal, styled, write } from "../dom.js";
import { say } from "../words.js";

/** On a phone, a longer title takes the place of the game's name. */
const LONGEST_SHORT_TITLE = 8;
/** With more moves than this, the gaps between them would swallow the track. */
const MOST_SLOTS_APART = 50;

/**
 * One slot for each move allowed, filled with the colours played so far.
 * @param {View} view
 */
function drawTrack({ line, limit, board }) {
  const slots = Math.max(limit ?? MOST_SLOTS_APART / 2, line.length);
  const edge = (/** @type {number} */ move) => `${(100 * move) / slots}%`;
  const stops = line.map((colour, move) => `${board.swatches[colour].fill} 0 ${edge(move + 1)}`);
  const played = `linear-gradient(90deg, ${[...stops, "transparent 0 100%"].join(", ")})`;
  styled(byId("track"), { slots, played }).classList.toggle("apart", slots <= MOST_SLOTS_APART);
}

/**
 * How the player stands in Drills, with a dot for each step to the next level.
 * @param {View} view
 */
function drawLevel({ drill }) {
  reveal(byId("level-counter"), drill);
  if (!drill) return;
  byId("level-counter").setAttribute("aria-label", drill.standing);
  write(byId("level"), say("drill-level", { level: drill.level }));
  const dots = Array.from({ length: drill.stepsPerLevel }, (_, step) =>
    make("i", step < drill.steps ? "taken" : ""),
  );
  byId("steps").replaceChildren(...dots);
}

/** @param {Session} session */
export function mountStatus(session) {
  session.draw((view) => {
    const [root, title] = [document.documentElement, `Floodit · ${view.title}`];
    if (root.dataset.theme !== view.settings.theme) root.dataset.theme = view.settings.theme;
    if (document.title !== title) document.title = title;
    write(byId("mode"), view.title);
    byId("choose").setAttribute("aria-label", say("mode-is", { title: view.title }));
    document.body.classList.toggle("long-title", view.title.length > LONGEST_SHORT_TITLE);
    write(byId("moves"), String(view.moves));
    write(byId("limit"), view.limit === null ? "" : `/${view.limit}`);
    write(byId("percent"), say("percent", { percent: view.percent }));
    write(byId("par"), view.par ?? "…");
    reveal(byId("par-counter"), view.settings.showPar);
    write(byId("best"), view.best ?? "–");
    reveal(byId("best-counter"), !view.aided && !view.drill);
    reveal(byId("aided-counter"), view.aided);
    drawLevel(view);
    drawTrack(view);
  });
}
