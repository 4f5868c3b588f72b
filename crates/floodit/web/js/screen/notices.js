// News, one piece at a time: the game's, or else the page's own. It stands at the top of the panel
// or of the open sheet, so that it covers nothing and nothing covers it.

/** @import { Session } from "../session.js" */
import { byId, make } from "../dom.js";
import { say } from "../words.js";

/**
 * The page's notices are worded when they are shown, so that they follow the language.
 * @typedef {{ id: string, run: () => void }} Remedy
 * @typedef {{ text: () => string, remedy?: Remedy, isBrief?: boolean }} Notice
 */

/** A wait is told only once the player has had time to wonder. */
const PATIENCE_MILLIS = 250;

/** @type {Notice[]} All that is still true and not dismissed. The last is on show. */
let notices = [];
let redraw = () => {};

/** @param {(notice: Notice) => boolean | undefined} isGone */
function withdraw(isGone) {
  notices = notices.filter((notice) => !isGone(notice));
  redraw();
}

/**
 * @param {Notice} notice
 * @returns {() => void} Withdraws it, once it is no longer true.
 */
function post(notice) {
  notices = [...notices.filter(({ text }) => text() !== notice.text()), notice];
  redraw();
  return () => withdraw((other) => other === notice);
}

/**
 * Shows a message of the catalogue until it is dismissed or withdrawn.
 * @param {string} id
 * @param {Remedy} [remedy] Something that the player can do about it.
 */
export function notify(id, remedy) {
  return post({ text: () => say(id), remedy });
}

/**
 * Answers something that the player has just done, until they do something else.
 * @param {string} text With none, it only withdraws the last answer.
 * @param {Remedy} [remedy]
 */
export function reply(text, remedy) {
  withdraw(({ isBrief }) => isBrief);
  if (text) post({ text: () => text, remedy, isBrief: true });
}

/**
 * @param {Session} session
 * @returns {{ text: string, buttons: { label: string, run: () => void }[] } | undefined}
 */
function current(session) {
  const news = session.view.messages.find(({ kind }) => kind === "notice" || kind === "waiting");
  const own = notices.at(-1);
  if (news && !own?.isBrief) {
    const buttons = news.offers.map(({ label, action }) => ({
      label,
      run: () => session.act(action),
    }));
    return { text: news.text, buttons };
  }
  if (!own) return undefined;
  const choices = [own.remedy, !(own.isBrief && own.remedy) && { id: "dismiss", run() {} }];
  const button = (/** @type {Remedy} */ { id, run }) => ({
    label: say(id),
    run() {
      withdraw((other) => other === own);
      run();
    },
  });
  return { text: own.text(), buttons: choices.flatMap((it) => (it ? button(it) : [])) };
}

/** @param {Session} session */
export function mountNotices(session) {
  const place = byId("notices");
  /** @type {string | undefined} */
  let shown;
  let due = 0;

  redraw = () => {
    const head = document.querySelector("dialog[open] .sheet-head");
    if (head && head.nextSibling !== place) head.after(place);
    if (!head && place.parentNode !== byId("panel")) byId("panel").prepend(place);
    const notice = current(session);
    if (shown === JSON.stringify(notice)) return;
    shown = JSON.stringify(notice);
    clearTimeout(due);
    place.replaceChildren();
    if (!notice) return;
    const buttons = notice.buttons.map(({ label, run }) =>
      Object.assign(make("button", "", label), { onclick: run }),
    );
    const show = () => place.append(make("div", "notice", make("p", "", notice.text), ...buttons));
    if (session.isWaiting) due = setTimeout(show, PATIENCE_MILLIS);
    else show();
  };

  session.draw(({ header }, before) => {
    const hasMovedOn =
      header.attempt !== before.header.attempt || header.moves !== before.header.moves;
    withdraw(({ isBrief }) => isBrief && hasMovedOn);
  });
}
