// The settings' form. Each field is named after its setting.

/** @import { Session } from "../session.js" */
import { byId, make, reveal, styled, write } from "../dom.js";
import { languages, say, spoken } from "../words.js";
import { onOpen } from "./sheet.js";

/** @param {Session} session */
export function mountSettings(session) {
  const sheet = byId("settings", HTMLDialogElement);
  const form = byId("settings-form", HTMLFormElement);
  const language = byId("language", HTMLSelectElement);
  const wells = session.settings.own.map(() =>
    Object.assign(make("input", ""), { type: "color", name: "own" }),
  );
  byId("wells").append(...wells);
  for (const { tag, name } of languages()) {
    language.append(Object.assign(make("option", "", name), { value: tag, lang: tag }));
  }

  function show() {
    const [{ settings }, { board }] = [session, session.view];
    for (const input of form.querySelectorAll("input")) {
      const value = settings[/** @type {keyof typeof settings} */ (input.name)];
      if (Array.isArray(value)) input.value = value[wells.indexOf(input)];
      else input.checked = value === true || value === input.value;
    }
    language.value = settings.language ?? "";
    wells.forEach((well, colour) => {
      well.setAttribute("aria-label", say("palette-colour", { number: colour + 1 }));
    });
    reveal(byId("own"), settings.palette === "own");
    reveal(byId("palette-about"), settings.palette !== "own");
    write(byId("alike"), session.alikeWarning() ?? "");
    const stripes = board.swatches.map(({ fill }) => styled(make("i", ""), { fill }));
    byId("palette-preview").replaceChildren(...stripes);
  }

  /** @param {HTMLInputElement} field */
  function valueIn({ name, type, checked, value }) {
    if (name === "own") return wells.map((well) => well.value);
    return type === "checkbox" ? checked : value || null;
  }

  onOpen("settings", show);
  let shown = "";
  session.draw(() => {
    // Not on every view, which would undo a colour that is still being chosen.
    const now = JSON.stringify([session.settings, spoken()]);
    if (sheet.open && now !== shown) show();
    shown = now;
  });
  form.addEventListener("change", ({ target }) => {
    const field = /** @type {HTMLInputElement} */ (target);
    session.act({ configure: { ...session.settings, [field.name]: valueIn(field) } });
  });
}
