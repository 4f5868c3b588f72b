// The address's fragment names the game on the table, and opens any game put there. Whatever lies
// over the game has an entry in the browser's history, so that Back closes it before it leaves.

/** @import { Session } from "./session.js" */
import { recall, remember } from "./dom.js";
import { closeSheets, openSheet } from "./sheets/sheet.js";

const SALT = "floodit-address";

function fragment() {
  const text = location.hash.slice(1);
  try {
    return decodeURIComponent(text);
  } catch {
    return text;
  }
}

/** @returns {{ key: string, layers: number } | null} What the page has noted of this entry. */
function entry() {
  return history.state;
}

const randomKey = () => Math.random().toString(36).slice(2);

/**
 * The query that goes before `code` in an address that this browser wrote. A bookmark has it, and a
 * link from anywhere else does not. It differs from game to game, and so tells a host nothing.
 * @param {string} code
 */
function ownQuery(code) {
  const salt = recall("localStorage", SALT) ?? randomKey();
  remember("localStorage", SALT, salt);
  const hash = [...(code + salt)].reduce((sum, it) => (sum * 31 + it.charCodeAt(0)) % 46_649, 0);
  return `?${hash.toString(36)}`;
}

/** @param {Session} session */
export function followAddress(session) {
  /** Whether the page is going back by itself, past entries for what the player has closed. */
  let isRewinding = false;
  const layers = () => session.view.header.depth + (openSheet() ? 1 : 0);

  function write() {
    if (isRewinding) return;
    const { code } = session.view.header;
    const [key, had] = [entry()?.key ?? randomKey(), entry()?.layers ?? 0];
    if (entry()?.key !== key || fragment() !== code) {
      history.replaceState({ key, layers: had }, "", `${ownQuery(code)}#${code}`);
    }
    remember("sessionStorage", `floodit-${key}`, session.screen());
    for (let open = had + 1; open <= layers(); open += 1) {
      history.pushState({ key, layers: open }, "");
    }
    isRewinding = had > layers();
    if (isRewinding) history.go(layers() - had);
  }

  /** An entry that this tab has seen shows what it showed then. Any other is a link. */
  function read() {
    const screen = entry() && recall("sessionStorage", `floodit-${entry()?.key}`);
    if (screen && session.act({ resume: screen })) return;
    const isOnShow = entry() && fragment() === session.view.header.code;
    if (fragment() && !isOnShow) session.act({ open: fragment() });
  }

  /** @param {number} kept */
  function closeLayers(kept) {
    for (let open = layers(); open > kept; open -= 1) {
      if (openSheet()) closeSheets();
      else session.act("back");
    }
  }

  // Later, so that one sheet giving way to another is no change at all.
  const writeSoon = () => queueMicrotask(write);

  // A bookmark is of the page, and not of the board that happened to be on it.
  if (entry() || location.search !== ownQuery(fragment())) read();
  addEventListener("popstate", () => {
    const kept = entry()?.layers ?? Number.POSITIVE_INFINITY;
    if (isRewinding && entry()) {
      // The page has arrived where it was going.
    } else if (kept < layers()) {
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
