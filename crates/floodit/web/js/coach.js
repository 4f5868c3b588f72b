// Puts the game's questions to a worker, so that thinking never holds up play.

export class Coach {
  #engine;
  #onAnswer;
  #onFailure;
  /** @type {Worker | undefined} */
  #worker;
  /** @type {string | undefined} What the worker is busy with. */
  #question;
  #hasFailed = false;

  /**
   * @param {WebAssembly.Module} engine
   * @param {(answer: string) => void} onAnswer
   * @param {() => void} onFailure
   */
  constructor(engine, onAnswer, onFailure) {
    this.#engine = engine;
    this.#onAnswer = onAnswer;
    this.#onFailure = onFailure;
  }

  get isBusy() {
    return this.#question !== undefined;
  }

  /**
   * Thinks about `question` and drops any other.
   * @param {string | undefined} question
   * @param {boolean} isAwaited Whether the player is waiting. Only then is a failure tried again.
   */
  ask(question, isAwaited) {
    if (question === this.#question || (this.#hasFailed && !isAwaited)) return;
    // A busy worker hears no messages.
    if (this.isBusy) this.#dismiss();
    if (question === undefined) return;
    this.#question = question;
    this.#worker ??= this.#hire();
    this.#worker.postMessage({ engine: this.#engine, question });
  }

  #hire() {
    const worker = new Worker(new URL("worker.js", import.meta.url), { type: "module" });
    worker.onmessage = (event) => {
      this.#question = undefined;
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
    this.#worker = this.#question = undefined;
  }

  #fail() {
    this.#dismiss();
    this.#hasFailed = true;
    this.#onFailure();
  }
}
