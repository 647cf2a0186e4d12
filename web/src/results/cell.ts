/** How is one result shown in the list? A cell is kept from key to key, as new ones cost more. */

import { make } from "../dom";
import type { Row } from "../engine/protocol";

function markBlanks(shown: string): (string | Node)[] {
  const runs = shown.split(/(\p{Ll}+)/u);
  return runs.map((run, place) => (place % 2 ? make("span", { class: "blank" }, run) : run));
}

export class Cell {
  readonly element: HTMLElement;
  readonly #shown = make("span", { class: "shown" });
  readonly #note = make("span", { class: "note" });
  #row: Row | undefined;

  constructor(place: number) {
    const attributes = { id: `result-${place}`, role: "option", "aria-posinset": `${place + 1}` };
    this.element = make("div", { ...attributes, translate: "no" }, this.#shown, this.#note);
  }

  show(row: Row, hasBlanks: boolean): void {
    if (row.shown !== this.#row?.shown) {
      if (hasBlanks) this.#shown.replaceChildren(...markBlanks(row.shown));
      else this.#shown.textContent = row.shown;
    }
    if (row.note !== this.#row?.note) this.#note.textContent = row.note && ` ${row.note}`;
    this.#row = row;
  }

  /** `among` is the number of results, or -1 while that is unknown. */
  mark(isChosen: boolean, among: number): void {
    const { element } = this;
    if (element.ariaSelected !== String(isChosen)) element.ariaSelected = String(isChosen);
    element.ariaSetSize = String(among);
  }
}
