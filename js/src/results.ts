/**
 * The results of one request, over the engine's cursor.
 *
 * The cursor's memory is WebAssembly's, which a collector frees only between tasks. So it is freed
 * as soon as the results end or a loop leaves them, after noting what the getters need.
 */

import { attempt } from "./error.js";
import type * as engine from "./generated/engine.js";
import { parse } from "./json.js";
import type { Count } from "./records.js";

/** How long `for await` works before it lets other tasks run. */
const SLICE_MS = 8;

/** Something that a person should know about an answer. */
export interface Notice {
  /** The option that would change it. */
  field: string | null;
  message: string;
}

/** How a long job stands. `done` is from 0 to 1, where that is known. */
export interface Status {
  message: string;
  done: number | null;
}

/** A result in a few characters. The note is a score, a chance or the word that is meant. */
export interface Label {
  shown: string;
  note: string | null;
}

/** The pieces of a result as they stand: for each word, an SVG picture of each piece. */
export interface Drawing {
  caption: string;
  words: string[][];
}

type Summary = [total: Count | null, notices: Notice[], pieces: string[][], status: Status];

function recordsIn<T>(lines: string): T[] {
  return parse(`[${lines.replaceAll("\n", ",")}]`) as T[];
}

/** One result, for showing to a person. Nothing about it is worked out until it is asked for. */
// eslint-disable-next-line @typescript-eslint/no-unnecessary-type-parameters -- its results give it
export class Row<T> {
  readonly #row: engine.Row;

  /** @internal */
  constructor(row: engine.Row) {
    this.#row = row;
  }

  get record(): T {
    return parse(attempt(() => this.#row.json())) as T;
  }

  get label(): Label {
    return JSON.parse(attempt(() => this.#row.label())) as Label;
  }

  get drawing(): Drawing | null {
    return JSON.parse(attempt(() => this.#row.drawing())) as Drawing | null;
  }

  /** For a design, an HTML document to print. */
  get sheet(): string | undefined {
    return this.#row.sheet();
  }

  /** Frees it now, and not when it is collected. */
  close(): void {
    this.#row.free();
  }
}

/** Results that are found as they are read. Like a generator's, they can be read once. */
export class Results<T> implements Iterable<T>, AsyncIterable<T> {
  /** Once it is freed, its last summary. */
  #cursor: engine.Cursor | string;

  /** @internal */
  constructor(cursor: engine.Cursor) {
    this.#cursor = cursor;
  }

  *[Symbol.iterator](): Generator<T, void> {
    for (const slice of this.#slices("json")) yield* recordsIn<T>(slice);
  }

  /** Lets other tasks run every few milliseconds, however long the next result takes. */
  async *[Symbol.asyncIterator](): AsyncGenerator<T, void> {
    let rested = performance.now();
    for (const slice of this.#slices("json")) {
      yield* recordsIn<T>(slice);
      if (performance.now() - rested < SLICE_MS) continue;
      await new Promise((resume) => setTimeout(resume));
      rested = performance.now();
    }
  }

  /** What each result shows, and no more. This is several times as fast as reading records. */
  shown(): string[] {
    const text = [...this.#slices("shown")].filter(Boolean).join("\n");
    return text ? text.split("\n") : [];
  }

  /** Gives the next result, or works towards it for a few milliseconds. */
  step(): Row<T> | "working" | "finished" {
    const cursor = this.#cursor;
    if (typeof cursor === "string") return "finished";
    const row = attempt(() => cursor.step());
    if (row) return new Row(row);
    if (cursor.hasMore) return "working";
    this.close();
    return "finished";
  }

  /** The best so far, while a design is being improved. */
  preview(): Row<T> | undefined {
    const cursor = this.#cursor;
    const row = typeof cursor === "string" ? undefined : attempt(() => cursor.preview());
    return row && new Row(row);
  }

  /** The number of results in all, if that is known yet. */
  get total(): Count | undefined {
    return this.#summary[0] ?? undefined;
  }

  /** What was left out, and the like. More may come by the end. */
  get notices(): Notice[] {
    return this.#summary[1];
  }

  /** The pieces as they were read: the faces of each block, or what each tile can be. */
  get pieces(): string[][] {
    return this.#summary[2];
  }

  get status(): Status {
    return this.#summary[3];
  }

  /** Gives up the results that are left. Reading to the end, or leaving a loop, does this too. */
  close(): void {
    const cursor = this.#cursor;
    if (typeof cursor === "string") return;
    this.#cursor = cursor.summary();
    cursor.free();
  }

  get #summary(): Summary {
    const cursor = this.#cursor;
    return parse(typeof cursor === "string" ? cursor : cursor.summary()) as Summary;
  }

  /** The results of each few milliseconds, one on each line. */
  *#slices(form: "json" | "shown"): Generator<string, void> {
    try {
      for (let cursor = this.#cursor; typeof cursor !== "string"; cursor = this.#cursor) {
        const open = cursor;
        const slice = attempt(() => open[form]());
        if (!open.hasMore) this.close();
        yield slice;
      }
    } finally {
      this.close();
    }
  }
}
