// Opening a board from elsewhere: from text, or from a picture however it arrives.

/** @import { Session } from "../session.js" */
import { byId } from "../dom.js";
import { actAndClose, onOpen } from "./sheet.js";

/** @param {Session} session */
export function mountOpen(session) {
  const text = byId("open-text", HTMLTextAreaElement);
  onOpen("open", () => {
    // On a phone the keyboard would cover the other ways in.
    if (matchMedia("(hover: hover)").matches) text.focus();
    text.select();
  });
  byId("open-form").addEventListener("submit", (event) => {
    event.preventDefault();
    actAndClose(session, { visit: text.value });
  });
}
