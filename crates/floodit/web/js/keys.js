// The keyboard. A shortcut presses the button that names it, if that is on show or opens a sheet.

/** @import { Session } from "./session.js" */
import { all } from "./dom.js";
import { progressOf } from "./scene.js";
import { openSheet } from "./sheets/sheet.js";

/** @param {KeyboardEvent} event */
function keyOf(event) {
  const key = event.key.length === 1 ? event.key.toUpperCase() : event.key;
  if (event.altKey) return undefined;
  if (!event.ctrlKey && !event.metaKey) return key;
  // Every other chord is the browser's.
  if (key === "Z") return event.shiftKey ? "Y" : "U";
  return key === "Y" && event.ctrlKey ? key : undefined;
}

/** @param {Session} session */
export function listenToKeys(session) {
  addEventListener("keydown", (event) => {
    const key = keyOf(event);
    if (!key || openSheet()) return;
    const progress = progressOf(session.view);
    const button = all("button[aria-keyshortcuts]")
      .filter((button) => button.getAttribute("aria-keyshortcuts") === key)
      .find((button) => button.offsetParent || button.dataset.sheet);
    if (button) {
      if (!event.repeat || "repeats" in button.dataset) button.click();
    } else if (progress && (key === "Home" || key === "End")) {
      session.act({ step: key === "Home" ? 0 : progress.end });
    } else {
      return;
    }
    event.preventDefault();
  });
}
