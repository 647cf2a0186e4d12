/** A list of any length. Only the rows on screen exist, and they are fetched in turn. */

import type { Label } from "spellable";
import { make } from "../dom";
import type { Page, Standing } from "../engine/protocol";
import { Cell } from "./cell";

/** Enough for the first screenful, in most windows. */
export const FIRST_ROWS = 120;

/** Browsers cut taller elements short, so a longer list scrolls faster instead. */
const TALLEST_PX = 8_000_000;

/** A cell's padding, and the size of a note's characters, in characters of the word. */
const PADDING = 3;
const NOTE_SCALE = 0.8;

export interface Source {
  hasBlanks: boolean;
  /** Asks for rows, which come back through `add`. */
  fetch(start: number, count: number): void;
  choose(place: number): void;
  /** Hears of a tap on a word of the result that was already chosen. */
  tap(word: string): void;
}

function widthOf({ shown, note }: Label): number {
  return shown.length + (note ? 1 + note.length * NOTE_SCALE : 0) + PADDING;
}

/** How many lines a result wraps to, where so many characters fit on one. */
function linesOf({ shown, note }: Label, room: number): number {
  let [lines, used] = [1, -1];
  for (const { length } of `${shown} ${note ?? ""}`.trim().split(" ")) {
    if (used >= 0 && used + 1 + length > room) [lines, used] = [lines + 1, -1];
    for (used += 1 + length; used > room; used -= room) lines++;
  }
  return lines;
}

export class ResultList {
  readonly #box: HTMLElement;
  readonly #window = make("div", { class: "window" });
  readonly #extent = make("div", { class: "extent" }, this.#window);
  /** One character wide and one line high. */
  readonly #gauge = make("div", { class: "gauge" });
  #size = { width: 0, height: 0, character: 10, line: 20 };
  #scrollTop = 0;

  #source: Source | undefined;
  #standing: Standing | undefined;
  #rows = new Map<number, Label>();
  #cells = new Map<number, Cell>();
  #hasBlanks = false;
  #isFetching = false;
  #cellWidth = 1;
  #columns = 1;
  /** The lines of the longest result. Every row has room for them. */
  #lines = 1;
  #chosen: number | undefined;

