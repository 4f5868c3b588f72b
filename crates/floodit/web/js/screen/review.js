// The review's words: the whole game above the board, and the move on show below it.

/** @import { Session } from "../session.js" */
import { byId, write } from "../dom.js";
import { markOfCost } from "../scene.js";
import { drawOffers } from "./offers.js";

/** @param {Session} session */
export function mountReview(session) {
  session.draw(({ review, lesson, preview, thinking }) => {
    if (!review) return;
    write(byId("summary-headline"), review.headline);
    write(byId("summary-text"), review.summary);
    write(byId("summary-thinking"), thinking ?? "");
    write(byId("verdict-heading"), review.heading);
    byId("verdict-heading").dataset.mark = markOfCost(review.moves[review.at]?.cost);
    write(byId("verdict-text"), preview === null ? review.text : "");
    write(byId("verdict-lesson"), lesson?.text ?? "");
    drawOffers(session, byId("verdict-offers"), lesson?.offers ?? []);
  });
}
