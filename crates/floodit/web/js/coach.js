// Puts the game's questions to a worker, so that thinking never holds up play.

/** @typedef {{ first: WebAssembly.Module, rest: WebAssembly.Module }} Engine */

export class Coach {
  #engine;
  #onAnswer;
  #onFailure;
  /** @type {Worker | undefined} */
  #worker;
  /** @type {{ question: string } | undefined} What the worker is busy with, or is about to be. */
  #task;
  #hasFailed = false;

  /**
   * @param {() => Promise<Engine>} engine
   * @param {(answer: string) => void} onAnswer
   * @param {() => void} onFailure
   */
  constructor(engine, onAnswer, onFailure) {
    this.#engine = engine;
    this.#onAnswer = onAnswer;
    this.#onFailure = onFailure;
  }

  get isBusy() {
    return this.#task !== undefined;
  }

  /**
   * Thinks about `question` and drops any other.
   * @param {string | undefined} question
   * @param {boolean} isAwaited Whether the player is waiting. Only then is a failure tried again.
   */
  async ask(question, isAwaited) {
    if (question === this.#task?.question || (this.#hasFailed && !isAwaited)) return;
    // A busy worker hears no messages.
    if (this.isBusy) this.#dismiss();
    if (question === undefined) return;
    const task = { question };
    this.#task = task;
    try {
      const engine = await this.#engine();
      if (task !== this.#task) return;
      this.#worker ??= this.#hire();
      this.#worker.postMessage({ ...engine, question });
    } catch {
      if (task === this.#task) this.#fail();
    }
  }

  #hire() {
    const worker = new Worker(new URL("worker.js", import.meta.url), { type: "module" });
    worker.onmessage = (event) => {
      this.#task = undefined;
      this.#hasFailed = false;
      this.#onAnswer(event.data);
    };
    worker.onerror = () => this.#fail();
    return worker;
  }

  #dismiss() {
    if (this.#worker) {
      this.#worker.onmessage = this.#worker.onerror = null;
      this.#worker.terminate();
    }
    this.#worker = this.#task = undefined;
  }

  #fail() {
    this.#dismiss();
    this.#hasFailed = true;
    this.#onFailure();
  }
}
