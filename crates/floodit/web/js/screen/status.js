// What stands above the board: the mode, the counters and the track of moves.

/** @import { Session } from "../session.js" */
/** @import { View } from "../types.js" */
import { byId, make, reveal, styled, write } from "../dom.js";
import { say } from "../words.js";

/** With more moves than this, the gaps between them would swallow the track. */
const MOST_SLOTS_APART = 50;

/**
 * One slot for each move allowed, filled with the colours played so far.
 * @param {View} view
 */
function drawTrack({ header: { limit }, board: { line, swatches } }) {
  const slots = Math.max(limit ?? MOST_SLOTS_APART / 2, line.length);
  const edge = (/** @type {number} */ move) => `${(100 * move) / slots}%`;
  const stops = line.map((colour, move) => `${swatches[colour].fill} 0 ${edge(move + 1)}`);
  const played = `linear-gradient(90deg, ${[...stops, "transparent 0 100%"].join(", ")})`;
  styled(byId("track"), { slots, played }).classList.toggle("apart", slots <= MOST_SLOTS_APART);
}

/**
 * How the player stands in Drills, with a dot for each step to the next level.
 * @param {View} view
 */
function drawLevel({ header: { level } }) {
  reveal(byId("level-counter"), level);
  if (!level) return;
  byId("level-counter").setAttribute("aria-label", level.label);
  write(byId("level"), level.name);
  byId("steps").replaceChildren(...level.steps.map((taken) => make("i", taken ? "taken" : "")));
}

/** @param {Session} session */
export function mountStatus(session) {
  session.draw((view) => {
    const [{ header }, { theme }] = [view, session.settings];
    const [root, title] = [document.documentElement, `Floodit · ${header.title}`];
    if (root.dataset.theme !== theme) root.dataset.theme = theme;
    if (document.title !== title) document.title = title;
    document.body.classList.toggle("coached", header.coached);
    document.body.classList.toggle("drill", header.level !== null);
    write(byId("mode"), header.name);
    byId("choose").setAttribute("aria-label", say("mode-is", { title: header.title }));
    write(byId("moves"), String(header.moves));
    write(byId("limit"), header.limit === null ? "" : `/${header.limit}`);
    write(byId("percent"), say("percent", { percent: header.percent }));
    write(byId("par"), header.par ?? "");
    reveal(byId("par-counter"), header.par);
    write(byId("best"), header.best ?? "–");
    reveal(byId("best-counter"), !header.aided && !header.level);
    reveal(byId("aided-counter"), header.aided);
    drawLevel(view);
    drawTrack(view);
  });
}
