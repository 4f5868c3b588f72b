// Plays a finish to the player, move by move.

/** @import { Session } from "../session.js" */
import { all, byId, same, write } from "../dom.js";
import { say } from "../words.js";
import { chip } from "./chart.js";

const BEAT_MILLIS = 650;

/** @param {Session} session */
export function mountWatching(session) {
  const [toggle, line] = [byId("pause"), byId("watch-line")];
  /** @type {number | undefined} */
  let beat;

  /** @param {boolean} isPlaying */
  function play(isPlaying) {
    clearInterval(beat);
    beat = isPlaying ? setInterval(() => session.act("tick"), BEAT_MILLIS) : undefined;
    write(byId("pause-label"), isPlaying ? say("pause") : say("play"));
    byId("pause-icon", SVGUseElement).setAttribute("href", isPlaying ? "#i-pause" : "#i-play");
  }

  toggle.addEventListener("click", () => {
    const { watch } = session.view;
    if (watch?.shown === watch?.line.length) session.act({ step: 0 });
    play(beat === undefined);
  });
  for (const button of all("[data-step]")) button.addEventListener("click", () => play(false));

  session.draw((view, before) => {
    const { watch, board } = view;
    const isNew = view === before || !before.watch;
    if (watch && isNew) play(true);
    if (beat !== undefined && watch?.shown === watch?.line.length) play(false);
    if (!watch) return;
    if (!isNew && same([watch, board.swatches], [before.watch, before.board.swatches])) return;
    write(byId("watch-text"), watch.text);
    const chips = watch.line.map((colour) => chip(board.swatches[colour]));
    for (const ahead of chips.slice(watch.shown)) ahead.classList.add("ahead");
    line.replaceChildren(...chips);
    chips[watch.shown - 1]?.classList.add("current");
    chips[watch.shown - 1]?.scrollIntoView({ block: "nearest" });
  });
}
