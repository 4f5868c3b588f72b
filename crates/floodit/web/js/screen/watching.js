// Plays a finish to the player, move by move.

/** @import { Session } from "../session.js" */
import { byId, same, write } from "../dom.js";
import { chip, looksOf, progressOf } from "../scene.js";
import { say } from "../words.js";

const MOVE_MILLIS = 650;

/** @param {Session} session */
export function mountWatching(session) {
  /** @type {number | undefined} */
  let timer;
  /** The move that playing has come to. Any other is the player's doing, which pauses it. */
  let reached = 0;

  /** @param {boolean} isPlaying */
  function play(isPlaying) {
    const advance = () => session.act({ step: ++reached });
    if (!isPlaying) clearInterval(timer);
    timer = isPlaying ? (timer ?? setInterval(advance, MOVE_MILLIS)) : undefined;
    write(byId("pause-label"), isPlaying ? say("pause") : say("play"));
    byId("pause-icon", SVGUseElement).setAttribute("href", isPlaying ? "#i-pause" : "#i-play");
  }

  byId("pause").addEventListener("click", () => {
    const { at = 0, end } = progressOf(session.view) ?? {};
    reached = at === end ? 0 : at;
    session.act({ step: reached });
    play(timer === undefined);
  });

  session.draw((view, before) => {
    const { scene, board } = view;
    if (scene.kind !== "watch") return timer === undefined || play(false);
    const isNew = view === before || before.scene.kind !== "watch";
    if (isNew) reached = scene.at;
    play((isNew || timer !== undefined) && scene.at === reached && reached < scene.line.length);
    if (!isNew && same([scene, looksOf(board)], [before.scene, looksOf(before.board)])) return;
    const chips = scene.line.map((colour) => chip(board.swatches[colour]));
    for (const ahead of chips.slice(scene.at)) ahead.classList.add("ahead");
    byId("watch-line").replaceChildren(...chips);
    chips[scene.at - 1]?.classList.add("current");
  });
}
