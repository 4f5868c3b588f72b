// The address's fragment names the game on the table, and opens any game put there. Whatever lies
// over the game has an entry in the browser's history, so that Back closes it before it leaves.

/** @import { Session } from "./session.js" */
/** @import { View } from "./types.js" */
import { notifyBriefly } from "./screen/notices.js";
import { closeSheets, openSheet } from "./sheets/sheet.js";
import { say } from "./words.js";

function fragment() {
  const text = location.hash.slice(1);
  try {
    return decodeURIComponent(text);
  } catch {
    return text;
  }
}

/**
 * How many things lie over the game. A finish that is watched from a review lies over that.
 * @param {View} view
 */
function layersOver({ review, watch, waiting, can }) {
  const isReviewing = review || waiting === "review" || (watch && can.review);
  return [isReviewing, watch, openSheet()].filter(Boolean).length;
}

/** @returns {{ attempt: string, layers: number } | null} What the page has noted of this entry. */
function entry() {
  return history.state;
}

/** @param {Session} session */
export function followAddress(session) {
  /** Whether the page is going back by itself, past entries for what the player has closed. */
  let isRewinding = false;

  function write() {
    if (isRewinding) return;
    const { attempt, code } = session.view;
    const [wanted, had] = [layersOver(session.view), entry()?.layers ?? 0];
    if (entry()?.attempt !== attempt || fragment() !== code) {
      history.replaceState({ attempt, layers: had }, "", `#${code}`);
    }
    for (let layers = had + 1; layers <= wanted; layers += 1) {
      history.pushState({ attempt, layers }, "");
    }
    isRewinding = had > wanted;
    if (isRewinding) history.go(wanted - had);
  }

  /** An entry that the page has seen shows what it showed then. Any other is a link. */
  function read() {
    const attempt = entry()?.attempt;
    if (attempt && !session.act({ resume: attempt })) return;
    const refusal = fragment() && session.act({ visit: fragment() });
    if (refusal) notifyBriefly(say("link-refused", { cause: refusal }));
  }

  /** @param {number} kept */
  function closeLayers(kept) {
    for (let open = layersOver(session.view); open > kept; open -= 1) {
      if (openSheet()) closeSheets();
      else session.act("back");
    }
  }

  // Later, so that one sheet giving way to another is no change at all.
  const writeSoon = () => queueMicrotask(write);

  read();
  addEventListener("popstate", () => {
    const kept = entry()?.layers ?? Number.POSITIVE_INFINITY;
    if (isRewinding && entry()) {
      // The page has arrived where it was going.
    } else if (kept < layersOver(session.view)) {
      closeLayers(kept);
    } else {
      closeSheets();
      read();
    }
    isRewinding = false;
    write();
  });
  session.draw(writeSoon);
  new MutationObserver(writeSoon).observe(document.body, {
    subtree: true,
    attributeFilter: ["open"],
  });
}
