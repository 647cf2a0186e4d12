/** A dictionary that answers requests, and the ways to get one. Each job's method is generated. */

import { type Part, SpellableError, attempt } from "./error.js";
import { load, loadNow } from "./files.js";
import { Session, Words } from "./generated/engine.js";
import {
  Jobs,
  type RackOptions,
  type ReadOptions,
  type Request,
  type TileSetName,
} from "./generated/jobs.js";
import { stringify } from "./json.js";
import type { ResultOf } from "./records.js";
import { Results } from "./results.js";

export interface TileOptions {
  /** A built-in tile set, or the lines of a tile set's file. `auto` takes a list's own letters. */
  tiles?: TileSetName | "auto" | readonly string[] | undefined;
}

export interface ListOptions extends ReadOptions, TileOptions {
  /** What messages call the list. */
  name?: string | undefined;
}

export interface OpenOptions extends ListOptions {
  /** The `.aff` file, if `name` ends in `.dic` or `format` is `hunspell`. */
  affixes?: Contents | undefined;
}

const RACKS_AT_A_TIME = 512;

/** The first byte of an index, which no text has. */
const INDEX_START = 0x89;

/** The bytes of an index or of a word list, or a list's text. */
export type Contents = Uint8Array | ArrayBuffer | string;

function bytesOf(contents: Contents): Uint8Array {
  if (typeof contents === "string") return new TextEncoder().encode(contents);
  if (contents instanceof Uint8Array) return contents;
  if (contents instanceof ArrayBuffer) return new Uint8Array(contents);
  const message = "give a file's bytes or its text; fromWords takes an array of words";
  throw new SpellableError({ field: "dict", message });
}

function partNeeded(error: unknown): Part | undefined {
  return error instanceof SpellableError ? error.needs : undefined;
}

export class Dictionary extends Jobs {
  readonly #words: Words;
  #session: Session;

  /** @internal */
  constructor(words: Words) {
    super();
    this.#words = words;
    this.#session = new Session(words);
  }

  /** Which lines of its list were skipped, if any were. */
  get notice(): string | undefined {
    return this.#words.notice;
  }

  /** Whether the text is a word, as `check` would say. */
  has(word: string): boolean {
    if (typeof word !== "string") throw new TypeError("has takes a string");
    return attempt(() => this.#session.has(word));
  }

  /** What the results of each rack show, or with `count` their number. */
  racks(racks: readonly string[], options: RackOptions & { count: true }): number[];
  racks(racks: readonly string[], options?: RackOptions): string[][];
  racks(racks: readonly string[], options: RackOptions = {}): (number | string[])[] {
    const [request, answers] = [
      stringify({ ...options, command: "rack" }),
      [] as (number | string[])[],
    ];
    while (answers.length < racks.length) {
      const next = JSON.stringify(racks.slice(answers.length, answers.length + RACKS_AT_A_TIME));
      const lines = attempt(() => this.#session.racks(request, next));
      for (const line of lines.slice(0, -1).split("\n")) {
        const answer = line.slice(line.indexOf("\t") + 1);
        if (options.count) answers.push(Number(answer));
        else answers.push(answer ? answer.split(" ") : []);
      }
    }
    return answers;
  }

  /** Starts any job. In a browser, the parts that it needs must be loaded: see `ask`. */
  run<const R extends Request>(request: R): Results<ResultOf<R>> {
    const json = stringify(request);
    for (const tried = new Set<Part>(); ;) {
      try {
        return new Results(attempt(() => this.#session.run(json)));
      } catch (error) {
        const needs = partNeeded(error);
        if (!needs || tried.has(needs)) throw error;
        if (!loadNow(needs)) {
          const message = `this needs more data; first await load("${needs}"), or use ask`;
          throw new SpellableError({ field: null, message, needs });
        }
        tried.add(needs);
        // A session knows only the parts that were there when it began.
        this.#session.free();
        this.#session = new Session(this.#words);
      }
    }
  }

  /** As `run`, after fetching whatever parts the request needs. */
  async ask<const R extends Request>(request: R): Promise<Results<ResultOf<R>>> {
    for (const tried = new Set<Part>(); ;) {
      try {
        return this.run(request);
      } catch (error) {
        const needs = partNeeded(error);
        if (!needs || tried.has(needs)) throw error;
        tried.add(needs);
        await load(needs);
      }
    }
  }

  /** A dictionary with the words of a list laid over this one's. */
  adding(list: Contents, options: ListOptions = {}): Dictionary {
    return this.#overlaid(list, options, true);
  }

  /** A dictionary without the words of a list. */
  removing(list: Contents, options: ListOptions = {}): Dictionary {
    return this.#overlaid(list, options, false);
  }

  /** Its index, which opens at once here and in the program. */
  toBytes(): Uint8Array {
    return attempt(() => this.#words.toBytes());
  }

  /** Frees it now, and not when it is collected. */
  close(): void {
    this.#session.free();
    this.#words.free();
  }

  #overlaid(list: Contents, options: ListOptions, adds: boolean): Dictionary {
    const words = attempt(() => this.#words.overlaid(bytesOf(list), stringify(options), adds));
    return new Dictionary(words);
  }
}

/** An English list borrows what the built-in dictionary knows, such as which words are common. */
async function own(read: () => Words): Promise<Dictionary> {
  await load("engine");
  const words = attempt(read);
  if (words.canBorrow) await load("english");
  return new Dictionary(words);
}

/** The built-in English dictionary. */
export async function english(options: TileOptions = {}): Promise<Dictionary> {
  await load("english");
  return new Dictionary(attempt(() => Words.english(stringify(options))));
}

/** An index, or a word list in any form that the program reads. */
export async function open(
  contents: Contents,
  { affixes, ...options }: OpenOptions = {},
): Promise<Dictionary> {
  const [bytes, json] = [bytesOf(contents), stringify(options)];
  await load("engine");
  if (bytes[0] !== INDEX_START && attempt(() => Words.mayBeEnglish(json))) await load("english");
  return own(() => Words.read(bytes, affixes === undefined ? undefined : bytesOf(affixes), json));
}

/** A dictionary of just these words. One that the tiles cannot write is an error. */
export function fromWords(words: Iterable<string>, options: TileOptions = {}): Promise<Dictionary> {
  const list = typeof words === "string" ? words : [...words];
  return own(() => Words.of(JSON.stringify(list), stringify(options)));
}

/** Tiles alone, which are enough to design blocks, spell messages and score words. */
export function withoutWords(options: TileOptions = {}): Promise<Dictionary> {
  return own(() => Words.none(stringify(options)));
}
