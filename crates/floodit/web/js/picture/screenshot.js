// A file as pixels, and pixels as a draft. The browser decodes, and nothing leaves the device.

/** @import { Draft } from "./draft.js" */
import { make, penOf } from "../dom.js";
import { say } from "../words.js";
import { LIMITS, Picture, unusualFormat } from "./engine.js";

/** Phones refuse a much larger canvas, and the reader has no use for one. */
const MOST_CANVAS_PIXELS = 9_000_000;
/** What the most pixels take with no compression at all. */
const MOST_BYTES = 160_000_000;

/** Why a file cannot be read, in the player's language. */
export class Refusal extends Error {}

/** @param {Blob} file One that the browser cannot decode. */
async function refusalOf(file) {
  const start = await file
    .slice(0, 64)
    .arrayBuffer()
    .catch(() => new ArrayBuffer(0));
  const format = unusualFormat(new Uint8Array(start));
  return new Refusal(format ? say("picture-format", { format }) : say("picture-damaged"));
}

/**
 * An image that knows its size. The browser decodes it only when it is drawn.
 * @param {Blob} file
 * @returns {Promise<HTMLImageElement>}
 */
function imageOf(file) {
  return new Promise((resolve, reject) => {
    const [reader, image] = [new FileReader(), new Image()];
    reader.onerror = image.onerror = () => refusalOf(file).then(reject);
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
    const image = await imageOf(file);
    const pixels = image.naturalWidth * image.naturalHeight;
    if (pixels === 0) throw new Refusal(say("picture-damaged"));
    if (pixels > LIMITS.pixels) {
      throw new Refusal(say("picture-too-large", { megapixels: LIMITS.pixels / 1_000_000 }));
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
    return json ? JSON.parse(json) : undefined;
  }
}
