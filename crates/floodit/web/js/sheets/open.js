// Opening a board from elsewhere: from text, or from a picture however it arrives.

/** @import { Session } from "../session.js" */
import { byId } from "../dom.js";
import { takeSharedPicture } from "../offline.js";
import { notify } from "../screen/notices.js";
import { actAndClose, closeSheets, onOpen } from "./sheet.js";

/**
 * @param {Session} session
 * @param {Blob} [picture] Without one, the player draws the board.
 */
async function edit(session, picture) {
  try {
    const { openEditor } = await import("../picture/editor.js");
    await openEditor(session, picture);
  } catch {
    closeSheets();
    notify("page-incomplete", { id: "reload", run: () => location.reload() });
  }
}

/** @param {Session} session */
function takePictures(session) {
  const take = (/** @type {Blob | undefined} */ picture) => picture && edit(session, picture);
  const chooser = byId("picture-file", HTMLInputElement);
  byId("open-picture").addEventListener("click", () => chooser.click());
  chooser.addEventListener("change", () => {
    take(chooser.files?.[0]);
    chooser.value = "";
  });
  addEventListener("paste", ({ clipboardData, target }) => {
    // A spreadsheet's cells come as both text and a picture.
    const isText = target instanceof HTMLTextAreaElement && clipboardData?.getData("text/plain");
    if (!isText) take(clipboardData?.files[0]);
  });
  // The browser would otherwise leave the game to show the file.
  for (const type of /** @type {const} */ (["dragover", "drop"])) {
    addEventListener(type, (event) => {
      if (event.dataTransfer?.types.includes("Files")) event.preventDefault();
    });
  }
  addEventListener("drop", ({ dataTransfer }) => take(dataTransfer?.files[0]));
  takeSharedPicture().then(take);
}

/** @param {Session} session */
export function mountOpen(session) {
  const text = byId("open-text", HTMLTextAreaElement);
  onOpen("open", () => {
    // On a phone the keyboard would cover the other ways in.
    if (!matchMedia("(hover: hover)").matches) return;
    text.focus();
    text.select();
  });
  byId("open-form").addEventListener("submit", (event) => {
    event.preventDefault();
    actAndClose(session, { open: text.value });
  });
  byId("open-blank").addEventListener("click", () => edit(session));
  takePictures(session);
}
