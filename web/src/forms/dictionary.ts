/** The panel of the tile set and the user's word list. A list is kept here and sent nowhere. */

import { formats, tileSets } from "spellable/choices";
import { byId, make, say, titled } from "../dom";
import type { Problem, Reply, Setup } from "../engine/protocol";
import type { Changes } from "../fragment";
import { Kept } from "../store";
import type { Alternative, Field } from "./fields";
import { Form, inPageWords } from "./form";

/** The library needs several times a list's size, and WebAssembly has 4 GB at most. */
const MOST_MEGABYTES = 200;

interface List {
  name: string;
  contents: Blob;
  affixes: Blob | undefined;
}

const FIELDS: Field[] = [
  {
    kind: "menu",
    name: "tiles",
    label: "Tile set",
    wide: true,
    alternatives: [
      ["", "English, or the index’s own"],
      ...tileSets.map((name): Alternative => [name, titled(name)]),
      ["auto", "The letters of my list"],
    ],
  },
  {
    kind: "file",
    name: "dict",
    label: "Your own word list",
    hint: "Or drop it anywhere on the page. It stays on this device. Choose a Hunspell .dic together with its .aff.",
  },
  { kind: "switch", name: "add", label: "Add it to the built-in words" },
  {
    kind: "menu",
    name: "format",
    label: "Format",
    alternatives: [["", "As it looks"], ...formats.map((it): Alternative => [it, titled(it)])],
  },
  { kind: "line", name: "encoding", label: "Encoding", example: "utf-8", narrow: true },
  { kind: "line", name: "column", label: "Column of words", example: "2 or word", narrow: true },
  { kind: "line", name: "skip", label: "Lines to skip", example: "0", narrow: true },
];

/** The file itself may change or go. */
async function copyOf(file: File): Promise<Blob> {
  return new Blob([await file.arrayBuffer()]);
}

export class DictionaryPanel {
  readonly form = new Form("dictionary", FIELDS);
  readonly #panel = byId("dictionary");
  readonly #menu = this.form.control("tiles") as HTMLSelectElement;
  readonly #picker = this.form.control("dict") as HTMLInputElement;
  readonly #kept = new Kept<{ list: List | undefined; values: Changes }>("dictionary");
  readonly #changed: () => void;
  #list: List | undefined;
  /** The file that was chosen last, which may still be being read. */
  #chosen: File | undefined;
  /** What came of the setup: a notice about the list, or why there are no words. */
  #outcome: string | Problem = "";

  constructor(changed: () => void) {
    this.#changed = changed;
    byId("list-notice").before(this.form.element);
    this.form.element.addEventListener("input", ({ target }) => {
      if (target !== this.#picker) this.#edited();
    });
    this.#picker.addEventListener("change", () => void this.#read([...(this.#picker.files ?? [])]));
    byId("forget-list").addEventListener("click", () => {
      this.#take(undefined, "");
      this.#picker.focus();
    });
    this.#takeDrops();
  }

  get listName(): string | undefined {
    return this.#list?.name;
  }

  get tiles(): string {
    return this.#menu.value;
  }

  /** A name that is on no menu is kept too, for the library to know or to refuse. */
  set tiles(name: string) {
    const isOffered = [...this.#menu.options].some((option) => option.value === name);
    if (!isOffered) this.#menu.append(make("option", { value: name }, titled(name)));
    this.#menu.value = name;
  }

  async recall(): Promise<void> {
    await this.#kept.recall();
    this.#list = this.#kept.value?.list;
    this.form.fill(this.#kept.value?.values ?? {});
  }

  async forget(): Promise<void> {
    this.#list = undefined;
    this.form.fill({});
    await this.#kept.keep();
  }

  /** What is chosen, which from now on is shown as the dictionary in use. */
  apply(): Setup {
    const { add = false, ...options } = this.form.request() as Changes & { add?: true };
    const list = this.#list;
    const words = !list ? "Built-in words" : add ? `Built-in words and ${list.name}` : list.name;
    const tiles = this.tiles && this.tiles !== "auto" ? `, ${titled(this.tiles)} tiles` : "";
    say(byId("in-use"), words + tiles);
    this.#panel.classList.toggle("has-list", list !== undefined);
    this.#outcome = list ? `Reading ${list.name}…` : "";
    this.#report(this.#outcome);
    const { name, contents, affixes } = list ?? {};
    return { options: { ...options, ...(name && { name }) }, list: contents, affixes, add };
  }

  opened(outcome: Reply<string | undefined>): void {
    this.#outcome = "problem" in outcome ? outcome.problem : (outcome.value ?? "");
    this.showProblem();
  }

  /** Tiles that lack a list are no fault until a search has a problem with the words. */
  showProblem(ofSearch?: Problem): void {
    const outcome = this.#outcome;
    if (typeof outcome === "string") this.#report(ofSearch ?? outcome);
    else this.#report((ofSearch ?? this.#list) ? outcome : "");
  }

  /** Tells a notice about the list, or a problem. */
  #report(outcome: string | Problem): void {
    const isNotice = typeof outcome === "string";
    const message = inPageWords(isNotice ? outcome : outcome.message, this.form);
    say(byId("list-notice"), isNotice ? message : "");
    this.form.showProblem(isNotice ? undefined : { field: outcome.field ?? "dict", message });
  }

  #edited(): void {
    void this.#kept.keep({ list: this.#list, values: this.form.values() }).then((isKept) => {
      byId("not-kept").hidden = isKept;
    });
    this.#changed();
  }

  /** How to read a file belongs to that file alone. */
  #take(list: List | undefined, tiles = this.tiles): void {
    this.#list = list;
    this.form.fill({ tiles, ...(list && { add: this.form.values().add ?? "0" }) });
    this.#edited();
  }

  async #read(files: File[]): Promise<void> {
    const aff = files.length > 1 ? files.find(({ name }) => /\.aff$/i.test(name)) : undefined;
    const [file, another] = files.filter((it) => it !== aff);
    if (!file) return;
    this.#chosen = file;
    this.#panel.setAttribute("open", "");
    try {
      if (another) throw new Error("choose one list at a time");
      if (file.size > MOST_MEGABYTES * 1e6) {
        throw new Error(`the page takes lists of up to ${MOST_MEGABYTES} MB; use the program`);
      }
      const [contents, affixes] = [await copyOf(file), aff && (await copyOf(aff))];
      // A small file may have been chosen while a large one was being read.
      if (file === this.#chosen) this.#take({ name: file.name, contents, affixes });
    } catch (error) {
      this.#report({ field: "dict", message: `${file.name}: ${(error as Error).message}` });
    }
    // Choosing the same file again is then a change, and it is read again.
    this.#picker.value = "";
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
      const files = [...(event.dataTransfer?.files ?? [])];
      if (files.length > 0) event.preventDefault();
      void this.#read(files);
    });
  }
}
