// The editor's own engine, which knows every limit and format. Importing this waits for it.

import init, { limits } from "../../engine/picture.js";

export { Picture, spell, unusualFormat } from "../../engine/picture.js";

const response = await fetch(new URL("../../engine/picture_bg.wasm", import.meta.url));
if (!response.ok) throw new Error(`HTTP status ${response.status}`);
await init({ module_or_path: await response.arrayBuffer() });

/** @type {{ pixels: number, sides: number[], colours: number[], moves: number[], symbols: string }} */
export const LIMITS = JSON.parse(limits());
/** Each colour's key. */
export const SYMBOLS = LIMITS.symbols;
