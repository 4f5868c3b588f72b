// The sheet where a board that was read from a picture is checked, or one is drawn from nothing.

/** @import { Session } from "../session.js" */
/** @import { Draft } from "./draft.js" */
import { all, byId, loadStyles, make, reveal, same, write } from "../dom.js";
import { reply } from "../screen/notices.js";
import { actAndClose, showSheet } from "../sheets/sheet.js";
import { say } from "../words.js";
import { cellUnder, drawDraft, drawPicture } from "./canvas.js";
import { blank, originWithin, painted, reshaped } from "./draft.js";
import { SYMBOLS, spell } from "./engine.js";
import { makeBrushes, makeForm, ORIGIN } from "./form.js";
import { Refusal, Screenshot } from "./screenshot.js";

/**
 * What the player has done, which outlasts the sheet.
 * @typedef {object} Work
 * @property {Draft[]} drafts Each so far. The last is on show.
 * @property {Screenshot} [screenshot]
 * @property {string} [moves] The moves left, as typed.
 * @property {boolean} [hasCounted] Whether the number of colours was corrected, which a new size then keeps to.
 * @property {string} [link] What was last played from it.
 */

/** @type {Record<string, number[]>} */
const STEPS = { ArrowLeft: [-1, 0], ArrowRight: [1, 0], ArrowUp: [0, -1], ArrowDown: [0, 1] };

/** @type {Work | undefined} */
let kept;

await loadStyles("css/picture.css");

/** Leads from the game that was played from the work back to it. */
const wayBack = make("button", "link");

/** @param {HTMLElement} button One that now leads back to the work. */
function relabel(button) {
  button.dataset.say = "picture-edit";
  write(button, say("picture-edit"));
}

/** @param {Session} session */
function offerWayBack(session) {
  relabel(wayBack);
  wayBack.addEventListener("click", () => openEditor(session));
  byId("offers").after(wayBack);
  session.draw(({ header }) => reveal(wayBack, header.code === kept?.link));
}

/**
 * @param {Session} session
 * @param {Blob} [file] Without one, the work so far is shown again, or else a blank board.
 */
export async function openEditor(session, file) {
  const editor = new Editor(session);
  if (!file) return editor.begin(kept ?? { drafts: [blank(paletteOf(session).slice(0, 6))] });
  editor.tell(say("picture-reading"));
  try {
    const screenshot = await Screenshot.open(file);
    const draft = screenshot.read();
    editor.begin({ drafts: draft ? [draft] : [], screenshot });
  } catch (error) {
    if (!(error instanceof Refusal)) throw error;
    editor.tell(error.message);
  }
}

/**
 * The colours on the screen, and then others for a board that needs more.
 * @param {Session} session
 */
function paletteOf({ view, settings }) {
  const fills = view.board.swatches.map(({ fill }) => fill);
  return [...new Set([...fills, ...settings.own.slice(fills.length), ...settings.own])];
}

class Editor {
  #session;
  #parts;
  /** @type {Work} */
  #work = { drafts: [] };
  /** @type {number | undefined} A picture's board has none at first, so that a finger can scroll. */
  #brush;
  /** @type {number | undefined} */
  #cursor;
  /** @type {string[]} The colours that have buttons. */
  #offered = [];

