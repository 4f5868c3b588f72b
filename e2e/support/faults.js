/**
 * Runs in the page. Lists whatever in the open sheet, or else on the screen, is cut off, covered or
 * too small to touch. Unless `mayScroll`, it all has to be in view at once.
 */
export function faults(mayScroll = false) {
  const [root, sheet] = [document.documentElement, document.querySelector("dialog[open]")];
  const found = new Set();
  if (root.scrollWidth > root.clientWidth) found.add("the page scrolls sideways");
  if (!mayScroll && !sheet && root.scrollHeight > innerHeight) found.add("the page scrolls");

  const parts = "button, label, p, h2, h3, dt, dd, #facts li, #window, .words, .sheet";
  for (const element of (sheet ?? document.querySelector("main")).querySelectorAll(parts)) {
    if (!element.checkVisibility() || element.matches(".unseen")) continue;
    if (element.offsetWidth === 0 || element.matches(":empty:not(button)")) continue;
    const name = element.id || element.textContent.trim().slice(0, 20);
    const note = (isSo, fault) => isSo && found.add(`${name} ${fault}`);
    if (mayScroll || sheet) element.scrollIntoView({ block: "center" });
    const { left, top, right, bottom } = element.getBoundingClientRect();
    note(left < -0.5 || right > root.clientWidth + 0.5, "is off the side");
    note(!mayScroll && !sheet && (top < -0.5 || bottom > innerHeight + 0.5), "is off the screen");
    const onTop = document.elementFromPoint((left + right) / 2, (top + bottom) / 2);
    note(!element.contains(onTop), "is covered");
    if (element.matches("button")) {
      note(Math.min(element.offsetWidth, element.offsetHeight) < 44, "is small");
    }
    // A badge may stand out from its button, and a zoomed board from its window.
    if (!element.matches(".colour, .day, .round, #window")) {
      note(element.scrollWidth > element.offsetWidth + 1, "is too narrow for its words");
    }
    if (element.matches(".words")) {
      note(element.scrollHeight > element.clientHeight + 4, "is cut off");
    }
  }
  scrollTo(0, 0);
  return [...found];
}
