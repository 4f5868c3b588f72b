// The editor's sheet. It is made here, so that the page does not carry it until it is wanted.

import { make, makeSvg, styled } from "../dom.js";
import { say } from "../words.js";
import { LIMITS, SYMBOLS } from "./engine.js";

/** The brush that moves the origin. Every other is a colour. */
export const ORIGIN = -1;

/**
 * @template {HTMLElement} T
 * @param {T} element
 * @param {Record<string, string>} attributes
 */
function having(element, attributes) {
  for (const [name, value] of Object.entries(attributes)) element.setAttribute(name, value);
  return element;
}

/**
 * @param {string} icon
 * @param {string} label
 */
function roundButton(icon, label) {
  const use = makeSvg("use", { href: icon });
  const svg = makeSvg("svg", { class: "icon", "aria-hidden": "true" }, use);
  return having(make("button", "round", svg), { type: "button", "aria-label": label });
}

/** @param {number[]} range */
function number([min, max], required = true) {
  return Object.assign(make("input", ""), { type: "number", min, max, required });
}

/**
 * @param {string} label
 * @param {HTMLInputElement} input
 */
function field(label, input) {
  return make("label", "field", make("span", "", label), input);
}

export function makeForm() {
  const parts = {
    heading: having(make("h2", ""), { id: "editor-title" }),
    zoom: roundButton("#i-zoom", say("zoom-in")),
    undo: roundButton("#i-undo", say("undo")),
    summary: having(make("p", "summary"), { role: "status" }),
    canvas: having(make("canvas", ""), {
      tabindex: "0",
      role: "application",
      "aria-label": say("picture-board"),
      "aria-describedby": "editor-keys",
    }),
    place: having(make("p", "unseen"), { role: "status" }),
    brushes: having(make("div", "brushes"), { role: "group", "aria-label": say("colours") }),
    width: number(LIMITS.sides),
    height: number(LIMITS.sides),
    colours: number(LIMITS.colours),
    moves: Object.assign(number(LIMITS.moves, false), { placeholder: "∞" }),
    clear: having(make("button", "", say("picture-clear")), { type: "button" }),
    play: having(make("button", "primary", say("play")), { type: "submit" }),
  };
  const tools = make(
    "div",
    "tools",
    parts.brushes,
    make("p", "note", say("picture-touch")),
    having(make("p", "note keyboard", say("picture-keys")), { id: "editor-keys" }),
    make(
      "div",
      "fields",
      field(say("custom-width"), parts.width),
      field(say("custom-height"), parts.height),
      field(say("colours"), parts.colours),
      field(say("picture-moves-left"), parts.moves),
    ),
    make("div", "buttons", parts.clear, parts.play),
  );
  const viewport = make("div", "viewport", parts.canvas);
  const form = make("form", "sheet", parts.summary, viewport, parts.place, tools);
  const close = roundButton("#i-close", say("close"));
  close.classList.add("close");
  const head = make("div", "sheet-head", parts.heading, parts.zoom, parts.undo, close);
  const sheet = having(make("dialog", "", head, form), {
    id: "editor",
    "aria-labelledby": parts.heading.id,
  });
  return { ...parts, viewport, tools, form, sheet };
}

/**
 * A button for each colour, and one for the origin. Each has its brush as its value.
 * @param {string[]} fills
 */
export function makeBrushes(fills) {
  /** @type {(brush: number, key: string, label: string) => HTMLButtonElement} */
  const button = (brush, key, label) =>
    having(make("button", "", make("i", ""), brush === ORIGIN ? say("picture-start") : key), {
      type: "button",
      value: String(brush),
      "aria-label": label,
      "aria-keyshortcuts": key.toUpperCase(),
    });
  const colours = fills.map((fill, colour) => {
    const symbol = SYMBOLS[colour];
    return styled(button(colour, symbol, say("picture-colour", { symbol })), { fill });
  });
  return [...colours, button(ORIGIN, "s", say("picture-start"))];
}
