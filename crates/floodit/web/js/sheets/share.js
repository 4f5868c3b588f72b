// Sharing a board or a result.

/** @import { Session } from "../session.js" */
/** @import { BoardView, FloodPicture } from "../types.js" */
import { brushFor, NIGHT } from "../board/picture.js";
import { byId, download, make, penOf, reveal, write } from "../dom.js";
import { say } from "../words.js";
import { onOpen } from "./sheet.js";

/** In pixels. */
const [WIDTH, MARGIN, CAPTION] = [1104, 48, 190];

/**
 * A game's picture, without the numbers that would give its moves away, over the shared heading.
 * @param {HTMLCanvasElement} canvas
 * @param {BoardView} board
 * @param {FloodPicture} picture
 * @param {string[]} heading
 */
function paintCard(canvas, board, picture, [game, result]) {
  const flood = make("canvas", "");
  const brush = brushFor(flood, board, picture);
  brush.shade(1);
  brush.finish();
  Object.assign(canvas, { width: WIDTH, height: MARGIN + flood.height + CAPTION });
  const pen = penOf(canvas);
  pen.fillStyle = NIGHT;
  pen.fillRect(0, 0, canvas.width, canvas.height);
  pen.drawImage(flood, Math.floor((WIDTH - flood.width) / 2), MARGIN);

  const { fontFamily } = getComputedStyle(document.body);
  const lines = [
    { text: result, font: "750 60px", fillStyle: "#f1efe9", below: 88 },
    { text: game, font: "500 38px", fillStyle: "#a6aabb", below: 146 },
  ];
  for (const { text, font, fillStyle, below } of lines) {
    Object.assign(pen, { font: `${font} ${fontFamily}`, fillStyle });
    pen.fillText(text, MARGIN, MARGIN + flood.height + below, WIDTH - 2 * MARGIN);
  }
  canvas.setAttribute("aria-label", `${game}. ${result}`);
}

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
  const report = (/** @type {string} */ text) => write(byId("share-report"), text);
  const card = byId("share-card", HTMLCanvasElement);

  /** Copies whatever it comes to show, so that the two never differ. */
  function show() {
    if (!sheet.open) return;
    const { text, heading, picture } = session.share(publicAddress(), withMoves.checked);
    if (preview.textContent === text) return;
    write(preview, text);
    report("");
    reveal(byId("share-picture"), picture);
    // A decided game always has its moves.
    reveal(byId("share-choice"), !picture);
    if (picture) paintCard(card, session.view.board, picture, heading);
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

  function sendCard() {
    card.toBlob((blob) => {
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
  byId("share-send-picture").addEventListener("click", sendCard);
  byId("share-copy").addEventListener("click", copy);
  byId("share-send").addEventListener("click", () =>
    send({ text: preview.textContent ?? "" }, copy),
  );
  reveal(byId("share-send"), "share" in navigator);
  reveal(byId("share-loopback"), publicAddress() === undefined);
}
