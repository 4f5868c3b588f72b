// The colour buttons. They carry the coach's badges and, where it is at hand, show what each colour
// would do while it is pointed at or held.

/** @import { Session } from "../session.js" */
/** @import { Colour, Swatch } from "../types.js" */
import { byId, make, same, styled } from "../dom.js";
import { looksOf } from "../scene.js";
import { say } from "../words.js";

const BADGES = {
  hint: "badge-hint",
  clears: "badge-clears",
  perfect: "badge-perfect",
  costly: "badge-costly",
};
/** A finger that stays this long is looking, and picks nothing. */
const HOLD_MILLIS = 350;

/**
 * The most buttons to a row in each of the layouts that layout.css chooses from.
 * @param {number} count
 */
function mostInARow(count) {
  return { tall: count <= 6 ? 3 : 6, narrow: 6, broad: 8 };
}

/** @param {Session} session */
export function mountColours(session) {
  const row = byId("colours");
  /** @type {HTMLButtonElement[]} */
  let buttons = [];
  /** @type {Colour | null} */
  let pointedAt = null;
  let [holding, wasHeld] = [0, false];

  const canLook = () => session.view.header.coached || session.view.scene.kind === "review";

  /** @param {Colour | null} colour */
  function pointAt(colour) {
    clearTimeout(holding);
    if (colour !== pointedAt && canLook()) session.act({ preview: colour });
    pointedAt = colour;
  }

  /** @param {Swatch} swatch */
  function button({ colour, name, symbol, fill, ink }) {
    const element = styled(make("button", "colour", make("span", "unseen", name)), { fill, ink });
    element.setAttribute("aria-label", name);
    element.setAttribute("aria-keyshortcuts", symbol.toUpperCase());
    element.dataset.symbol = symbol;
    element.onclick = ({ detail }) => (wasHeld && detail > 0) || session.act({ pick: colour });
    // Not on entering, which also happens when a review opens under a resting pointer.
    element.onpointermove = ({ pointerType }) => pointerType === "touch" || pointAt(colour);
    element.onpointerleave = () => pointAt(null);
    element.onpointerdown = ({ pointerType }) => {
      wasHeld = false;
      if (pointerType !== "touch" || !canLook()) return;
      holding = setTimeout(() => {
        wasHeld = true;
        pointAt(colour);
      }, HOLD_MILLIS);
    };
    return element;
  }

  row.addEventListener("contextmenu", (event) => event.preventDefault());
  session.draw(({ board }, before) => {
    if (buttons.length === 0 || !same(looksOf(board), looksOf(before.board))) {
      buttons = board.swatches.map(button);
      row.replaceChildren(...buttons);
      for (const [layout, most] of Object.entries(mostInARow(buttons.length))) {
        styled(row, { [layout]: Math.ceil(buttons.length / Math.ceil(buttons.length / most)) });
      }
      document.body.classList.toggle("symbols", board.symbols);
    }
    for (const { colour, badge } of board.swatches) {
      const element = buttons[colour];
      element.setAttribute("aria-pressed", String(colour === board.colour));
      element.dataset.mark = badge ?? "";
      element.title = badge ? say(BADGES[badge]) : "";
      element.classList.toggle("tried", colour === (board.preview ?? board.tried));
    }
  });
}
