/* tslint:disable */
/* eslint-disable */

/** The milliseconds since 1970, the local date as `2026-12-25`, and the milliseconds left of it. */
export interface Now {
    millis: number;
    day: string;
    toMidnight: number;
}


/** Where the document is kept. A method that fails throws an error whose message is the cause. */
export interface Storage {
    read(): string | null;
    write(document: string): void;
    setAside(): string;
}


/**
 * The game in front of the player, with their records.
 */
export class Game {
    free(): void;
    [Symbol.dispose](): void;
    /**
     * Does what the player asked, and returns whether it could. If not, a notice says why.
     * It throws if `action` is none that the game has.
     */
    act(action: string, now: Now): boolean;
    /**
     * A warning, if two of the player's own colours look alike.
     */
    alikeWarning(): string | undefined;
    /**
     * The Dailies of the month that is `months_back` before this one.
     */
    calendar(months_back: number): string;
    /**
     * The whole stored document.
     */
    export(): string;
    /**
     * Up to `count` games after the first `skip`: the unfinished, and then the finished.
     */
    games(skip: number, count: number): string;
    /**
     * Merges in an exported document and stores the result, or changes nothing. A notice says which.
     */
    import(storage: Storage, text: string): boolean;
    /**
     * The tag of the language that the game speaks.
     */
    language(): string;
    /**
     * The habits that win, in order.
     */
    method(): string;
    /**
     * The modes to choose from.
     */
    modes(): string;
    /**
     * Returns to what was last on the screen, or deals a game.
     */
    constructor(storage: Storage, seed: bigint, now: Now, locale: string);
    /**
     * What the coach should now be thinking about. Unless the page is on show, it must be urgent.
     */
    question(is_on_show: boolean): string | undefined;
    /**
     * The records as they now stand.
     */
    records(): string;
    /**
     * Merges with what is stored and writes the result. Returns whether everything is stored.
     */
    save(storage: Storage): boolean;
    /**
     * What is on the screen, as text to resume.
     */
    screen(): string;
    /**
     * The player's settings.
     */
    settings(): string;
    /**
     * A link from the page at this address, or without one the code, and what goes with it.
     */
    share(page: string | null | undefined, with_moves: boolean): string;
    /**
     * Takes in what `answer` returned.
     */
    takeAnswer(answer: string): void;
    /**
     * What to draw now.
     */
    view(): string;
    /**
     * Withdraws any answer to what the player did last.
     */
    withdrawReply(): void;
}

/**
 * Answers a game's question. It can take seconds and cannot be interrupted, so use a worker.
 */
export function answer(question: string): string;

/**
 * The tag of the first of `locales` that the game speaks, or else English's.
 */
export function language(locales: string[]): string;

/**
 * What a language calls itself.
 */
export function languageName(tag: string): string;

/**
 * The tag of every language, in the order in which to offer them.
 */
export function languageTags(): string[];

/**
 * A message, with each of `names` standing for the text or the count at its place in `values`.
 */
export function say(locale: string, id: string, names: string[], values: any[]): string;

/**
 * The sides of the square boards that the Custom form offers first.
 */
export function sides(): Uint32Array;

/**
 * Gives a language the text of its catalogue.
 */
export function supply(locale: string, catalogue: string): void;

export type InitInput = RequestInfo | URL | Response | BufferSource | WebAssembly.Module;

export interface InitOutput {
    readonly memory: WebAssembly.Memory;
    readonly __wbg_game_free: (a: number, b: number) => void;
    readonly answer: (a: number, b: number) => [number, number, number, number];
    readonly game_act: (a: number, b: number, c: number, d: any) => [number, number, number];
    readonly game_alikeWarning: (a: number) => [number, number];
    readonly game_calendar: (a: number, b: number) => [number, number];
    readonly game_export: (a: number) => [number, number];
    readonly game_games: (a: number, b: number, c: number) => [number, number];
    readonly game_import: (a: number, b: any, c: number, d: number) => number;
    readonly game_language: (a: number) => [number, number];
    readonly game_method: (a: number) => [number, number];
    readonly game_modes: (a: number) => [number, number];
    readonly game_new: (a: any, b: bigint, c: any, d: number, e: number) => [number, number, number];
    readonly game_question: (a: number, b: number) => [number, number];
    readonly game_records: (a: number) => [number, number];
    readonly game_save: (a: number, b: any) => number;
    readonly game_screen: (a: number) => [number, number];
    readonly game_settings: (a: number) => [number, number];
    readonly game_share: (a: number, b: number, c: number, d: number) => [number, number];
    readonly game_takeAnswer: (a: number, b: number, c: number) => [number, number];
    readonly game_view: (a: number) => [number, number];
    readonly game_withdrawReply: (a: number) => void;
    readonly language: (a: number, b: number) => [number, number];
    readonly languageName: (a: number, b: number) => [number, number];
    readonly languageTags: () => [number, number];
    readonly say: (a: number, b: number, c: number, d: number, e: number, f: number, g: number, h: number) => [number, number];
    readonly sides: () => [number, number];
    readonly supply: (a: number, b: number, c: number, d: number) => void;
    readonly __wbindgen_malloc: (a: number, b: number) => number;
    readonly __wbindgen_realloc: (a: number, b: number, c: number, d: number) => number;
    readonly __wbindgen_free: (a: number, b: number, c: number) => void;
    readonly __wbindgen_exn_store: (a: number) => void;
    readonly __externref_table_alloc: () => number;
    readonly __wbindgen_externrefs: WebAssembly.Table;
    readonly __externref_table_dealloc: (a: number) => void;
    readonly __externref_drop_slice: (a: number, b: number) => void;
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
