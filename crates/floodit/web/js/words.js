// Every word that the page says, from the catalogue of the language in use.

/** @import { Language } from "./types.js" */
import * as engine from "../engine/floodit.js";
import { recall, remember } from "./dom.js";

const LAST = "floodit-language";

/** @type {Language} The page comes in English. */
let current = "en";
/** @type {Language | undefined} */
let latestAsked;

/** The language that the page is in. */
export function spoken() {
  return current;
}

/**
 * A message of the catalogue. It can be called once the session has begun.
 * @param {string} id
 * @param {Record<string, string | number>} [values] Only a number chooses a plural form.
 */
export function say(id, values = {}) {
  const texts = Object.values(values).map((value) => (isCount(value) ? value : String(value)));
  return engine.say(current, id, Object.keys(values), texts);
}

/** @param {string | number} value */
function isCount(value) {
  return Number.isInteger(value) && Number(value) >= 0;
}

/** Every language, in the order in which to offer them, with what it calls itself. */
export function languages() {
  const tags = /** @type {Language[]} */ (engine.languageTags());
  return tags.map((tag) => ({ tag, name: engine.languageName(tag) }));
}

/** @param {Language} language */
export function catalogueOf(language) {
  return `words/${language}.ftl`;
}

/** The language of the last visit. Its words can be fetched before the document has been read. */
export function likelyLanguage() {
  const last = recall("localStorage", LAST) ?? "";
  return /** @type {Language} */ (engine.language([last, ...navigator.languages]));
}

/**
 * Loads a language's catalogue, and puts the page's fixed words into that language.
 * @param {Language} language
 */
export async function speak(language) {
  latestAsked = language;
  const response = await fetch(catalogueOf(language));
  if (!response.ok) throw new Error(`HTTP status ${response.status}`);
  engine.supply(language, await response.text());
  if (language !== latestAsked) return;
  remember("localStorage", LAST, language);
  if (language === current) return;
  current = language;
  document.documentElement.lang = language === "en" ? "en-GB" : language;
  fill(document);
}

/** @param {ParentNode} root */
function fill(root) {
  for (const element of root.querySelectorAll("*")) {
    if (element instanceof HTMLTemplateElement) fill(element.content);
    for (const { name, value } of [...element.attributes]) {
      if (name === "data-say") element.textContent = say(value);
      else if (name.startsWith("data-say-")) element.setAttribute(name.slice(9), say(value));
    }
  }
}
