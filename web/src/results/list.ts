/** How is a list of any length shown? Only the rows on screen exist, and they are fetched in turn. */

import { make } from "../dom";
import { Cell } from "./cell";
import type { Page, Row, Status } from "../engine/protocol";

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
}

function widthOf({ shown, note }: Row, widest: number): number {
  return Math.max(shown.length, widest) + (note ? 1 + note.length * NOTE_SCALE : 0) + PADDING;
}

export class ResultList {
  readonly #box: HTMLElement;
  readonly #window = make("div", { class: "window" });
  readonly #extent = make("div", { class: "extent" }, this.#window);
  /** One character wide and one row high. */
  readonly #gauge = make("div", { class: "gauge" });
  #size = { width: 0, height: 0, character: 10, row: 40 };
  #scrollTop = 0;

  #source: Source | undefined;
  #status: Status | undefined;
  #rows = new Map<number, Row>();
  #cells = new Map<number, Cell>();
  #hasBlanks = false;
  #isFetching = false;
  #cellWidth = 1;
  #columns = 1;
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
      if (cell) this.#choose(cell[0]);
    });
    // Sizes are read here alone, so that drawing never waits for a layout.
    new ResizeObserver(() => {
      const { width: character, height: row } = this.#gauge.getBoundingClientRect();
      this.#size = { width: box.clientWidth, height: box.clientHeight, character, row };
      this.#draw();
    }).observe(box);
  }

  /** Starts on the results of a new search, or with no arguments on none. */
  reset(source?: Source, page?: Page, chosen?: number): void {
    [this.#source, this.#chosen, this.#status] = [source, chosen, undefined];
    this.#hasBlanks = source?.hasBlanks ?? false;
    this.#cellWidth = 1;
    if (this.#scrollTop > 0) this.#box.scrollTop = this.#scrollTop = 0;
    this.#box.setAttribute("aria-busy", "false");
    this.#box.classList.toggle("empty", !page);
    if (page) this.add(page);
    else this.#draw();
  }

  /** Stops asking for rows, which would now be those of a newer search. */
  freeze(): void {
    this.#source = undefined;
    this.#box.setAttribute("aria-busy", "true");
  }

  add({ status, start, rows }: Page): void {
    this.#status = status;
    this.#isFetching = false;
    this.#rows = new Map(rows.map((row, offset) => [start + offset, row]));
    this.#cellWidth = Math.max(this.#cellWidth, ...rows.map((row) => widthOf(row, status.widest)));
    this.#draw();
  }

  get #listed(): number {
    return this.#status?.listed ?? 0;
  }

  get #fullHeight(): number {
    return Math.ceil(this.#listed / this.#columns) * this.#size.row;
  }

  /** How many pixels of the list pass for each that is scrolled. */
  get #gearing(): number {
    const [full, { height }] = [this.#fullHeight, this.#size];
    return full > TALLEST_PX ? (full - height) / (TALLEST_PX - height) : 1;
  }

  #draw(): void {
    const { width, height, character, row } = this.#size;
    const firstSeen = ((this.#scrollTop * this.#gearing) / row) * this.#columns;
    const columns = Math.max(1, Math.floor(width / (this.#cellWidth * character)));
    const hasReflowed = columns !== this.#columns;
    this.#columns = columns;
    this.#window.style.gridTemplateColumns = `repeat(${columns}, minmax(0, 1fr))`;
    this.#window.classList.toggle("one-column", columns === 1);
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
    const wantsMore = this.#status?.unfinished && to + screenful > this.#listed;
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
      cell.mark(place === this.#chosen, this.#status?.unfinished ? -1 : this.#listed);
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
    const screenful = Math.max(1, Math.floor(this.#size.height / this.#size.row)) * this.#columns;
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
    const place = Math.max(0, Math.min(this.#listed - 1, from + step));

    const { row, height } = this.#size;
    const [top, lineTop] = [
      this.#scrollTop * this.#gearing,
      Math.floor(place / this.#columns) * row,
    ];
    this.#scrollTo(Math.min(lineTop, Math.max(top, lineTop + row - height)));
    this.#choose(place);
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
