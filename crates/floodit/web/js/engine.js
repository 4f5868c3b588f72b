// The engine comes in two parts: what a first visit runs up to its first moves, and the rest.
// Until the rest is joined on, a placeholder stands in for each of its functions.

import { attach, imports } from "../engine/floodit.js";

export const FIRST = new URL("../engine/floodit_bg.wasm", import.meta.url);
export const REST = new URL("../engine/floodit_rest.wasm", import.meta.url);

/** @param {URL} part */
export async function compile(part) {
  const response = await fetch(part);
  if (!response.ok) throw new Error(`HTTP status ${response.status}`);
  // Not compileStreaming, which fails on any host that does not know the type of a .wasm file.
  return WebAssembly.compile(await response.arrayBuffer());
}

/**
 * Holds everything up, since the engine is in the middle of a call. Such a request gives only text.
 * @param {URL} part
 */
function compileAtOnce(part) {
  const request = new XMLHttpRequest();
  request.open("GET", part, false);
  request.overrideMimeType("text/plain; charset=x-user-defined");
  request.send();
  if (request.status !== 200) throw new Error(`HTTP status ${request.status}`);
  const bytes = Uint8Array.from(request.responseText, (letter) => letter.charCodeAt(0));
  return new WebAssembly.Module(bytes);
}

/**
 * Starts the engine with its first part.
 * @param {WebAssembly.Module} first
 * @param {() => void} [onLost] Called if a call has to be abandoned for lack of the rest.
 * @returns {(rest: WebAssembly.Module) => void} Joins the rest on, if that is still to do.
 */
export function startEngine(first, onLost) {
  const known = imports();
  // The parts name each other after their sources' hash, so that two versions cannot be joined.
  const stubs = WebAssembly.Module.imports(first).filter(({ module }) => !(module in known));
  const bond = stubs[0].module;
  let isWhole = false;

  /** @param {WebAssembly.Module} rest */
  function join(rest) {
    if (!isWhole) new WebAssembly.Instance(rest, { [bond]: instance.exports });
    isWhole = true;
  }

  /** @param {string} place Where the rest puts the function in the table. */
  function placeholder(place) {
    return (/** @type {unknown[]} */ ...values) => {
      try {
        join(compileAtOnce(REST));
      } catch (error) {
        onLost?.();
        throw error;
      }
      return table?.get(Number(place))(...values);
    };
  }

  const placeholders = Object.fromEntries(stubs.map(({ name }) => [name, placeholder(name)]));
  const instance = new WebAssembly.Instance(first, { ...known, [bond]: placeholders });
  // Splitting added the placeholders' table after any others.
  const table = Object.values(instance.exports).findLast((it) => it instanceof WebAssembly.Table);
  attach(instance, first);
  return join;
}
