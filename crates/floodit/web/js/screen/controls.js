// The buttons that send the game an action. index.html says which, and in which scenes.

/** @import { Session } from "../session.js" */
/** @import { Action, View } from "../types.js" */
import { all, byId, reveal } from "../dom.js";
import { progressOf } from "../scene.js";

/**
 * Where a button with `data-step` would lead, if anywhere.
 * @param {View} view
 * @param {HTMLElement} button
 */
function destination(view, button) {
  const [progress, way] = [progressOf(view), button.dataset.step];
  if (!progress) return undefined;
  if (way === "previousCostly" || way === "nextCostly") return view.review?.[way] ?? undefined;
  const step = progress.at + Number(way);
  return step >= 0 && step <= progress.end ? step : undefined;
}

/**
 * The parts that a view adds to its scene, or takes from it. One button stands in for another where
 * that has nothing to do, which keeps the row short.
 * @param {View} view
 * @returns {Record<string, unknown>}
 */
function conditions({ can, hint, doomed, drill, result }) {
  const isFresh = can.takeBack && !can.undo && !can.redo;
  const canWatch = hint && can.watch;
  return {
    moves: !isFresh,
    takeBack: can.takeBack,
    redo: !isFresh && !doomed,
    hint: !canWatch,
    finish: canWatch,
    review: can.review,
    game: !drill,
    drill,
    drilled: drill && result,
  };
}

/** @param {Session} session */
export function mountControls(session) {
  const [parts, needy, steppers] = [all("[data-scenes]"), all("[data-needs]"), all("[data-step]")];
  for (const button of all("[data-action]")) {
    const action = /** @type {Action} */ (button.dataset.action);
    button.addEventListener("click", () => session.act(action));
  }
  for (const button of steppers) {
    button.addEventListener("click", () => {
      const step = destination(session.view, button);
      if (step !== undefined) session.act({ step });
    });
  }

  /** @type {HTMLElement | undefined} */
  let focused;
  all("main")[0].addEventListener("focusin", (event) => {
    if (event.target instanceof HTMLElement) focused = event.target;
  });

  session.draw((view) => {
    const [{ scene }, holds] = [view, conditions(view)];
    if (document.body.dataset.scene !== scene) document.body.dataset.scene = scene;
    for (const part of parts) {
      const { scenes = "", when } = part.dataset;
      reveal(part, scenes.split(" ").includes(scene) && (!when || holds[when]));
    }
    for (const button of all("[data-primary]")) {
      button.classList.toggle("primary", Boolean(holds[button.dataset.primary ?? ""]));
    }
    // Not `disabled`, which would drop the keyboard's focus.
    for (const button of needy) {
      const need = /** @type {keyof View["can"]} */ (button.dataset.needs);
      button.setAttribute("aria-disabled", String(!view.can[need]));
    }
    for (const button of steppers) {
      button.setAttribute("aria-disabled", String(destination(view, button) === undefined));
    }
    // When the control in focus goes, the focus stays in the panel and does not start again.
    if (focused && (!focused.isConnected || focused.closest("[hidden]"))) {
      if ([focused, document.body].some((element) => element === document.activeElement)) {
        byId("panel").focus({ preventScroll: true });
      }
      focused = undefined;
    }
  });
}
