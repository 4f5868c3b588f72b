// The coach's thread. It is handed the compiled engine, so replacing it costs little.

import { answer, initSync } from "../engine/floodit.js";

self.onmessage = ({ data: { engine, question } }) => {
  // Only the first call starts it.
  initSync({ module: engine });
  postMessage(answer(question));
};
