// What all the dialogs share: how they open and close, and how they report a refusal.

/** @import { Session } from "../session.js" */
/** @import { Action } from "../types.js" */
import { all, byId, write } from "../dom.js";

/** The sheet that is open, if any. */
export function openSheet() {
  return document.querySelector("dialog[open]");
}

export function closeSheets() {
  for (const sheet of document.querySelectorAll("dialog")) sheet.close();
}

/**
 * Shows `text` in the open sheet's line for news.
 * @param {string} text
 */
export function report(text) {
  for (const line of all("dialog[open] .report")) {
    write(line, text);
    if (text) line.scrollIntoView({ block: "nearest" });
  }
}

/**
 * Acts and closes the sheet, or leaves it open with the reason for a refusal.
 * @param {Session} session
 * @param {Action} action
 */
export function actAndClose(session, action) {
  const refusal = session.act(action);
  if (refusal) report(refusal);
  else closeSheets();
}

/**
 * Calls `prepare` each time the sheet with this id opens, and now if the player was here first.
 * @param {string} id
 * @param {() => void} prepare
 */
export function onOpen(id, prepare) {
  byId(id).addEventListener("opened", prepare);
  if (openSheet() === byId(id)) prepare();
}

/** @param {string} id */
export function showSheet(id) {
  const sheet = byId(id, HTMLDialogElement);
  closeSheets();
  sheet.showModal();
  report("");
  sheet.dispatchEvent(new Event("opened"));
}

export function mountSheets() {
  for (const button of all("[data-sheet]")) {
    button.setAttribute("aria-haspopup", "dialog");
    button.addEventListener("click", () => showSheet(button.dataset.sheet ?? ""));
  }
  // A sheet is filled by its children, so only a press on the backdrop lands on the sheet itself.
  let isFromBackdrop = false;
  addEventListener("pointerdown", ({ target }) => {
    isFromBackdrop = target instanceof HTMLDialogElement;
  });
  addEventListener("click", ({ target }) => {
    const isOnBackdrop = isFromBackdrop && target instanceof HTMLDialogElement;
    const isOnClose = target instanceof Element && target.closest("dialog .close");
    if (isOnBackdrop || isOnClose) closeSheets();
  });
}
