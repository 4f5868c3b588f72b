// Totals, bests, results against par, past games, and moving them all between devices.

/** @import { Session } from "../session.js" */
/** @import { Bar, Entry } from "../types.js" */
import { now } from "../clock.js";
import { byId, make, reveal, styled } from "../dom.js";
import { takeNotice } from "../screen/notices.js";
import { say } from "../words.js";
import { download } from "./download.js";
import { drawProgress } from "./progress.js";
import { actAndClose, onOpen, report } from "./sheet.js";

const GAMES_AT_A_TIME = 10;

/**
 * @param {string} name
 * @param {string | number} value
 */
function figure(name, value) {
  return make("div", "", make("dt", "", name), make("dd", "", String(value)));
}

/**
 * @param {Bar} bar
 * @param {number} most
 */
function barOf({ label, games, aided }, most) {
  const shares = { share: games / most, aided: `${games && (100 * aided) / games}%` };
  const aside = make("span", "unseen", ` ${say("records-bar-aided", { count: aided })}`);
  const count = make("b", "", String(games), aside);
  return styled(make("li", "", make("span", "", label), make("i", ""), count), shares);
}

/**
 * Fills a list, and hides its section if it is empty.
 * @param {string} id
 * @param {HTMLElement[]} items
 */
function list(id, items) {
  byId(id).replaceChildren(...items);
  byId(id)
    .closest("section")
    ?.toggleAttribute("hidden", items.length === 0);
}

/** @param {Session} session */
export function mountRecords(session) {
  const [past, more] = [byId("past"), byId("more")];

  /** @param {Entry} entry */
  function row({ key, title, when, status, summary, aided }) {
    const button = make(
      "button",
      `entry ${status}`,
      make("b", "", title),
      make(
        "span",
        "",
        aided ? say("share-noted", { result: summary, notes: say("share-aided") }) : summary,
      ),
      make("time", "", when),
    );
    button.addEventListener("click", () => actAndClose(session, { reopen: key }));
    return make("li", "", button);
  }

  function show() {
    const { played, won, aided, time, streak, bests, chart, unfinished, progress } =
      session.records();
    list("totals", [
      figure(say("records-played"), played),
      figure(say("records-won"), won),
      figure(say("aided"), aided),
      figure(say("time"), time),
      figure(say("streak"), streak.current),
      figure(say("records-longest-streak"), streak.longest),
    ]);
    list(
      "bests",
      bests.map(({ title, value }) => figure(title, value)),
    );
    const most = Math.max(...chart.map(({ games }) => games));
    list("bars", most > 0 ? chart.map((bar) => barOf(bar, most)) : []);
    drawProgress(session, progress);
    list("unfinished", unfinished.map(row));
    list("past", session.history(0, GAMES_AT_A_TIME).map(row));
    reveal(byId("no-records"), played === 0);
    reveal(more, played > GAMES_AT_A_TIME);
  }

  onOpen("records", show);
  more.addEventListener("click", () => {
    const rows = session.history(past.children.length, GAMES_AT_A_TIME).map(row);
    past.append(...rows);
    rows[0]?.querySelector("button")?.focus();
    reveal(more, session.history(past.children.length, 1).length > 0);
  });

  const chooser = byId("import-file", HTMLInputElement);
  byId("export").addEventListener("click", () => {
    download(
      new File([session.export()], `floodit-${now().day}.json`, { type: "application/json" }),
    );
  });
  byId("import").addEventListener("click", () => chooser.click());
  chooser.addEventListener("change", async () => {
    const [file] = chooser.files ?? [];
    const text = await file?.text().catch(() => undefined);
    chooser.value = "";
    if (text === undefined) return report(say("records-unreadable-file"));
    const news = session.act({ import: text }) ?? takeNotice(session);
    show();
    report(news ?? "");
  });
}
