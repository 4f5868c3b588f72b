// Totals, bests, lists of games, and moving them all between devices.

/** @import { Session } from "../session.js" */
/** @import { Entry, Fact } from "../types.js" */
import { now } from "../clock.js";
import { byId, download, make, reveal, same } from "../dom.js";
import { reply } from "../screen/notices.js";
import { mayBeErased } from "../storage.js";
import { say } from "../words.js";
import { drawProgress } from "./progress.js";
import { actAndClose, onOpen } from "./sheet.js";

const GAMES_AT_A_TIME = 10;

/**
 * @param {string} id
 * @param {Fact[]} facts
 */
function listFacts(id, facts) {
  const row = (/** @type {Fact} */ { label, value }) =>
    make("div", "", make("dt", "", label), make("dd", "", value));
  byId(id).replaceChildren(...facts.map(row));
}

/**
 * A file's text. PowerShell saves UTF-16, with a mark that says so.
 * @param {File} file
 */
async function textOf(file) {
  const bytes = new Uint8Array(await file.arrayBuffer());
  const encoding = { 255: "utf-16le", 254: "utf-16be" }[bytes[0]] ?? "utf-8";
  return new TextDecoder(encoding).decode(bytes);
}

/** @param {Session} session */
export function mountRecords(session) {
  const sheet = byId("records", HTMLDialogElement);

  /** @param {Entry} entry */
  function row({ key, title, when, won, summary }) {
    const parts = [make("b", "", title), make("span", "", summary), make("time", "", when)];
    const button = make("button", "entry", ...parts);
    button.dataset.won = String(won);
    button.addEventListener("click", () => actAndClose(session, { reopen: key }));
    return make("li", "", button);
  }

  /**
   * Lists `count` of the games from the one at `first`, a few at a time.
   * @param {string} id
   * @param {number} first
   * @param {number} count
   */
  function listGames(id, first, count) {
    const [list, more] = [byId(id), byId(`${id}-more`)];
    const extend = () => {
      const shown = list.children.length;
      const rows = session.games(first + shown, Math.min(GAMES_AT_A_TIME, count - shown)).map(row);
      list.append(...rows);
      reveal(more, list.children.length < count);
      return rows;
    };
    list.replaceChildren();
    extend();
    more.onclick = () => extend()[0]?.querySelector("button")?.focus();
  }

  /** @type {unknown} */
  let shown;
  function show() {
    const records = session.records();
    if (same(records, shown)) return;
    shown = records;
    const { played, unfinished, totals, bests, progress } = records;
    listFacts("totals", totals);
    listFacts("lately", progress.facts);
    listFacts("bests", bests);
    drawProgress(session, progress);
    listGames("unfinished", 0, unfinished);
    listGames("past", unfinished, played);
    reveal(byId("no-records"), played === 0);
    reveal(byId("coaching"), played > 0);
  }

  onOpen("records", async () => {
    shown = undefined;
    show();
    reveal(byId("erased"), await mayBeErased());
  });
  // The coach finds the next habit while the sheet is open.
  session.draw(() => sheet.open && show());

  const chooser = byId("import-file", HTMLInputElement);
  byId("export").addEventListener("click", () => {
    download(
      new File([session.export()], `floodit-${now().day}.json`, { type: "application/json" }),
    );
  });
  byId("import").addEventListener("click", () => chooser.click());
  chooser.addEventListener("change", async () => {
    const [file] = chooser.files ?? [];
    const text = await textOf(file).catch(() => undefined);
    chooser.value = "";
    if (text === undefined) reply(say("records-unreadable-file"));
    else session.import(text);
  });
}
