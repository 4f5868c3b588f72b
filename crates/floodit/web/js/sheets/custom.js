// The form that deals a Custom game.

/** @import { Session } from "../session.js" */
/** @import { Limit } from "../types.js" */
import { byId, make, reveal, write } from "../dom.js";
import { say } from "../words.js";
import { closeSheets, onOpen } from "./sheet.js";

/** @type {Record<string, string>} */
const ABOUT_LIMITS = {
  gentle: "limit-gentle-about",
  easy: "limit-easy-about",
  medium: "limit-medium-about",
  hard: "limit-hard-about",
  moves: "limit-moves-about",
  none: "limit-none-about",
};

/**
 * @param {number} side
 * @param {number} place
 */
function preset(side, place) {
  const input = Object.assign(make("input", ""), { type: "radio", name: "preset", value: side });
  return make("label", "", input, place === 0 ? say("custom-small") : `${side}×${side}`);
}

/** @param {Session} session */
export function mountCustom(session) {
  const [sheet, form] = [byId("custom", HTMLDialogElement), byId("custom-form", HTMLFormElement)];
  const field = (/** @type {string} */ name) =>
    /** @type {HTMLInputElement} */ (form.elements.namedItem(name));
  /** @type {string | undefined} The attempt that was on the screen when Deal was pressed. */
  let dealtOver;

  /** Keeps the fields that depend on others in step with them. */
  function follow() {
    const [width, height, limit] = ["width", "height", "limit"].map((name) => field(name).value);
    for (const input of byId("presets").querySelectorAll("input")) {
      input.checked = input.value === width && width === height;
    }
    field("moves").disabled = limit !== "moves";
    reveal(byId("custom-moves"), limit === "moves");
    write(byId("custom-about"), say(ABOUT_LIMITS[limit]));
  }

  /** The form stays open until there is a board, or a reason why not. */
  function awaitDeal() {
    if (dealtOver === undefined || !sheet.open || session.isWaiting) return;
    if (session.view.header.attempt !== dealtOver) closeSheets();
    dealtOver = undefined;
  }

  onOpen("custom", () => {
    const { size, colours, limit, centre } = session.settings.custom;
    byId("presets").replaceChildren(...session.sides.map(preset));
    [field("width").value, field("height").value] = size.split("x");
    field("colours").value = String(colours);
    field("origin").value = centre ? "centre" : "corner";
    field("limit").value = typeof limit === "string" ? limit : "moves";
    if (typeof limit !== "string") field("moves").value = String(limit.moves);
    dealtOver = undefined;
    follow();
  });
  form.addEventListener("input", ({ target }) => {
    if (target instanceof HTMLInputElement && target.name === "preset") {
      field("width").value = field("height").value = target.value;
    }
    follow();
  });
  form.addEventListener("submit", (event) => {
    event.preventDefault();
    const [width, height, colours, moves] = ["width", "height", "colours", "moves"].map(
      (name) => field(name).valueAsNumber,
    );
    const [chosen, centre] = [field("limit").value, field("origin").value === "centre"];
    const limit = /** @type {Limit} */ (chosen === "moves" ? { moves } : chosen);
    const custom = { size: `${width}x${height}`, colours, limit, centre };
    session.act({ deal: { custom } });
    dealtOver = session.view.header.attempt;
  });
  session.draw(awaitDeal);
}
