// Sharing a board or a result.

/** @import { Session } from "../session.js" */
import { byId, reveal, write } from "../dom.js";
import { say } from "../words.js";
import { download } from "./download.js";
import { paintPostcard } from "./postcard.js";
import { onOpen, report } from "./sheet.js";

/** This page's address, unless it is on loopback, where a link would be no use to anyone else. */
function publicAddress() {
  const isLoopback = /^(localhost|.*\.localhost|127(\.\d+){3}|\[::1\])$/.test(location.hostname);
  return isLoopback ? undefined : location.origin + location.pathname;
}

/** @param {Session} session */
export function mountShare(session) {
  const sheet = byId("share", HTMLDialogElement);
  const preview = byId("share-text");
  const withMoves = byId("share-moves", HTMLInputElement);
  const postcard = byId("postcard", HTMLCanvasElement);

  /** Copies whatever it comes to show, so that the two never differ. */
  function show() {
    if (!sheet.open) return;
    const { text } = session.share(publicAddress(), withMoves.checked);
    if (preview.textContent === text) return;
    write(preview, text);
    report("");
    const { view } = session;
    reveal(byId("share-picture"), view.result);
    if (view.result) paintPostcard(postcard, view, view.result);
    copy();
  }

  async function copy() {
    const text = preview.textContent ?? "";
    try {
      await navigator.clipboard.writeText(text);
      if (preview.textContent === text) report(say("share-copied"));
    } catch {
      // Plain HTTP has no clipboard, and any browser may refuse it.
      getSelection()?.selectAllChildren(preview);
      report(say("share-not-copied"));
    }
  }

  /**
   * @param {ShareData} data
   * @param {() => void} otherwise What to do where the browser cannot send it.
   */
  async function send(data, otherwise) {
    try {
      await navigator.share(data);
    } catch (error) {
      const wasCancelled = error instanceof DOMException && error.name === "AbortError";
      if (!wasCancelled) otherwise();
    }
  }

  function sendPostcard() {
    postcard.toBlob((blob) => {
      if (!blob) return;
      const file = new File([blob], "floodit.png", { type: blob.type });
      send({ files: [file], text: preview.textContent ?? "" }, () => download(file));
    });
  }

  onOpen("share", () => {
    withMoves.checked = false;
    write(preview, "");
    show();
  });
  session.draw(show);
  withMoves.addEventListener("change", show);
  byId("share-postcard").addEventListener("click", sendPostcard);
  byId("share-copy").addEventListener("click", copy);
  byId("share-send").addEventListener("click", () =>
    send({ text: preview.textContent ?? "" }, copy),
  );
  reveal(byId("share-send"), "share" in navigator);
  reveal(byId("share-loopback"), publicAddress() === undefined);
}