  constructor(box: HTMLElement) {
    this.#box = box;
    this.#extent.append(this.#gauge);
    box.append(this.#extent);
    box.addEventListener("scroll", () => {
      this.#scrollTop = box.scrollTop;
      this.#draw();
    });
    box.addEventListener("keydown", (event) => {
      this.#move(event);
    });
    box.addEventListener("click", ({ target }) => {
      const cell = [...this.#cells].find(([, cell]) => cell.element.contains(target as Node));
      const word = (target as Element).closest(".word")?.textContent;
      if (word && cell?.[0] === this.#chosen) this.#source?.tap(word);
      else if (cell) this.#choose(cell[0]);
    });
    // Sizes are read here alone, so that drawing never waits for a layout.
    new ResizeObserver(() => {
      const { width: character, height: line } = this.#gauge.getBoundingClientRect();
      this.#size = { width: box.clientWidth, height: box.clientHeight, character, line };
      this.#fitLines(1);
      this.#draw();
    }).observe(box);
  }

  /** Starts on the results of a new search, or with no arguments on none. */
  reset(source?: Source, page?: Page, chosen?: number): void {
    [this.#source, this.#chosen, this.#standing] = [source, chosen, undefined];
    this.#hasBlanks = source?.hasBlanks ?? false;
    this.#cellWidth = this.#lines = 1;
    if (this.#scrollTop > 0) this.#box.scrollTop = this.#scrollTop = 0;
    this.#box.ariaBusy = "false";
    this.#box.classList.toggle("empty", !page);
    if (page) this.add(page);
    else this.#draw();
  }

  /** Stops asking for rows, which would now be those of a newer search. */
  freeze(): void {
    this.#source = undefined;
    this.#box.ariaBusy = "true";
  }

  add({ standing, start, rows }: Page): void {
    this.#standing = standing;
    this.#box.ariaBusy = String(standing.unfinished && standing.listed === 0);
    this.#isFetching = false;
    this.#rows = new Map(rows.map((row, offset) => [start + offset, row]));
    this.#cellWidth = Math.max(this.#cellWidth, ...rows.map(widthOf));
    this.#fitLines(this.#lines);
    this.#draw();
  }

  /** Chooses a result, and scrolls no further than shows it. */
  reveal(place: number): void {
    const top = this.#scrollTop * this.#gearing;
    const rowTop = Math.floor(place / this.#columns) * this.#row;
    this.#scrollTo(Math.min(rowTop, Math.max(top, rowTop + this.#row - this.#size.height)));
    this.#choose(place);
  }

  #fitLines(least: number): void {
    const room = Math.max(1, Math.floor(this.#size.width / this.#size.character) - PADDING);
    const needed = [...this.#rows.values()].map((row) => linesOf(row, room));
    this.#lines = Math.max(least, ...needed);
  }

  /** The height of a row: its lines, and as much as one again around them. */
  get #row(): number {
    return (this.#lines + 1) * this.#size.line;
  }

  get #listed(): number {
    return this.#standing?.listed ?? 0;
  }

  get #fullHeight(): number {
    return Math.ceil(this.#listed / this.#columns) * this.#row;
  }

  /** How many pixels of the list pass for each that is scrolled. */
  get #gearing(): number {
    const [full, { height }] = [this.#fullHeight, this.#size];
    return full > TALLEST_PX ? (full - height) / (TALLEST_PX - height) : 1;
  }

  #draw(): void {
    const [{ width, height, character }, row] = [this.#size, this.#row];
    const firstSeen = ((this.#scrollTop * this.#gearing) / row) * this.#columns;
    const columns = Math.max(1, Math.floor(width / (this.#cellWidth * character)));
    const hasReflowed = columns !== this.#columns;
    this.#columns = columns;
    this.#window.style.gridTemplateColumns = `repeat(${columns}, minmax(0, 1fr))`;
    this.#window.style.gridAutoRows = `${row}px`;
    this.#extent.style.height = `${Math.min(this.#fullHeight, TALLEST_PX)}px`;
    if (hasReflowed && firstSeen > 0) this.#scrollTo((firstSeen / columns) * row);

    const top = this.#scrollTop * this.#gearing;
    const firstLine = Math.floor(top / row);
    const [from, to] = [firstLine * columns, (Math.ceil((top + height) / row) + 1) * columns];
    this.#window.style.top = `${this.#scrollTop + firstLine * row - top}px`;
    this.#place(from, Math.min(to, this.#listed));

    // Rows are fetched before they scroll into sight.
    const screenful = to - from;
    const ends = [Math.max(0, from - screenful), Math.min(to + screenful, this.#listed) - 1];
    const lacksRows = ends.some((end) => end >= 0 && end < this.#listed && !this.#rows.has(end));
    const wantsMore = this.#standing?.unfinished && to + screenful > this.#listed;
    if ((lacksRows || wantsMore) && !this.#isFetching) {
      this.#isFetching = true;
      this.#source?.fetch(Math.max(0, from - 2 * screenful), 5 * screenful);
    }
  }

  /** Puts these places' cells in the window, as far as their rows are at hand. */
  #place(from: number, to: number): void {
    const cells = new Map<number, Cell>();
    for (let place = from; place < to; place++) {
      const row = this.#rows.get(place);
      if (!row) break;
      const cell = this.#cells.get(place) ?? new Cell(place);
      cell.show(row, this.#hasBlanks);
      cell.mark(place === this.#chosen, this.#standing?.unfinished ? -1 : this.#listed);
      cells.set(place, cell);
    }
    for (const [place, { element }] of this.#cells) if (!cells.has(place)) element.remove();
    // The cells that stay are a run, and the new ones go before and after it.
    let next = this.#window.firstElementChild;
    for (const { element } of cells.values()) {
      if (element === next) next = next.nextElementSibling;
      else this.#window.insertBefore(element, next);
    }
    this.#cells = cells;
    const active = cells.get(this.#chosen ?? -1);
    if (active) this.#box.setAttribute("aria-activedescendant", active.element.id);
    else this.#box.removeAttribute("aria-activedescendant");
  }

  #move(event: KeyboardEvent): void {
    const screenful = Math.max(1, Math.floor(this.#size.height / this.#row)) * this.#columns;
    const steps: Record<string, number> = {
      ArrowRight: 1,
      ArrowLeft: -1,
      ArrowDown: this.#columns,
      ArrowUp: -this.#columns,
      PageDown: screenful,
      PageUp: -screenful,
      End: Infinity,
      Home: -Infinity,
    };
    const step = steps[event.key];
    if (step === undefined || event.altKey || event.metaKey || this.#listed === 0) return;
    event.preventDefault();
    const from = this.#chosen ?? (Number.isFinite(step) ? -step : 0);
    this.reveal(Math.max(0, Math.min(this.#listed - 1, from + step)));
  }

  #scrollTo(top: number): void {
    this.#box.scrollTop = top / this.#gearing;
    this.#scrollTop = this.#box.scrollTop;
  }

  #choose(place: number): void {
    this.#chosen = place;
    this.#draw();
    this.#source?.choose(place);
  }
}
