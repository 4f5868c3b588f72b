// Small helpers for the DOM. Text only ever enters the page as text.

/**
 * The element of index.html with this id.
 * @template {Element} [T=HTMLElement]
 * @param {string} id
 * @param {new () => T} [type]
 * @returns {T}
 */
export function byId(id, type) {
  const element = document.getElementById(id);
  if (!(element instanceof (type ?? HTMLElement))) throw new Error(`the page lacks #${id}`);
  return /** @type {T} */ (/** @type {Element} */ (element));
}

/**
 * @param {string} selector
 * @param {ParentNode} [within]
 * @returns {HTMLElement[]}
 */
export function all(selector, within = document) {
  return Array.from(
    within.querySelectorAll(selector),
    (found) => /** @type {HTMLElement} */ (found),
  );
}

/**
 * A new element.
 * @template {keyof HTMLElementTagNameMap} Tag
 * @param {Tag} tag
 * @param {string} className
 * @param {(Node | string)[]} children
 */
export function make(tag, className, ...children) {
  const element = document.createElement(tag);
  if (className) element.className = className;
  element.append(...children);
  return element;
}

/**
 * A new element of a drawing.
 * @param {keyof SVGElementTagNameMap} tag
 * @param {Record<string, string | number>} attributes
 * @param {(Node | string)[]} children
 */
export function makeSvg(tag, attributes, ...children) {
  const element = document.createElementNS("http://www.w3.org/2000/svg", tag);
  for (const [name, value] of Object.entries(attributes)) element.setAttribute(name, String(value));
  element.append(...children);
  return element;
}

/**
 * Sets an element's text, leaving it alone if it is the same, so that nothing is announced twice.
 * @param {Element} element
 * @param {string} text
 */
export function write(element, text) {
  if (element.textContent !== text) element.textContent = text;
}

/**
 * Shows or hides an element. Unlike setting `hidden`, this restyles nothing when nothing changes.
 * @param {Element} element
 * @param {unknown} isShown
 */
export function reveal(element, isShown) {
  element.toggleAttribute("hidden", !isShown);
}

/**
 * Sets CSS custom properties.
 * @template {HTMLElement} T
 * @param {T} element
 * @param {Record<string, string | number>} values By name, without the leading dashes.
 */
export function styled(element, values) {
  for (const [name, value] of Object.entries(values)) {
    element.style.setProperty(`--${name}`, String(value));
  }
  return element;
}

/**
 * Whether two parts of a view are alike.
 * @param {unknown} a
 * @param {unknown} b
 */
export function same(a, b) {
  return JSON.stringify(a) === JSON.stringify(b);
}

/** @param {HTMLCanvasElement} canvas */
export function penOf(canvas) {
  return /** @type {CanvasRenderingContext2D} */ (canvas.getContext("2d"));
}

export function prefersStillness() {
  return matchMedia("(prefers-reduced-motion: reduce)").matches;
}

/**
 * Adds a style sheet to the page, and waits for it.
 * @param {string} href
 */
export function loadStyles(href) {
  return new Promise((onload, onerror) => {
    const link = Object.assign(make("link", ""), { rel: "stylesheet", href, onload, onerror });
    document.head.append(link);
  });
}

/**
 * Has the browser save a file.
 * @param {File} file
 */
export function download(file) {
  const link = Object.assign(make("a", ""), {
    href: URL.createObjectURL(file),
    download: file.name,
  });
  link.click();
  // Nothing says when a download has read its address.
  setTimeout(() => URL.revokeObjectURL(link.href), 60_000);
}

/**
 * Something that the page keeps for its own convenience. With storage turned off there is nothing.
 * @param {"localStorage" | "sessionStorage"} storage
 * @param {string} key
 */
export function recall(storage, key) {
  try {
    return window[storage].getItem(key);
  } catch {
    return null;
  }
}

/**
 * @param {"localStorage" | "sessionStorage"} storage
 * @param {string} key
 * @param {string} text
 */
export function remember(storage, key, text) {
  try {
    window[storage].setItem(key, text);
  } catch {
    // The game tells of any trouble with storage.
  }
}
