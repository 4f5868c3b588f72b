// Applies the theme before the first paint, long before the engine can say which was chosen. So it
// is not a module, and it remembers the theme apart from the document, which only the engine reads.

{
  const KEY = "floodit-theme";
  const root = document.documentElement;

  // The browser's own bars take their colour from whichever of two tags matches.
  const colourBars = () => {
    const { theme } = root.dataset;
    for (const tag of document.querySelectorAll("meta[name=theme-color]")) {
      const scheme = tag.getAttribute("data-scheme");
      const chosen = scheme === theme ? "all" : "not all";
      tag.setAttribute("media", theme === "auto" ? `(prefers-color-scheme: ${scheme})` : chosen);
    }
  };

  const remember = () => {
    try {
      localStorage.setItem(KEY, root.dataset.theme ?? "auto");
    } catch {
      // The theme then arrives with the engine.
    }
  };

  try {
    root.dataset.theme = localStorage.getItem(KEY) ?? "auto";
  } catch {
    root.dataset.theme = "auto";
  }
  colourBars();
  new MutationObserver(() => {
    colourBars();
    remember();
  }).observe(root, { attributeFilter: ["data-theme"] });
}