  /** @param {Session} session */
  constructor(session) {
    this.#session = session;
    this.#parts = makeForm();
    const { sheet, form, zoom, undo, clear, brushes, width, height, colours, moves } = this.#parts;
    zoom.addEventListener("click", () => {
      zoom.ariaPressed = String(sheet.classList.toggle("zoomed"));
      this.#revealCursor();
    });
    clear.addEventListener("click", () => {
      this.#brush = 1;
      this.#change(blank(paletteOf(session).slice(0, this.#draft?.fills.length), this.#draft));
    });
    moves.addEventListener("input", () => {
      this.#work.moves = moves.value;
    });
    undo.addEventListener("click", () => this.#undo());
    undo.dataset.repeats = "";
    brushes.addEventListener("click", ({ target }) => {
      const button = target instanceof Element && target.closest("button");
      if (button) this.#takeBrush(Number(button.value));
    });
    for (const input of [width, height, colours]) {
      input.addEventListener("change", () => this.#reshape());
      // Enter here shows the new shape, where it would otherwise play it unseen.
      input.addEventListener("keydown", (event) => {
        if (event.key !== "Enter") return;
        event.preventDefault();
        if (input.reportValidity()) this.#reshape();
      });
    }
    // A touch leaves a field only once it has ended, which is too late for what was typed there.
    const takeTyping = (/** @type {Event} */ event) => {
      if (!(event.target instanceof HTMLInputElement) && this.#reshape()) event.stopPropagation();
    };
    form.addEventListener("pointerdown", takeTyping, { capture: true });
    form.addEventListener("submit", (event) => {
      event.preventDefault();
      this.#play();
    });
    sheet.addEventListener("keydown", (event) => {
      if (!(event.target instanceof HTMLInputElement) && this.#obey(event)) event.preventDefault();
    });
    this.#followPointer();

    for (const part of [zoom, undo, this.#parts.viewport, this.#parts.tools]) reveal(part, false);
    write(this.#parts.heading, say("picture-title"));
    document.getElementById(sheet.id)?.remove();
    document.body.append(sheet);
    showSheet(sheet.id);
  }

  /** @param {string[]} sentences */
  tell(...sentences) {
    write(this.#parts.summary, sentences.join(" "));
  }

  /** @param {Work} work It has no draft, if its screenshot seems to have no board. */
  begin(work) {
    const { sheet, viewport, canvas, tools, moves } = this.#parts;
    // Another picture came while this one was being decoded.
    if (!sheet.isConnected) return;
    this.#work = work;
    this.#brush = this.#screenshot ? undefined : 1;
    moves.value = work.moves ?? "";
    for (const part of [viewport, tools]) reveal(part, true);
    if (this.#draft) {
      this.#show();
      canvas.focus({ preventScroll: true });
    } else if (work.screenshot) {
      sheet.classList.add("boardless");
      drawPicture(canvas, work.screenshot.canvas);
      this.tell(say("picture-no-board"));
    }
  }

  /** The screenshot, unless its board has been cleared for a drawing. */
  get #screenshot() {
    return this.#draft && !this.#draft.bounds ? undefined : this.#work.screenshot;
  }

  get #drafts() {
    return this.#work.drafts;
  }

  get #draft() {
    return this.#drafts.at(-1);
  }

  /**
   * @param {Draft} draft
   * @param {boolean} [isSameStep] Whether Undo takes it back together with the change before.
   */
  #change(draft, isSameStep) {
    if (isSameStep) this.#drafts.pop();
    if (!same(draft, this.#draft)) this.#drafts.push(draft);
    reply("");
    this.#show();
  }

  #undo() {
    if (this.#drafts.length > 1) this.#drafts.pop();
    if (this.#drafts.length === 1) this.#work.hasCounted = false;
    reply("");
    this.#show();
  }

  /** @param {number} brush */
  #takeBrush(brush) {
    // Some players touch the wrong cell first, and its colour second.
    if (this.#brush === undefined && this.#cursor !== undefined) this.#apply(brush, this.#cursor);
    this.#brush = brush;
    this.#show();
  }

  /**
   * @param {number} brush
   * @param {number} cell
   * @param {boolean} [isSameStep]
   */
  #apply(brush, cell, isSameStep) {
    const draft = this.#draft;
    if (!draft) return;
    const next = brush === ORIGIN ? { ...draft, origin: cell } : painted(draft, cell, brush);
    this.#change(next, isSameStep);
  }

  #followPointer() {
    const { canvas } = this.#parts;
    /** @type {number | undefined} While a stroke lasts, how many drafts there were before it. */
    let before;
    const stroke = (/** @type {PointerEvent} */ event, isStart = false) => {
      const cell = this.#draft && cellUnder(canvas, this.#draft, event);
      if (before === undefined || !event.isPrimary || cell === undefined) return;
      if (cell === this.#cursor && !isStart) return;
      this.#cursor = cell;
      if (this.#brush === undefined) this.#show();
      else this.#apply(this.#brush, cell, this.#drafts.length > before);
    };
    canvas.addEventListener("pointerdown", (event) => {
      if (!event.isPrimary || event.button !== 0) return;
      before = this.#drafts.length;
      canvas.setPointerCapture(event.pointerId);
      stroke(event, true);
    });
    canvas.addEventListener("pointermove", (event) => stroke(event));
    canvas.addEventListener("pointerup", () => {
      before = undefined;
    });
    // The browser has taken the touch for a scroll or a pinch, so it was no stroke.
    canvas.addEventListener("pointercancel", () => {
      this.#drafts.length = Math.min(this.#drafts.length, before ?? Infinity);
      [before, this.#cursor] = [undefined, undefined];
      this.#show();
    });
  }

  /**
   * @param {KeyboardEvent} event
   * @returns {boolean} Whether the key is one of the editor's.
   */
  #obey({ key, target, ctrlKey, metaKey, altKey }) {
    const [draft, letter] = [this.#draft, key.length === 1 ? key.toLowerCase() : key];
    const isChord = ctrlKey || metaKey || altKey;
    if (!draft || (isChord && letter !== "z")) return false;
    const { width, height, cells, doubts } = draft;
    const cell = this.#cursor ?? 0;
    const colour = letter.length === 1 ? SYMBOLS.indexOf(letter) : -1;

    if (isChord || letter === "u") {
      this.#undo();
    } else if (key in STEPS) {
      const [x, y] = [(cell % width) + STEPS[key][0], Math.floor(cell / width) + STEPS[key][1]];
      this.#cursor = x >= 0 && x < width && y >= 0 && y < height ? y * width + x : cell;
    } else if (colour >= 0 && colour < draft.fills.length) {
      // It moves on, so that a board can be typed row by row.
      this.#cursor = Math.min(cell + 1, cells.length - 1);
      this.#apply(colour, cell);
    } else if (letter === "s") {
      this.#apply(ORIGIN, cell);
    } else if (letter === "n") {
      this.#cursor = doubts.find((doubt) => doubt > (this.#cursor ?? -1)) ?? doubts[0] ?? cell;
    } else if (target === this.#parts.canvas && key === " ") {
      if (this.#brush !== undefined) this.#apply(this.#brush, cell);
    } else if (target === this.#parts.canvas && key === "Enter") {
      this.#parts.form.requestSubmit();
    } else {
      return false;
    }
    this.#show();
    this.#revealCursor();
    return true;
  }

  /** Scrolls a board that is zoomed in to the cursor, or else to the first doubt. */
  #revealCursor() {
    const [draft, { viewport, canvas }] = [this.#draft, this.#parts];
    if (!draft) return;
    const cell = this.#cursor ?? draft.doubts[0] ?? 0;
    viewport.scrollTo(
      (((cell % draft.width) + 0.5) / draft.width) * canvas.clientWidth - viewport.clientWidth / 2,
      ((cell + 0.5) / draft.cells.length) * canvas.clientHeight - viewport.clientHeight / 2,
    );
  }

  /**
   * Reads the picture again as the fields say, or failing that, cuts or extends the board.
   * @returns {boolean} Whether the fields asked for anything new.
   */
  #reshape() {
    const draft = this.#draft;
    const [width, height, colours] = [
      this.#parts.width,
      this.#parts.height,
      this.#parts.colours,
    ].map((input) => (input.validity.valid ? input.valueAsNumber : 0));
    const isSame = draft && same([width, height, colours], shapeOf(draft));
    if (!width || !height || (draft && !colours) || isSame) return false;

    this.#work.hasCounted ||= draft && colours !== draft.fills.length;
    const given = { width, height, colours: this.#work.hasCounted ? colours : 0 };
    const read = this.#screenshot?.read(given);
    this.#cursor = undefined;
    if (read) {
      this.#change({ ...read, origin: draft ? originWithin(draft, read.width, read.height) : 0 });
    } else if (draft) {
      this.#change(reshaped(draft, { width, height, colours }, paletteOf(this.#session)));
    }
    if (!read && this.#screenshot) reply(say("picture-no-such-board"));
    return true;
  }

  #play() {
    if (!this.#draft) return;
    const limit = this.#parts.moves.valueAsNumber || undefined;
    const link = spell(JSON.stringify(this.#draft), limit);
    if (!link) return reply(say("picture-one-colour"));
    this.#work.link = link;
    if (!wayBack.isConnected) offerWayBack(this.#session);
    actAndClose(this.#session, { open: link });
  }

  #show() {
    const [draft, parts] = [this.#draft, this.#parts];
    if (!draft) return;
    const { width, height, cells, fills, doubts } = draft;
    kept = this.#work;
    relabel(byId("open-blank"));
    if (!cells.some((_, cell) => cell === this.#cursor)) this.#cursor = undefined;
    if ((this.#brush ?? 0) >= fills.length) this.#brush = undefined;

    parts.sheet.classList.remove("boardless");
    parts.canvas.classList.toggle("brushed", this.#brush !== undefined);
    for (const part of [parts.zoom, parts.undo]) reveal(part, true);
    write(parts.heading, this.#screenshot ? say("picture-title") : say("picture-draw"));
    parts.undo.setAttribute("aria-disabled", String(this.#drafts.length === 1));
    [parts.width.value, parts.height.value, parts.colours.value] = shapeOf(draft).map(String);
    if (!same(fills, this.#offered)) parts.brushes.replaceChildren(...makeBrushes(fills));
    this.#offered = fills;
    for (const button of all("button", parts.brushes)) {
      const isChosen = button.getAttribute("value") === String(this.#brush);
      button.setAttribute("aria-pressed", String(isChosen));
    }

    const [picture, cursor] = [this.#screenshot?.canvas, this.#cursor];
    const symbols = this.#session.settings.symbols === "on";
    drawDraft(parts.canvas, draft, { picture, cursor, symbols });
    write(parts.place, cursor === undefined ? "" : describe(draft, cursor));
    if (!picture) return this.tell();
    this.tell(
      say("picture-read", { width, height, colours: fills.length }),
      ...(draft.isDoubtful ? [say("picture-shape-doubtful")] : []),
      ...(doubts.length > 0 ? [say("picture-doubts", { count: doubts.length })] : []),
    );
  }
}

/** @param {Draft} draft */
function shapeOf({ width, height, fills }) {
  return [width, height, fills.length];
}

/**
 * @param {Draft} draft
 * @param {number} cell
 */
function describe({ width, cells, doubts, origin }, cell) {
  const [row, column] = [Math.floor(cell / width) + 1, (cell % width) + 1];
  const notes = [
    cell === origin && say("cell-origin"),
    doubts.includes(cell) && say("picture-doubt"),
  ];
  const place = say("picture-cell", { row, column, symbol: SYMBOLS[cells[cell]] });
  return [place, ...notes].filter(Boolean).join(", ");
}
