// What all the dialogs share: how they open and close.

/** @import { Session } from "../session.js" */
/** @import { Action } from "../types.js" */
import { all, byId } from "../dom.js";
import { reply } from "../screen/notices.js";

/** The sheet that is open, if any. */
export function openSheet() {
  return document.querySelector("dialog[open]");
}

export function closeSheets() {
  for (const sheet of document.querySelectorAll("dialog")) sheet.close();
}

/**
 * Acts and closes the sheet, or leaves it open under the notice of a refusal.
 * @param {Session} session
 * @param {Action} action
 */
export function actAndClose(session, action) {
  if (session.act(action)) closeSheets();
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
  reply("");
  sheet.dispatchEvent(new Event("opened"));
}

/** @param {Session} session */
export function mountSheets(session) {
  /** A refusal is of what a form held, so it goes when that changes, or when the form does. */
  function withdrawReplies() {
    reply("");
    session.withdrawReply();
  }

  addEventListener("input", ({ target }) => {
    if (target instanceof Element && target.closest("form:has([type=submit])")) withdrawReplies();
  });
  // Only the player's own closing withdraws them: one that follows an action leaves its answer.
  addEventListener("cancel", ({ target }) => target === openSheet() && withdrawReplies(), true);
  addEventListener("close", () => openSheet() || reply(""), true);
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
    if (!isOnBackdrop && !isOnClose) return;
    withdrawReplies();
    closeSheets();
  });
}
