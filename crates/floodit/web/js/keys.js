// The keyboard. A shortcut presses the button that names it, if that is on show or opens a sheet.

/** @import { Session } from "./session.js" */
import { all } from "./dom.js";
import { progressOf } from "./scene.js";
import { openSheet } from "./sheets/sheet.js";

/**
 * What a key may mean: its character and, unless that is a Latin letter, its place on the keyboard.
 * @param {KeyboardEvent} event
 */
function meanings({ key, code, altKey, ctrlKey, metaKey, shiftKey }) {
  const place = /^[a-z]$/i.test(key) ? undefined : /^(?:Digit|Key)(.)$/.exec(code)?.[1];
  const keys = [key.length === 1 ? key.toUpperCase() : key, place];
  if (altKey) return [];
  if (!ctrlKey && !metaKey) return keys;
  // Every other chord is the browser's.
  if (keys.includes("Z")) return [shiftKey ? "Y" : "U"];
  return keys.includes("Y") && ctrlKey ? ["Y"] : [];
}

/** @param {string | undefined} key */
function buttonFor(key) {
  return all("main button[aria-keyshortcuts], dialog [data-sheet][aria-keyshortcuts]")
    .filter((button) =>
      button
        .getAttribute("aria-keyshortcuts")
        ?.split(" ")
        .includes(key ?? ""),
    )
    .find((button) => button.offsetParent || button.dataset.sheet);
}

/** @param {Session} session */
export function listenToKeys(session) {
  addEventListener("keydown", (event) => {
    if (openSheet() || event.defaultPrevented) return;
    const [keys, progress] = [meanings(event), progressOf(session.view)];
    const button = keys.map(buttonFor).find(Boolean);
    const { at = 0, end = 0 } = progress ?? {};
    /** @type {Record<string, number>} */
    const steps = { Home: 0, End: end, ArrowLeft: Math.max(0, at - 1), ArrowRight: at + 1 };
    if (button) {
      if (!event.repeat || "repeats" in button.dataset) button.click();
    } else if (progress && keys[0] && keys[0] in steps) {
      session.act({ step: steps[keys[0]] });
    } else if (keys[0] === "Escape") {
      session.act("back");
    } else {
      return;
    }
    event.preventDefault();
  });
}
