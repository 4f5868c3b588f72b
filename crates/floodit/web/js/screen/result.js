// How a game ended.

/** @import { Session } from "../session.js" */
import { byId, make, same, write } from "../dom.js";

/** @param {Session} session */
export function mountResult(session) {
  session.draw((view, before) => {
    const { scene } = view;
    if (scene.kind !== "result" || (view !== before && same(scene, before.scene))) return;
    write(byId("caption"), scene.picture?.caption ?? "");
    write(byId("headline"), scene.lead);
    const badges = scene.badges.map((text) =>
      make("span", scene.atPar ? "badge gold" : "badge", text),
    );
    byId("badges").replaceChildren(...badges);
    const facts = scene.facts.map(({ label, value }) =>
      make("li", "", `${label} `, make("b", "", value)),
    );
    byId("facts").replaceChildren(...facts);
  });
}
