// Starts the game, or says why it cannot. It imports nothing up front, so that it runs even when
// another file fails to arrive. The page holds its words, since the catalogue needs the engine.

/**
 * @param {"absent" | "refused" | "unloaded"} cause
 * @param {string} [detail]
 */
function fail(cause, detail) {
  const failure = /** @type {HTMLElement} */ (document.getElementById("failure"));
  failure.textContent = `${failure.dataset[cause]}${detail ? ` (${detail})` : ""}`;
  failure.hidden = false;
}

if (typeof WebAssembly === "undefined") {
  fail("absent");
} else {
  import("./app.js")
    .then((app) => app.start())
    .catch((error) => {
      fail(error instanceof WebAssembly.CompileError ? "refused" : "unloaded", error.message);
    });
}
