// The colour buttons. They carry the hint, and in a review they show what each colour would do.

/** @import { Session } from "../session.js" */
/** @import { Colour, Swatch, View } from "../types.js" */
import { byId, make, same, styled } from "../dom.js";
import { looksOf, markOfCost } from "../scene.js";
import { say } from "../words.js";

const BADGES = { hint: "badge-hint", perfect: "badge-perfect", costly: "badge-costly" };

/**
 * The most buttons to a row in each of the layouts that layout.css chooses from.
 * @param {number} count
 */
function mostInARow(count) {
  return { tall: count <= 6 ? 3 : 6, narrow: 6, broad: 8 };
}

/**
 * What the coach has to say of `colour`.
 * @param {View} view
 * @param {Colour} colour
 */
function markOf({ hint, review }, colour) {
  if (hint?.colour === colour) return "hint";
  const verdict = review?.moves[review.at];
  if (verdict?.colour === colour) return markOfCost(verdict.cost);
  return verdict?.perfect?.includes(colour) ? "perfect" : "";
}

/** @param {Session} session */
export function mountColours(session) {
  const row = byId("colours");
  /** @type {HTMLButtonElement[]} */
  let buttons = [];
  /** @type {Colour | undefined} */
  let pointedAt;
  /** @type {Colour | null} The one that was pressed in a review, and stays when the pointer goes. */
  let held = null;

  /** @param {Colour | null} colour */
  function look(colour) {
    const { scene, preview } = session.view;
    if (scene === "review" && colour !== preview) session.act({ preview: colour });
  }

  /**
   * @param {Swatch} swatch
   * @param {Colour} colour
   */
  function button({ name, symbol, fill, ink }, colour) {
    const element = styled(make("button", "colour", make("span", "unseen", name)), { fill, ink });
    element.setAttribute("aria-label", name);
    element.setAttribute("aria-keyshortcuts", symbol.toUpperCase());
    element.dataset.symbol = symbol;
    element.addEventListener("click", () => {
      if (session.view.scene !== "review") return session.act({ pick: colour });
      held = held === colour ? null : colour;
      return look(held);
    });
    // Not on entering, which also happens when a review opens under a resting pointer.
    element.addEventListener("pointermove", ({ pointerType }) => {
      if (pointerType === "touch" || pointedAt === colour) return;
      pointedAt = colour;
      look(colour);
    });
    element.addEventListener("pointerleave", () => {
      if (pointedAt === colour) look(held);
      pointedAt = undefined;
    });
    return element;
  }

  session.draw((view, before) => {
    const { swatches, symbols } = view.board;
    if (view === before || !same(looksOf(view.board), looksOf(before.board))) {
      buttons = swatches.map(button);
      row.replaceChildren(...buttons);
      for (const [layout, most] of Object.entries(mostInARow(swatches.length))) {
        const rows = Math.ceil(swatches.length / most);
        const columns = Math.ceil(swatches.length / rows);
        styled(document.body, { [layout]: columns, [`${layout}-rows`]: rows });
      }
    }
    if (view.preview === null) held = null;
    row.classList.toggle("symbols", symbols);
    buttons.forEach((element, colour) => {
      const mark = markOf(view, colour);
      element.setAttribute("aria-pressed", String(colour === view.board.colour));
      element.dataset.mark = mark;
      element.title = mark && say(BADGES[mark]);
      element.classList.toggle("previewed", colour === view.preview);
    });
  });
}
