/** One result in the list. A cell is kept from key to key, as new ones cost more. */

import type { Label } from "spellable";
import { make } from "../dom";

/** Each word is an element, so that a tap can be told from one on its neighbour. */
function wordsOf(shown: string, hasBlanks: boolean): (string | Node)[] {
  const marked = (word: string) =>
    word
      .split(/(\p{Ll}+)/u)
      .map((run, place) => (hasBlanks && place % 2 ? make("span", { class: "blank" }, run) : run));
  const words = shown.split(" ");
  if (words.length === 1) return marked(shown);
  return words.flatMap((word) => [" ", make("span", { class: "word" }, ...marked(word))]).slice(1);
}

export class Cell {
  readonly element: HTMLElement;
  readonly #shown = make("span", { class: "shown" });
  readonly #note = make("span", { class: "note" });
  #label: Label | undefined;

  constructor(place: number) {
    const attributes = { id: `result-${place}`, role: "option", "aria-posinset": `${place + 1}` };
    this.element = make("div", { ...attributes, translate: "no" }, this.#shown, this.#note);
  }

  show(label: Label, hasBlanks: boolean): void {
    const { shown, note } = label;
    if (shown !== this.#label?.shown) this.#shown.replaceChildren(...wordsOf(shown, hasBlanks));
    if (note !== this.#label?.note) this.#note.textContent = note && ` ${note}`;
    this.#label = label;
  }

  /** `among` is the number of results, or -1 while that is unknown. */
  mark(isChosen: boolean, among: number): void {
    const { element } = this;
    if (element.ariaSelected !== String(isChosen)) element.ariaSelected = String(isChosen);
    element.ariaSetSize = String(among);
  }
}
