// How a game ended, and what might come next.

/** @import { Session } from "../session.js" */
import { byId, make, reveal, write } from "../dom.js";
import { say } from "../words.js";
import { drawOffers } from "./offers.js";

/**
 * Fills a list with those facts that have a value.
 * @param {string} id
 * @param {[string, string | number | null | undefined][]} facts
 */
function list(id, facts) {
  const items = facts
    .filter(([, value]) => value != null)
    .map(([name, value]) => make("li", "", make("span", "", name), " ", make("b", "", `${value}`)));
  byId(id).replaceChildren(...items);
}

/** @param {Session} session */
export function mountResult(session) {
  session.draw(({ scene, result, challenge, remark, offer, drill, verdict, lesson }) => {
    if (scene !== "result" || !result) return;
    write(byId("headline"), result.lead);
    const isWinUntold = result.won && result.lead !== result.headline && !drill;
    write(byId("won"), isWinUntold ? result.headline : "");
    byId("won").classList.toggle("gold", result.atPar);
    reveal(byId("new-best"), result.newBest);
    write(byId("detail"), challenge?.text ?? result.detail);
    list("duel", [
      [say("you"), challenge?.mine],
      [say("friend"), challenge?.theirs],
    ]);
    list("facts", [
      [say("score"), result.score],
      [say("time"), result.time],
      [say("streak"), result.streak],
    ]);
    // Where each move is judged, a loss has its lesson.
    write(byId("last-verdict"), lesson?.text ? (verdict?.text ?? "") : "");
    write(byId("last-lesson"), lesson?.text ?? "");
    write(byId("remark"), remark ?? result.nextDaily ?? "");
    drawOffers(session, byId("result-offers"), lesson?.offers ?? [challenge?.see ?? offer]);
    reveal(byId("past-dailies"), result.nextDaily);
  });
}
