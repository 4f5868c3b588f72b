// The Dailies of each month, to play or to review.

/** @import { Session } from "../session.js" */
/** @import { CalendarDay } from "../types.js" */
import { byId, make, write } from "../dom.js";
import { actAndClose, onOpen } from "./sheet.js";

/** @param {Session} session */
export function mountCalendar(session) {
  let monthsBack = 0;

  /** @param {CalendarDay} day */
  function button({ number, label, state, mark, today, streak, action }) {
    const element = make("button", `day ${state}`, String(number), make("small", "", mark));
    element.classList.toggle("streak", streak);
    element.setAttribute("aria-label", label);
    element.title = label;
    if (today) element.setAttribute("aria-current", "date");
    if (action) element.addEventListener("click", () => actAndClose(session, action));
    else element.disabled = true;
    return element;
  }

  /** @param {number} wanted */
  function show(wanted) {
    monthsBack = Math.max(0, wanted);
    const { title, weekdays, blanks, days } = session.calendar(monthsBack);
    write(byId("month"), title);
    byId("later-month").setAttribute("aria-disabled", String(monthsBack === 0));
    const buttons = days.map(button);
    buttons[0].style.gridColumn = String(blanks + 1);
    byId("days").replaceChildren(...weekdays.map((name) => make("span", "", name)), ...buttons);
  }

  onOpen("calendar", () => show(0));
  byId("earlier-month").addEventListener("click", () => show(monthsBack + 1));
  byId("later-month").addEventListener("click", () => show(monthsBack - 1));
}
