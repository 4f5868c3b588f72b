// The game in the engine, kept in step with the coach, the storage and whatever draws it.

/** @import { Action, Calendar, Entry, Language, ModeView, Records, Settings, Share, Tip, View } from "./types.js" */
import startEngine, { Game, language, sides } from "../engine/floodit.js";
import { eachMinute, now } from "./clock.js";
import { Coach } from "./coach.js";
import { notify } from "./screen/notices.js";
import { askToPersist, keepSaved, storage } from "./storage.js";
import { likelyLanguage, speak, spoken } from "./words.js";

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

  /** @param {WebAssembly.Module} engine */
  constructor(engine) {
    const [seed] = crypto.getRandomValues(new BigUint64Array(1));
    this.#game = new Game(storage, seed, now(), language([...navigator.languages]));
    /** @type {View} */
    this.view = JSON.parse(this.#game.view());
    /** @type {Settings} */
    this.settings = JSON.parse(this.#game.settings());
    let withdrawFailure = () => {};
    this.#coach = new Coach(
      engine,
      (answer) => {
        withdrawFailure();
        this.#game.takeAnswer(answer);
        this.#changed();
      },
      () => {
        if (this.isWaiting) this.act("back");
        withdrawFailure = notify("coach-failed");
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
   * Does what the player asked, and tells whether it could. If not, a notice says why.
   * @param {Action} action
   */
  act(action) {
    const isDone = this.#game.act(JSON.stringify(action, wellFormed), now());
    if (action !== "refresh" && !(typeof action === "object" && "preview" in action)) {
      this.#saveSoon();
    }
    this.#show();
    return isDone;
  }

  /** Merges with what is stored, which another tab may have changed. Tells whether all is stored. */
  saveNow() {
    const isStored = this.#game.save(storage);
    this.#show();
    // Some browsers put the request to the player, so it waits for the end of a game.
    if (isStored && this.view.scene.kind === "result") askToPersist();
    return isStored;
  }

  /** @param {string} text An exported document. */
  import(text) {
    if (this.#game.import(storage, text)) askToPersist();
    this.#show();
  }

  export() {
    return this.#game.export();
  }

  /** Withdraws the game's answer to what the player did last, such as a form's refusal. */
  withdrawReply() {
    this.#game.withdrawReply();
    this.#show();
  }

  /** Whether the player is waiting for the coach. */
  get isWaiting() {
    return this.view.messages.some(({ kind }) => kind === "waiting");
  }

  /** What is on the screen, as text that the action `resume` takes. */
  screen() {
    return this.#game.screen();
  }

  alikeWarning() {
    return this.#game.alikeWarning();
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

  /** @returns {Tip[]} */
  method() {
    return JSON.parse(this.#game.method());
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
   * @returns {Entry[]} The unfinished games come first.
   */
  games(skip, count) {
    return JSON.parse(this.#game.games(skip, count));
  }

  #changed() {
    this.#saveSoon();
    this.#show();
  }

  #show() {
    const before = this.view;
    this.view = JSON.parse(this.#game.view());
    this.settings = JSON.parse(this.#game.settings());
    this.#loadWords(/** @type {Language} */ (this.#game.language()));
    this.#coach.ask(this.#game.question(!document.hidden), this.isWaiting);
    for (const paint of this.#painters) paint(this.view, before);
  }

  /** @param {Language} language Until its words come, or without the network, others stand in. */
  #loadWords(language) {
    if (language === this.#language) return;
    this.#language = language;
    this.wordsLoading = speak(language).then(
      () => this.#show(),
      () => void notify("language-not-loaded"),
    );
  }
}
