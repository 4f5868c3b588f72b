// Buttons whose labels and actions the game chooses.

/** @import { Session } from "../session.js" */
/** @import { Offer } from "../types.js" */
import { make } from "../dom.js";

/**
 * Fills `row` with a button for each offer. The same offers keep their buttons, and so the focus.
 * @param {Session} session
 * @param {HTMLElement} row
 * @param {(Offer | null | undefined)[]} offers
 */
export function drawOffers(session, row, offers) {
  const made = offers.filter((offer) => offer != null);
  if (row.dataset.offers === JSON.stringify(made)) return;
  row.dataset.offers = JSON.stringify(made);
  const buttons = made.map(({ label, action }) => {
    const button = make("button", "link", label);
    button.addEventListener("click", () => session.act(action));
    return button;
  });
  row.replaceChildren(...buttons);
}
