// The part of the records that shows whether the player is getting better, and what to practise.

/** @import { Session } from "../session.js" */
/** @import { Point, Progress } from "../types.js" */
import { byId, make, reveal, styled, write } from "../dom.js";
import { say } from "../words.js";
import { actAndClose } from "./sheet.js";

/** So that one move over par never looks like a mountain. */
const LOWEST_CEILING = 5;

/**
 * @param {Point} game
 * @param {number} ceiling
 */
function barOf({ overPar, won, aided, label }, ceiling) {
  const kinds = [overPar === 0 && "at-par", !won && "lost", aided && "aided"];
  const bar = styled(make("i", kinds.filter(Boolean).join(" ")), { share: overPar / ceiling });
  return Object.assign(bar, { title: label });
}

/**
 * @param {Session} session
 * @param {Progress} progress
 */
export function drawProgress(session, { games, summary, weakness }) {
  reveal(byId("progress"), games.length > 0);
  const ceiling = Math.max(LOWEST_CEILING, ...games.map(({ overPar }) => overPar));
  styled(byId("progress-chart"), { games: games.length }).replaceChildren(
    make("span", "", `+${ceiling}`),
    make("span", "", say("bar-par")),
    ...games.map((game) => barOf(game, ceiling)),
  );
  write(byId("progress-summary"), summary);
  write(byId("weakness"), weakness?.text ?? "");
  reveal(byId("weakness"), weakness);
  const practise = byId("practise");
  reveal(practise, weakness);
  write(practise, weakness?.practise.label ?? "");
  practise.onclick = () => weakness && actAndClose(session, weakness.practise.action);
}
