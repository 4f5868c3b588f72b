// Choosing a mode.

/** @import { Session } from "../session.js" */
/** @import { ModeView } from "../types.js" */
import { byId, make, makeSvg } from "../dom.js";
import { actAndClose, onOpen, showSheet } from "./sheet.js";

/** @param {Session} session */
export function mountModes(session) {
  /** @param {ModeView} entry */
  function row({ mode, name, description, badge, current, action }) {
    const icon = makeSvg("use", { href: `#i-${mode}` });
    const button = make(
      "button",
      "mode",
      makeSvg("svg", { class: "icon", "aria-hidden": "true" }, icon),
      make("b", "", name, " ", make("small", "badge", badge ?? "")),
      make("span", "", description),
    );
    button.dataset.mode = mode;
    button.setAttribute("aria-current", String(current));
    button.addEventListener("click", () => {
      if (action) actAndClose(session, action);
      else showSheet("custom");
    });
    return button;
  }

  onOpen("modes", () => byId("mode-list").replaceChildren(...session.modes().map(row)));
}
