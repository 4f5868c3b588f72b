// A file as pixels, and pixels as a draft. The browser decodes, and nothing leaves the device.

/** @import { Draft } from "./draft.js" */
import init, { mostPixels, Picture } from "../../engine/picture.js";
import { make, penOf } from "../dom.js";
import { say } from "../words.js";
import { SYMBOLS } from "./draft.js";

/** Phones refuse a much larger canvas, and the reader has no use for one. */
const MOST_CANVAS_PIXELS = 9_000_000;
/** What the most pixels take with no compression at all. */
const MOST_BYTES = 160_000_000;

/** Why a file cannot be read, in the player's language. */
export class Refusal extends Error {}

let hasReader = false;

async function loadReader() {
  if (hasReader) return;
  const response = await fetch(new URL("../../engine/picture_bg.wasm", import.meta.url));
  if (!response.ok) throw new Error(`HTTP status ${response.status}`);
  await init({ module_or_path: await response.arrayBuffer() });
  hasReader = true;
}

/**
 * An image that knows its size. The browser decodes it only when it is drawn.
 * @param {Blob} file
 * @returns {Promise<HTMLImageElement>}
 */
function imageOf(file) {
  return new Promise((resolve, reject) => {
    const [reader, image] = [new FileReader(), new Image()];
    reader.onerror = image.onerror = () => reject(new Refusal(say("picture-damaged")));
    reader.onload = () => Object.assign(image, { src: reader.result });
    image.onload = () => resolve(image);
    if (file.size > MOST_BYTES) reject(new Refusal(say("picture-file-too-long")));
    else reader.readAsDataURL(file);
  });
}

export class Screenshot {
  #picture;

  /** @param {Blob} file */
  static async open(file) {
    const [image] = await Promise.all([imageOf(file), loadReader()]);
    const pixels = image.naturalWidth * image.naturalHeight;
    if (pixels === 0) throw new Refusal(say("picture-damaged"));
    if (pixels > mostPixels()) {
      throw new Refusal(say("picture-too-large", { megapixels: mostPixels() / 1_000_000 }));
    }
    const scale = Math.ceil(Math.sqrt(pixels / MOST_CANVAS_PIXELS));
    const [width, height] = [image.naturalWidth, image.naturalHeight].map((length) =>
      Math.ceil(length / scale),
    );
    const canvas = Object.assign(make("canvas", ""), { width, height });
    canvas.getContext("2d", { willReadFrequently: true })?.drawImage(image, 0, 0, width, height);
    return new Screenshot(canvas);
  }

  /** @param {HTMLCanvasElement} canvas */
  constructor(canvas) {
    this.canvas = canvas;
    const { width, height, data } = penOf(canvas).getImageData(0, 0, canvas.width, canvas.height);
    this.#picture = new Picture(width, height, new Uint8Array(data.buffer));
  }

  /**
   * The board, if there is such a one. What is not given is worked out.
   * @param {{ width?: number, height?: number, colours?: number }} [given]
   * @returns {Draft | undefined}
   */
  read({ width = 0, height = 0, colours = 0 } = {}) {
    const json = this.#picture.read(width, height, colours);
    /** @type {Draft | undefined} */
    const draft = json ? { ...JSON.parse(json), origin: 0 } : undefined;
    if (!draft || draft.fills.length <= SYMBOLS.length) return draft;
    const playable = this.read({ width, height, colours: SYMBOLS.length });
    return playable && { ...playable, isDoubtful: true };
  }

  /** Gives the reader's memory back. */
  close() {
    this.#picture.free();
  }
}
