// The part of the records that shows whether the player is getting better, and their next habit.

/** @import { Session } from "../session.js" */
/** @import { HabitView, Point, Progress } from "../types.js" */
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

/** @param {HabitView} habit */
function rowOf({ name, chances, percent, next }) {
  const row = make("div", next ? "next" : "", make("dt", "", name), make("dd", "", chances));
  return styled(row, { share: `${percent}%` });
}

/**
 * @param {Session} session
 * @param {Progress} progress
 */
export function drawProgress(session, { advice, tip, practise, habits, games, summary }) {
  write(byId("advice"), advice);
  write(byId("advice-tip"), tip ?? "");
  reveal(byId("practise"), practise);
  write(byId("practise"), practise?.label ?? "");
  byId("practise").onclick = () => practise && actAndClose(session, practise.action);
  byId("habits").replaceChildren(...habits.map(rowOf));

  reveal(byId("progress"), games.length > 0);
  const ceiling = Math.max(LOWEST_CEILING, ...games.map(({ overPar }) => overPar));
  styled(byId("progress-chart"), { games: games.length }).replaceChildren(
    make("span", "", `+${ceiling}`),
    make("span", "", say("par")),
    ...games.map((game) => barOf(game, ceiling)),
  );
  write(byId("progress-summary"), summary);
}
