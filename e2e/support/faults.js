/**
 * Runs in the page. Lists whatever in the open sheet, or else on the screen, is cut off, covered or
 * too small to touch. A sheet may scroll, and so may the words beside the board if `wordsMayScroll`.
 */
export function faults(wordsMayScroll = false) {
  const [root, sheet] = [document.documentElement, document.querySelector("dialog[open]")];
  const [scope, panel] = [
    sheet ?? document.querySelector("main"),
    document.getElementById("panel"),
  ];
  const found = new Set();
  const note = (isSo, element, fault) => {
    const name = element.id || element.textContent.trim().split("\n")[0].slice(0, 20);
    if (isSo) found.add(`${name} ${fault}`);
  };
  // The game's name gives way to the mode's, and a drawing's numbers are no sentences.
  const isSeen = (element) =>
    element.checkVisibility({ visibilityProperty: true }) &&
    !element.closest(".unseen, .round span, h1, svg, option, textarea");
  const isWithin = (inner, outer) => inner.left > outer.left - 1 && inner.right < outer.right + 1;
  const screen = new DOMRect(0, 0, root.clientWidth, innerHeight);

  note(root.scrollWidth > root.clientWidth, scope, "scrolls sideways");
  note(root.scrollHeight > innerHeight, scope, "scrolls the page");
  if (!sheet) {
    note(panel.clientHeight < 44, panel, "has no room");
    note(!wordsMayScroll && panel.scrollHeight > panel.clientHeight + 4, panel, "scrolls");
  }

  const holders = "button, label, header, #status, #chart, #panel, .sheet-head, .sheet, main";
  const texts = document.createTreeWalker(scope, NodeFilter.SHOW_TEXT);
  for (const range = new Range(); texts.nextNode(); ) {
    const element = texts.currentNode.parentElement;
    if (!texts.currentNode.data.trim() || !isSeen(element)) continue;
    range.selectNode(texts.currentNode);
    const [text, holder] = [range.getBoundingClientRect(), element.closest(holders)];
    const room = holder.getBoundingClientRect();
    note(!isWithin(text, room) || !isWithin(text, screen), element, "is cut");
    const overhang = Math.max(room.top - text.top, text.bottom - room.bottom);
    note(!holder.matches("#panel, .sheet") && overhang > 4, element, "is too tall for its place");
  }

  const controls = "button, label:not(.field), .field :is(input, select), [role=slider], #window";
  for (const element of [...scope.querySelectorAll(controls)].filter(isSeen)) {
    if (sheet || panel.contains(element)) element.scrollIntoView({ block: "nearest" });
    const box = element.getBoundingClientRect();
    const [x, y] = [(box.left + box.right) / 2, (box.top + box.bottom) / 2];
    const isAbove = box.top < -1 && box.height < innerHeight / 2;
    note(!isWithin(box, screen) || isAbove || y > innerHeight, element, "is off the screen");
    note(!element.contains(document.elementFromPoint(x, y)), element, "is covered");
    note(element.id !== "window" && Math.min(box.width, box.height) < 43.5, element, "is small");
  }
  for (const scroller of [panel, ...scope.querySelectorAll(".sheet")]) scroller.scrollTop = 0;
  return [...found];
}
