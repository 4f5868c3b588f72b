// The coach's thread. It is handed the compiled engine, so replacing it costs little.

import { answer } from "../engine/floodit.js";
import { startEngine } from "./engine.js";

let isStarted = false;

self.onmessage = (event) => {
  const { first, rest, question } = event.data;
  if (!isStarted) startEngine(first)(rest);
  isStarted = true;
  postMessage(answer(question));
};
