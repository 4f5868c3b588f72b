// The words during play: the one thing that most needs saying, and what can be done about it.

/** @import { Session } from "../session.js" */
/** @import { Offer, View } from "../types.js" */
import { byId, write } from "../dom.js";
import { markOfCost } from "../scene.js";
import { say } from "../words.js";
import { drawOffers } from "./offers.js";

/**
 * @typedef {object} Words
 * @property {string} [message] In bold.
 * @property {string | null} [more]
 * @property {string} [mark] Whether the message is good news or bad.
 * @property {(Offer | null)[]} [offers]
 * @property {string | null} [aside] In small print.
 */

/**
 * @param {View} view
 * @returns {Words}
 */
function wordsOf({ hint, verdict, lesson, thinking, doomed, challenge, remark, can, offer }) {
  const taught = { more: lesson?.text, offers: lesson?.offers, aside: thinking };
  if (hint) return { message: hint.text, ...taught };
  if (verdict) {
    // A perfect move is no good news once there is a way back to offer.
    const mark = verdict.cost === 0 && lesson ? "" : markOfCost(verdict.cost);
    return { message: verdict.text, mark, ...taught };
  }
  if (doomed) return { message: doomed, mark: "costly", ...taught };
  if (challenge) {
    const { goal, text, see, warning } = challenge;
    return { message: goal, more: remark ?? text, offers: [see], aside: warning };
  }
  return { more: remark ?? (can.takeBack ? say("game-left") : null), offers: [offer] };
}

/** @param {Session} session */
export function mountPlay(session) {
  session.draw((view) => {
    write(byId("announcement"), view.announcement);
    document.body.classList.toggle("coached", view.coached);
    if (view.scene !== "play") return;
    const { message, more, mark, offers, aside } = wordsOf(view);
    write(byId("message"), message ?? "");
    byId("message").dataset.mark = mark ?? "";
    write(byId("lesson"), more ?? "");
    write(byId("goal"), more || (message && mark !== "perfect") ? "" : view.goal);
    byId("goal").classList.toggle("known", !view.newcomer && !view.drill);
    drawOffers(session, byId("offers"), offers ?? []);
    write(byId("aside"), aside ?? "");
  });
}
