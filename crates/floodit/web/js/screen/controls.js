// The buttons that send the game an action. index.html says which, and in which scenes.

/** @import { Session } from "../session.js" */
/** @import { Action, View } from "../types.js" */
import { all, byId, reveal, write } from "../dom.js";
import { say } from "../words.js";

/**
 * What each button with a `data-does` would do now, if anything.
 * @param {View} view
 * @returns {Record<string, Action | false>}
 */
function actionsIn({ scene }) {
  const stepTo = (/** @type {number | null} */ step) => step !== null && { step };
  switch (scene.kind) {
    case "play":
      return { undo: scene.canUndo && "undo", redo: scene.canRedo && "redo" };
    case "result":
      return { undo: "undo" };
    case "review":
      return {
        previous: stepTo(scene.previousCostly),
        next: stepTo(scene.nextCostly),
        try: scene.at < scene.line.length && { tryFrom: scene.at },
      };
    case "watch":
      return {
        previous: scene.at > 0 && stepTo(scene.at - 1),
        next: scene.at < scene.line.length && stepTo(scene.at + 1),
      };
  }
}

/** @param {Session} session */
export function mountControls(session) {
  const [parts, changing] = [all("[data-scenes]"), all("[data-does]")];
  for (const button of [...all("[data-action]"), ...changing]) {
    button.addEventListener("click", () => {
      const fixed = /** @type {Action | undefined} */ (button.dataset.action);
      const action = fixed ?? actionsIn(session.view)[button.dataset.does ?? ""];
      if (action) session.act(action);
    });
  }

  /** @type {HTMLElement | undefined} */
  let focused;
  all("main")[0].addEventListener("focusin", (event) => {
    if (event.target instanceof HTMLElement) focused = event.target;
  });

  session.draw((view) => {
    const [{ scene, header }, actions] = [view, actionsIn(view)];
    if (document.body.dataset.scene !== scene.kind) document.body.dataset.scene = scene.kind;
    // A game that cannot be won has Review where Redo was, as its result will.
    const state = scene.kind === "play" && scene.canReview ? "lost" : scene.kind;
    for (const part of parts) reveal(part, part.dataset.scenes?.split(" ").includes(state));
    // Not `disabled`, which would drop the keyboard's focus.
    for (const button of changing) {
      button.setAttribute("aria-disabled", String(!actions[button.dataset.does ?? ""]));
    }
    write(byId("restart-label"), scene.kind === "result" ? say("retry") : say("restart"));
    write(byId("new-label"), header.level ? say("drill-next") : say("new-game"));
    byId("new").classList.toggle("primary", Boolean(header.level) && state === "result");
    byId("review").classList.toggle("primary", !header.level);
    // When the control in focus goes, the focus stays in the panel and does not start again.
    if (focused && (!focused.isConnected || focused.closest("[hidden]"))) {
      if ([focused, document.body].some((element) => element === document.activeElement)) {
        byId("panel").focus({ preventScroll: true });
      }
      focused = undefined;
    }
  });
}
