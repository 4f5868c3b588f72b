// News, one piece at a time. It has a place of its own in the panel, so that it covers nothing.

/** @import { Session } from "../session.js" */
import { byId, make, same } from "../dom.js";
import { say } from "../words.js";

/**
 * @typedef {{ label: string, run: () => void, key?: string }} Offer
 * @typedef {{ text: string, offers: Offer[], isBrief?: boolean }} Notice
 */

/** @type {Notice[]} All that is still true and not dismissed. The last is on show. */
let notices = [];

/** @param {Notice[]} next */
function update(next) {
  const [before, notice] = [notices.at(-1), next.at(-1)];
  notices = next;
  if (notice === before) return;
  byId("notices").replaceChildren(...(notice ? [elementOf(notice)] : []));
}

/** @param {Notice} notice */
function elementOf(notice) {
  const buttons = notice.offers.map(({ label, run, key }) => {
    const button = make("button", "", label);
    if (key) button.setAttribute("aria-keyshortcuts", key);
    button.addEventListener("click", () => {
      update(notices.filter((other) => other !== notice));
      run();
    });
    return button;
  });
  return make("div", "notice", make("p", "", notice.text), ...buttons);
}

/**
 * Shows a notice in front of any others.
 * @param {Notice} notice
 * @returns {() => void} Withdraws it, once it is no longer true.
 */
export function post(notice) {
  const others = () => notices.filter(({ text }) => text !== notice.text);
  update([...others(), notice]);
  return () => update(others());
}

/** @param {() => void} run */
function dismissal(run = () => {}) {
  return { label: say("dismiss"), run };
}

/**
 * Shows news until it is dismissed or withdrawn.
 * @param {string} text
 * @param {Offer} [offer] Something that the player can do about it.
 */
export function notify(text, offer) {
  return post({ text, offers: [...(offer ? [offer] : []), dismissal()] });
}

/**
 * Answers something that the player has just done, until they play on.
 * @param {string} text
 * @param {Offer} [offer]
 */
export function notifyBriefly(text, offer) {
  post({ text, offers: [offer ?? dismissal()], isBrief: true });
}

/**
 * Takes the game's notice, if it has one, to be shown in a sheet.
 * @param {Session} session
 */
export function takeNotice(session) {
  const { notice } = session.view;
  if (notice) session.act("dismiss");
  return notice;
}

/** @param {Session} session */
export function mountNotices(session) {
  let [withdrawFailure, withdrawNews] = [() => {}, () => {}];
  session.onCoachFailure = () => {
    withdrawFailure = notify(say("coach-failed"));
  };
  session.draw((view, before) => {
    const [now, then] = [view, before].map(({ code, line, scene }) => [code, line, scene]);
    if (!same(now, then)) update(notices.filter(({ isBrief }) => !isBrief));
    if (before.waiting && (view.hint || view.review)) withdrawFailure();
    if (view !== before && view.notice === before.notice) return;
    withdrawNews();
    const offers = [dismissal(() => session.act("dismiss"))];
    withdrawNews = view.notice ? post({ text: view.notice, offers }) : () => {};
  });
}
