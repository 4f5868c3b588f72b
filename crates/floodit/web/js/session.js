// The game in the engine, kept in step with the coach, the storage and whatever draws it.

/** @import { Action, Entry, Records, Share, View } from "./types.js" */
import init, { Game } from "../engine/floodit.js";
import { Coach } from "./coach.js";
import { askToPersist, keepSaved, storage } from "./storage.js";
import { likelyLanguage, speak } from "./words.js";

/** The player's local date, as `2026-12-25`. */
export function today() {
  const now = new Date();
  const parts = [now.getFullYear(), now.getMonth() + 1, now.getDate()];
  return parts.map((part) => String(part).padStart(2, "0")).join("-");
}

/** Loads the engine and the words, and resumes or deals a game. */
export async function openSession() {
  const response = await fetch(new URL("../engine/floodit_bg.wasm", import.meta.url));
  if (!response.ok) throw new Error(`HTTP status ${response.status}`);
  // Not compileStreaming, which fails on any host that does not know the type of a .wasm file.
  const engine = await WebAssembly.compile(await response.arrayBuffer());
  await init({ module_or_path: engine });
  const language = likelyLanguage();
  await speak(language);
  return new Session(engine, language);
}

export class Session {
  #game;
  #coach;
  #saveSoon;
  /** @type {((view: View, before: View) => void)[]} */
  #painters = [];
  /** Called when the coach's worker cannot run. */
  onCoachFailure = () => {};

  /**
   * @param {WebAssembly.Module} engine
   * @param {string} language The one whose words are loaded.
   */
  constructor(engine, language) {
    this.language = language;
    const [seed] = crypto.getRandomValues(new BigUint64Array(1));
    this.#game = new Game(storage, seed, Date.now(), today());
    /** @type {View} */
    this.view = JSON.parse(this.#game.view());
    this.#coach = new Coach(
      engine,
      (answer) => {
        this.#game.hear(answer);
        this.#changed();
      },
      () => {
        if (this.view.waiting) this.act("back");
        this.onCoachFailure();
      },
    );
    this.#saveSoon = keepSaved(() => this.saveNow());
    this.#changed();
  }

  /**
   * Calls `paint` now, and whenever the view changes.
   * @param {(view: View, before: View) => void} paint
   */
  draw(paint) {
    this.#painters.push(paint);
    paint(this.view, this.view);
  }

  /**
   * Does what the player asked.
   * @param {Action} action
   * @returns {string | undefined} Why it was refused, as a sentence.
   */
  act(action) {
    try {
      this.#game.act(JSON.stringify(action), Date.now(), today());
    } catch (error) {
      if (!(error instanceof Error) || error instanceof WebAssembly.RuntimeError) throw error;
      return `${error.message.replace(/^./, (first) => first.toUpperCase())}.`;
    }
    this.#changed();
    return undefined;
  }

  /** Merges with what is stored, which another tab may have changed. Tells whether all is stored. */
  saveNow() {
    const isStored = this.#game.save(storage);
    this.#show();
    // Some browsers put the request to the player, so it waits for the end of a game.
    if (isStored && this.view.result) askToPersist();
    return isStored;
  }

  /** Whether the coach has more to say about this position. */
  get isThinking() {
    return this.#coach.isBusy;
  }

  /**
   * @param {string | undefined} page
   * @param {boolean} withMoves
   * @returns {Share}
   */
  share(page, withMoves) {
    return JSON.parse(this.#game.share(page, withMoves));
  }

  /** @returns {Records} */
  records() {
    return JSON.parse(this.#game.records(today()));
  }

  /**
   * @param {number} skip
   * @param {number} count
   * @returns {Entry[]}
   */
  history(skip, count) {
    return JSON.parse(this.#game.history(skip, count));
  }

  export() {
    return this.#game.export();
  }

  #changed() {
    this.#saveSoon();
    this.#show();
    this.#coach.ask(this.#game.question(), this.view.waiting !== null);
  }

  #show() {
    const before = this.view;
    this.view = JSON.parse(this.#game.view());
    for (const paint of this.#painters) paint(this.view, before);
  }
}
