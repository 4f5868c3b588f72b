// The game in the engine, kept in step with the coach, the storage and whatever draws it.

/** @import { Action, Calendar, Entry, ModeView, Records, Share, View } from "./types.js" */
import startEngine, { Game, language, sides } from "../engine/floodit.js";
import { eachMinute, now } from "./clock.js";
import { Coach } from "./coach.js";
import { notify } from "./screen/notices.js";
import { askToPersist, keepSaved, storage } from "./storage.js";
import { languages, likelyLanguage, say, speak, spoken } from "./words.js";

/** Loads the engine and the words, and resumes or deals a game. */
export async function openSession() {
  const response = await fetch("engine/floodit_bg.wasm");
  if (!response.ok) throw new Error(`HTTP status ${response.status}`);
  // Not compileStreaming, which fails on any host that does not know the type of a .wasm file.
  const engine = await WebAssembly.compile(await response.arrayBuffer());
  await startEngine({ module_or_path: engine });
  await speak(likelyLanguage());
  const session = new Session(engine);
  await session.wordsLoading;
  return session;
}

/**
 * Pasted text may end in half of a character, which the engine's JSON cannot hold.
 * @param {string} _
 * @param {unknown} value
 */
function wellFormed(_, value) {
  return typeof value === "string" ? value.toWellFormed() : value;
}

export class Session {
  #game;
  #coach;
  #saveSoon;
  /** @type {((view: View, before: View) => void)[]} */
  #painters = [];
  /** The language that the game speaks, whose words may not be here yet. */
  #language = spoken();
  /** Settles once those words have come, or have failed to. */
  wordsLoading = Promise.resolve();
  /** The sides of the square boards that the Custom form offers first. */
  sides = [...sides()];
  languages = languages();
  /** Called when the coach's worker cannot run. */
  onCoachFailure = () => {};

  /** @param {WebAssembly.Module} engine */
  constructor(engine) {
    const [seed] = crypto.getRandomValues(new BigUint64Array(1));
    this.#game = new Game(storage, seed, now(), language([...navigator.languages]));
    this.view = this.#look();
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
    eachMinute(() => this.act("refresh"));
    document.addEventListener("visibilitychange", () => this.act("refresh"));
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
    const refusal = this.#game.act(JSON.stringify(action, wellFormed), now());
    if (refusal) return refusal;
    const name = typeof action === "string" ? action : Object.keys(action)[0];
    // Only a save can tell whether an import is kept.
    if (name === "import" && this.saveNow()) askToPersist();
    if (name !== "preview" && name !== "refresh") this.#saveSoon();
    this.#show();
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

  /** Whether the coach has yet to give its first answers about this position. */
  get isThinking() {
    return this.#coach.isBusy && this.#game.question() !== undefined;
  }

  /**
   * @param {string | undefined} page
   * @param {boolean} withMoves
   * @returns {Share}
   */
  share(page, withMoves) {
    return JSON.parse(this.#game.share(page, withMoves));
  }

  /** @returns {ModeView[]} */
  modes() {
    return JSON.parse(this.#game.modes());
  }

  /**
   * @param {number} monthsBack
   * @returns {Calendar}
   */
  calendar(monthsBack) {
    return JSON.parse(this.#game.calendar(monthsBack));
  }

  /** @returns {Records} */
  records() {
    return JSON.parse(this.#game.records());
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
  }

  #show() {
    const before = this.view;
    this.view = this.#look();
    const further = () => (document.hidden ? undefined : this.#game.furtherQuestion());
    this.#coach.ask(this.#game.question() ?? further(), this.view.waiting !== null);
    for (const paint of this.#painters) paint(this.view, before);
  }

  /** @returns {View} Its language changes only once the words are here. */
  #look() {
    /** @type {View} */
    const view = JSON.parse(this.#game.view());
    if (view.language !== this.#language) {
      this.#language = view.language;
      // Without the network, the words that are here stand in.
      this.wordsLoading = speak(view.language).then(
        () => this.#show(),
        () => {
          notify(say("language-not-loaded"));
        },
      );
    }
    return { ...view, language: spoken() };
  }
}
