/* tslint:disable */
/* eslint-disable */

/**
 * Pixels that can be read more than once, as the player corrects the size or the colours.
 */
export class Picture {
    free(): void;
    [Symbol.dispose](): void;
    /**
     * Takes the fields of an `ImageData`.
     */
    constructor(width: number, height: number, rgba: Uint8Array | number[]);
    /**
     * The board as a draft in JSON, if there is such a one. What is given as 0 is worked out.
     */
    read(width: number, height: number, colours: number): string | undefined;
}

/**
 * What a picture and a game may have, as JSON.
 */
export function limits(): string;

/**
 * A link to a draft's board that carries its colours, less any that no cell has. Nothing, if that
 * leaves too few.
 */
export function spell(draft: string, limit?: number | null): string | undefined;

/**
 * The name of a file's format, if its first bytes show one that some browsers cannot decode.
 */
export function unusualFormat(start: Uint8Array | number[]): string | undefined;

export type InitInput = RequestInfo | URL | Response | BufferSource | WebAssembly.Module;

export interface InitOutput {
    readonly memory: WebAssembly.Memory;
    readonly __wbg_picture_free: (a: number, b: number) => void;
    readonly limits: () => [number, number];
    readonly picture_new: (a: number, b: number, c: number, d: number) => [number, number, number];
    readonly picture_read: (a: number, b: number, c: number, d: number) => [number, number];
    readonly spell: (a: number, b: number, c: number) => [number, number, number, number];
    readonly unusualFormat: (a: number, b: number) => [number, number];
    readonly __wbindgen_externrefs: WebAssembly.Table;
    readonly __wbindgen_free: (a: number, b: number, c: number) => void;
    readonly __wbindgen_malloc: (a: number, b: number) => number;
    readonly __externref_table_dealloc: (a: number) => void;
    readonly __wbindgen_realloc: (a: number, b: number, c: number, d: number) => number;
    readonly __wbindgen_start: () => void;
}

export type SyncInitInput = BufferSource | WebAssembly.Module;

/**
 * Instantiates the given `module`, which can either be bytes or
 * a precompiled `WebAssembly.Module`.
 *
 * @param {{ module: SyncInitInput }} module - Passing `SyncInitInput` directly is deprecated.
 *
 * @returns {InitOutput}
 */
export function initSync(module: { module: SyncInitInput } | SyncInitInput): InitOutput;

/**
 * If `module_or_path` is {RequestInfo} or {URL}, makes a request and
 * for everything else, calls `WebAssembly.instantiate` directly.
 *
 * @param {{ module_or_path: InitInput | Promise<InitInput> }} module_or_path - Passing `InitInput` directly is deprecated.
 *
 * @returns {Promise<InitOutput>}
 */
export default function __wbg_init (module_or_path: { module_or_path: InitInput | Promise<InitInput> } | InitInput | Promise<InitInput>): Promise<InitOutput>;
