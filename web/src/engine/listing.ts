/** A search's results by their place, in the worker. They are found as far as the reader goes. */

import type { Results, Row } from "spellable";
import type { Choice, Details, Page } from "./protocol";

/** How long one call works. A newer search waits no longer than this. */
const SLICE_MS = 10;

/** A list whose length is known gets a place for each result at once, up to this many. */
const MOST_PLACES = 1_000_000;

/** Calls `work` for one slice of time, or until it gives false. It says whether time ran out. */
export function inSlice(work: () => boolean): boolean {
  const end = performance.now() + SLICE_MS;
  while (work()) if (performance.now() > end) return true;
  return false;
}

export function choiceOf(row: Row<unknown>): Choice {
  return { label: row.label, record: row.record as Details, drawing: row.drawing };
}

function folded(text: string): string {
  return text.toUpperCase().replace(/['’]/g, "");
}

export class Listing {
  readonly #results: Results<unknown>;
  readonly #wanted: string;
  readonly #rows: Row<unknown>[] = [];
  #isFinished = false;
  #located = 0;

  constructor(results: Results<unknown>, wanted = "") {
    this.#results = results;
    this.#wanted = folded(wanted);
  }

  page(start: number, count: number): Page {
    const { total } = this.#results;
    const isBounded = total !== undefined && total <= MOST_PLACES;
    // Only the end of a filtered list tells its length.
    const end = this.#wanted && isBounded ? Infinity : start + count;
    inSlice(() => this.#rows.length < end && this.#grow());
    const hasAllPlaces = isBounded && !this.#wanted;
    const standing = {
      listed: hasAllPlaces ? Number(total) : this.#rows.length,
      unfinished: !hasAllPlaces && !this.#isFinished,
      total: this.#results.total,
      notices: this.#results.notices,
    };
    return {
      standing,
      start,
      rows: this.#rows.slice(start, start + count).map((row) => row.label),
    };
  }

  choose(place: number): Choice | undefined {
    // The End key can reach a place before its result does.
    while (this.#rows.length <= place && place < (this.#results.total ?? 0) && this.#grow());
    const row = this.#rows[place];
    return row && choiceOf(row);
  }

  locate(shown: string): number | undefined | "working" {
    const isAtIt = () => this.#rows[this.#located]?.label.shown === shown;
    const isWorking = inSlice(() => {
      if (this.#located === this.#rows.length) return this.#grow();
      return !isAtIt() && ++this.#located > 0;
    });
    if (isAtIt()) return this.#located;
    return isWorking ? "working" : undefined;
  }

  close(): void {
    this.#results.close();
    for (const row of this.#rows) row.close();
  }

  /** Takes one step, and says whether there can be another. */
  #grow(): boolean {
    const row = this.#results.step();
    this.#isFinished = row === "finished";
    if (typeof row === "string") return !this.#isFinished;
    if (this.#isWanted(row)) this.#rows.push(row);
    else row.close();
    return true;
  }

  #isWanted(row: Row<unknown>): boolean {
    if (!this.#wanted) return true;
    const { shown, note } = row.label;
    return folded(`${shown} ${note ?? ""}`).includes(this.#wanted);
  }
}
