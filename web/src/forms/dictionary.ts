/** Which tiles and which word list does the user want? A list is read here and sent nowhere. */

import { byId, make, say } from "../dom";
import type { Problem, Setup } from "../engine/protocol";
import { Form } from "./form";

/** The library needs several times a list's size, and WebAssembly has 4 GB at most. */
const MOST_MEGABYTES = 200;

const FORMATS = [
  "plain",
  "tokens",
  "definitions",
  "phrases",
  "counts",
  "crossword",
  "csv",
  "tsv",
  "json",
];

/** `words-with-friends` as `Words With Friends`. */
function titled(name: string): string {
  return name.replaceAll("-", " ").replace(/\b\w/g, (letter) => letter.toUpperCase());
}

export class DictionaryPanel {
  readonly form = new Form("dictionary", [
    {
      kind: "menu",
      name: "tiles",
      label: "Tile set",
      options: [["", "English, or the index’s own"]],
    },
    {
      kind: "file",
      name: "list",
      label: "Your own word list",
      hint: "Or drop it anywhere on the page. It stays on this device.",
    },
    { kind: "switch", name: "add", label: "Add it to the built-in words" },
    {
      kind: "menu",
      name: "format",
      label: "Format",
      options: [["", "As it looks"], ...FORMATS.map((name): [string, string] => [name, name])],
    },
    { kind: "line", name: "encoding", label: "Encoding", example: "utf-8", narrow: true },
  ]);
  readonly #panel = byId("dictionary");
  readonly #menu = this.form.control("tiles") as HTMLSelectElement;
  readonly #picker = this.form.control("list") as HTMLInputElement;
  readonly #changed: () => void;
  #list: { name: string; bytes: Uint8Array } | undefined;

  constructor(changed: () => void) {
    this.#changed = changed;
    byId("list-notice").before(this.form.element);
    this.form.element.addEventListener("input", ({ target }) => {
      if (target !== this.#picker) changed();
    });
    this.#picker.addEventListener("change", () => void this.#read(this.#picker.files?.[0]));
    byId("forget-list").addEventListener("click", () => {
      this.#list = undefined;
      this.#picker.value = "";
      this.#picker.focus();
      changed();
    });
    this.#takeDrops();
  }

  get tiles(): string {
    return this.#menu.value;
  }

  /** A name that is on no menu is kept too, for the library to know or to refuse. */
  set tiles(name: string) {
    this.offerTileSets([name]);
    this.#menu.value = name;
  }

  offerTileSets(names: string[]): void {
    for (const name of names) {
      const known = [...this.#menu.options].find((option) => option.value === name);
      if (name) this.#menu.append(known ?? make("option", { value: name }, titled(name)));
    }
  }

  /** What is chosen, which from now on is shown as the dictionary in use. */
  apply(): Setup {
    const { add, format, encoding } = this.form.values();
    const [list, adds] = [this.#list, add === true];
    const words = !list ? "Built-in words" : adds ? `Built-in words and ${list.name}` : list.name;
    say(byId("in-use"), this.tiles ? `${words}, ${titled(this.tiles)} tiles` : words);
    this.#panel.classList.toggle("has-list", list !== undefined);
    this.report(list ? `Reading ${list.name}…` : "");
    return {
      tiles: this.tiles,
      name: list?.name ?? "",
      add: adds,
      format: String(format),
      encoding: String(encoding),
      ...(list && { list: list.bytes }),
    };
  }

  /** Tells what came of a setup: a notice about the list, or a problem. */
  report(outcome: string | Problem): void {
    const isNotice = typeof outcome === "string";
    say(byId("list-notice"), isNotice ? outcome : "");
    this.form.showProblem(isNotice ? undefined : outcome);
    if (outcome) this.#panel.setAttribute("open", "");
  }

  async #read(file: File | undefined): Promise<void> {
    if (!file) return;
    try {
      if (file.size > MOST_MEGABYTES * 1e6) {
        throw new Error(`the page takes lists of up to ${MOST_MEGABYTES} MB; use the program`);
      }
      const bytes = new Uint8Array(await file.arrayBuffer());
      // A small file may have been chosen while a large one was being read.
      if (file !== this.#picker.files?.[0]) return;
      this.#list = { name: file.name, bytes };
      this.#changed();
    } catch (error) {
      this.#picker.value = "";
      this.report({ field: "list", message: `${file.name}: ${(error as Error).message}` });
    }
  }

  #takeDrops(): void {
    const hover = (isOver: boolean) => document.body.classList.toggle("dropping", isOver);
    addEventListener("dragover", (event) => {
      if (!event.dataTransfer?.types.includes("Files")) return;
      event.preventDefault();
      hover(true);
    });
    addEventListener("dragleave", () => hover(false));
    addEventListener("drop", (event) => {
      hover(false);
      const files = event.dataTransfer?.files;
      if (!files?.length) return;
      event.preventDefault();
      if (files.length > 1) {
        this.report({ field: "list", message: "drop one list at a time" });
        return;
      }
      this.#picker.files = files;
      void this.#read(this.#picker.files[0]);
    });
  }
}
