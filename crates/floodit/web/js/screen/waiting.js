// Says what the coach is working on, once the player has waited long enough to wonder.

/** @import { Session } from "../session.js" */
import { say } from "../words.js";
import { post } from "./notices.js";

const PATIENCE_MILLIS = 250;

/** @param {Session} session */
export function mountWaiting(session) {
  let [due, withdraw] = [0, () => {}];
  session.draw((view, before) => {
    const text = view.waitingText;
    if (view !== before && text === before.waitingText) return;
    clearTimeout(due);
    withdraw();
    if (!text) return;
    const cancel = { label: say("cancel"), run: () => session.act("back"), key: "Escape" };
    due = setTimeout(() => {
      withdraw = post({ text, offers: [cancel] });
    }, PATIENCE_MILLIS);
  });
}
