// The sheet where a board that was read from a picture is checked, or one is drawn from nothing.

/** @import { Session } from "../session.js" */
/** @import { Draft } from "./draft.js" */
/** @import { Screenshot } from "./screenshot.js" */
import { all, loadStyles, reveal, same, write } from "../dom.js";
import { reply } from "../screen/notices.js";
import { actAndClose, showSheet } from "../sheets/sheet.js";
import { say } from "../words.js";
import { blank, opening, originWithin, painted, reshaped, SYMBOLS } from "./draft.js";
import { cellUnder, drawDraft, drawPicture } from "./easel.js";
import { makeBrushes, makeForm, ORIGIN } from "./form.js";

/** @type {Record<string, number[]>} */
const STEPS = { ArrowLeft: [-1, 0], ArrowRight: [1, 0], ArrowUp: [0, -1], ArrowDown: [0, 1] };

/** @type {Editor | undefined} */
let current;
/** @type {Draft | undefined} The last drawing, so that closing the sheet does not lose it. */
let drawing;
let hasStyles = false;

/**
 * @param {Session} session
 * @param {Blob} [file] Without one, the board is drawn from nothing.
 */
export async function openEditor(session, file) {
  if (!hasStyles) await loadStyles("css/picture.css");
  hasStyles = true;
  current?.remove();
  const editor = new Editor(session, file ? say("picture-title") : say("picture-draw"));
  current = editor;
  if (!file) return editor.begin(drawing ?? blank(session.settings.own.slice(0, 6)));

  editor.tell(say("picture-reading"));
  const { Refusal, Screenshot } = await import("./screenshot.js");
  try {
    const screenshot = await Screenshot.open(file);
    if (editor === current) editor.begin(screenshot.read(), screenshot);
    else screenshot.close();
  } catch (error) {
    if (!(error instanceof Refusal)) throw error;
    editor.tell(error.message);
  }
}

class Editor {
  #session;
  #parts;
  /** @type {Screenshot | undefined} */
  #screenshot;
  /** @type {Draft[]} Each draft so far. The last is on show. */
  #drafts = [];
  /** @type {number | undefined} A picture's board has none at first, so that a finger can scroll. */
  #brush;
  /** @type {number | undefined} */
  #cursor;
  /** Whether the player has corrected the number of colours, which a new size then keeps to. */
  #hasCounted = false;
  /** @type {string[]} The colours that have buttons. */
  #offered = [];

  /**
   * @param {Session} session
   * @param {string} title
   */
  constructor(session, title) {
    this.#session = session;
    this.#parts = makeForm(title);
    const { sheet, form, undo, brushes, width, height, colours } = this.#parts;
    undo.addEventListener("click", () => this.#undo());
    undo.dataset.repeats = "";
    brushes.addEventListener("click", ({ target }) => {
      const button = target instanceof Element && target.closest("button");
      if (button) this.#takeBrush(Number(button.value));
    });
    for (const input of [width, height, colours]) {
      input.addEventListener("change", () => this.#reshape(input === colours));
      // Enter here shows the new shape, where it would otherwise play it unseen.
      input.addEventListener("keydown", (event) => {
        if (event.key !== "Enter") return;
        event.preventDefault();
        if (input.reportValidity()) this.#reshape(input === colours);
      });
    }
    form.addEventListener("submit", (event) => {
      event.preventDefault();
      this.#play();
    });
    sheet.addEventListener("keydown", (event) => {
      if (!(event.target instanceof HTMLInputElement) && this.#obey(event)) event.preventDefault();
    });
    this.#followPointer();

    for (const part of [undo, this.#parts.canvas, this.#parts.tools]) reveal(part, false);
    document.body.append(sheet);
    showSheet(sheet.id);
  }

  remove() {
    this.#parts.sheet.remove();
    this.#screenshot?.close();
  }

  /** @param {string[]} sentences */
  tell(...sentences) {
    write(this.#parts.news, sentences.join(" "));
  }

  /**
   * @param {Draft | undefined} draft Nothing, if the screenshot seems to have no board.
   * @param {Screenshot} [screenshot]
   */
  begin(draft, screenshot) {
    const { sheet, canvas, tools } = this.#parts;
    this.#screenshot = screenshot;
    this.#brush = screenshot ? undefined : 1;
    for (const part of [canvas, tools]) reveal(part, true);
    if (draft) {
      this.#change(draft);
      canvas.focus({ preventScroll: true });
    } else if (screenshot) {
      sheet.classList.add("boardless");
      drawPicture(canvas, screenshot.canvas);
      this.tell(say("picture-no-board"));
    }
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
    if (this.#drafts.length === 1) this.#hasCounted = false;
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
    return true;
  }

  /**
   * Reads the picture again as the fields say, or failing that, cuts or extends the board.
   * @param {boolean} isColours Whether it was the number of colours that changed, or the size.
   */
  #reshape(isColours) {
    const draft = this.#draft;
    const [width, height, colours] = [
      this.#parts.width,
      this.#parts.height,
      this.#parts.colours,
    ].map((input) => (input.validity.valid ? input.valueAsNumber : 0));
    const isSame = draft && same([width, height, colours], shapeOf(draft));
    if (!width || !height || (isColours && !colours) || isSame) return;

    this.#hasCounted ||= isColours;
    const read = this.#screenshot?.read({ width, height, colours: this.#hasCounted ? colours : 0 });
    this.#cursor = undefined;
    if (read) {
      this.#change({ ...read, origin: draft ? originWithin(draft, read.width, read.height) : 0 });
    } else if (draft) {
      const shape = { width, height, colours: colours || draft.fills.length };
      this.#change(reshaped(draft, shape, this.#session.settings.own));
    }
    if (!read && this.#screenshot) reply(say("picture-no-such-board"));
  }

  #play() {
    const draft = this.#draft;
    if (!draft) return;
    if (new Set(draft.cells).size < 2) reply(say("picture-one-colour"));
    else actAndClose(this.#session, opening(draft, this.#parts.moves.valueAsNumber || 0));
  }

  #show() {
    const [draft, parts] = [this.#draft, this.#parts];
    if (!draft) return;
    const { width, height, cells, fills, doubts } = draft;
    if (!this.#screenshot) drawing = draft;
    if (!cells.some((_, cell) => cell === this.#cursor)) this.#cursor = undefined;
    if ((this.#brush ?? 0) >= fills.length) this.#brush = undefined;

    parts.sheet.classList.remove("boardless");
    parts.canvas.classList.toggle("brushed", this.#brush !== undefined);
    reveal(parts.undo, true);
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
    if (!picture) return;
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
