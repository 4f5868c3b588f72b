// The game's messages, and one row with a button for each of their offers.

/** @import { Session } from "../session.js" */
/** @import { BoardView, Message, Offer, OfferKind } from "../types.js" */
import { byId, make, same, write } from "../dom.js";
import { chip, looksOf } from "../scene.js";

/** @type {Partial<Record<OfferKind, string>>} */
const KEYS = { tryAgain: "T", reveal: "J", watch: "W", takeBack: "Z", learn: "K" };

/**
 * @param {Message} message
 * @param {BoardView} board
 */
function partsOf({ kind, text, finishes }, { swatches }) {
  const rows = finishes.map((line) => {
    const row = make("ol", "finish", ...line.map((colour) => chip(swatches[colour])));
    row.append(make("li", "", String(line.length)));
    return row;
  });
  return [make("p", kind, text), ...(rows.length ? [make("div", "finishes", ...rows)] : [])];
}

/** @param {Session} session */
export function mountMessages(session) {
  const [words, row] = [byId("messages"), byId("offers")];
  /** @type {Map<string, HTMLElement>} An offer keeps its button, and so the focus. */
  let buttons = new Map();

  /** @param {Offer} offer */
  function button({ kind, label, action }) {
    const element = buttons.get(kind) ?? make("button", "link");
    write(element, label);
    element.onclick = () => session.act(action);
    if (KEYS[kind]) element.setAttribute("aria-keyshortcuts", KEYS[kind]);
    return element;
  }

  session.draw((view, before) => {
    write(byId("announcement"), view.announcement);
    write(byId("title"), view.header.title === view.header.name ? "" : view.header.title);
    const isSame = same(
      [view.messages, looksOf(view.board)],
      [before.messages, looksOf(before.board)],
    );
    if (view !== before && isSame) return;
    const messages = view.messages.filter(({ kind }) => kind !== "notice" && kind !== "waiting");
    words.replaceChildren(...messages.flatMap((message) => partsOf(message, view.board)));
    const offers = messages.flatMap((message) => message.offers);
    const kept = new Map(offers.map((offer) => [offer.kind, button(offer)]));
    if (!same([...kept.keys()], [...buttons.keys()])) row.replaceChildren(...kept.values());
    buttons = kept;
    byId("panel").scrollTop = 0;
  });
}
