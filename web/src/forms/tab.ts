/** One job's tab: its link, its form and its examples. What the user types in it is kept. */

import { byId, make } from "../dom";
import { type Changes, fragmentOf } from "../fragment";
import type { Keeping } from "../results/stage";
import { Kept } from "../store";
import { Form } from "./form";
import type { JobSpec } from "./jobs";

/** An accent that waits for its letter. Phones compose whole words too, and those are searched. */
function isDeadKey(event: Event): boolean {
  const isComposing = event instanceof InputEvent && event.isComposing;
  return isComposing && /[^\p{LC}\p{Lo}\p{N}]$/u.test(event.data ?? "");
}

/** Keeps and frees words through the form's field for them. */
function keepingIn(form: Form): Keeping {
  const kept = () => (form.request().include ?? []) as string[];
  const bare = (word: string) => word.toUpperCase().replace(/['’]/g, "");
  const others = (word: string) => kept().filter((it) => bare(it) !== bare(word));
  return {
    has: (word) => others(word).length < kept().length,
    toggle(word) {
      const words = this.has(word) ? others(word) : [...kept(), word.toLowerCase()];
      form.edit({ include: words.join(" ") });
    },
  };
}

export class Tab {
  readonly spec: JobSpec;
  readonly form: Form;
  readonly link: HTMLElement;
  readonly element: HTMLElement;
  readonly keeping: Keeping | undefined;
  readonly #kept: Kept<Changes>;
  readonly #opening: Changes;

  constructor(spec: JobSpec, listeners: { edited(): void; picked(): void }) {
    this.spec = spec;
    this.form = new Form(spec.name, spec.fields, spec.more);
    this.keeping = spec.name === "anagram" ? keepingIn(this.form) : undefined;
    this.#kept = new Kept(`form ${spec.name}`);
    this.#opening = spec.examples[0]?.[1] ?? {};
    this.element = make("div", {}, this.form.element, this.#examples());

    this.link = make("a", { href: `#${spec.name}` }, spec.tab);
    this.link.addEventListener("click", (event) => {
      if (event.ctrlKey || event.metaKey || event.shiftKey) return;
      event.preventDefault();
      listeners.picked();
    });
    const edited = (event: Event) => {
      if (isDeadKey(event)) return;
      void this.#kept.keep(this.form.values());
      listeners.edited();
    };
    this.form.element.addEventListener("input", edited);
    this.form.element.addEventListener("compositionend", edited);
    // On a phone the options open over the foot of the window. The results go above them.
    const more = this.form.element.querySelector("details");
    more?.addEventListener("toggle", () => {
      const isOwnAct = more.firstElementChild === document.activeElement;
      if (isOwnAct && getComputedStyle(more).position === "fixed") byId("results").scrollIntoView();
    });
  }

  /** Such as `Anagram: Margaret Thatcher`. */
  get title(): string {
    const { input, file, theme } = this.form.request();
    return `${this.spec.tab}: ${[input, file, theme].flat().filter(Boolean).join(", ")}`;
  }

  async recall(): Promise<void> {
    await this.#kept.recall();
    this.restore();
  }

  /** Shows what the user last typed. */
  restore(): void {
    this.form.fill(this.#kept.value ?? this.#opening);
  }

  async forget(): Promise<void> {
    this.form.fill(this.#opening);
    await this.#kept.keep();
  }

  /** Shows a link's search. An input that it does not give is the opening example's. */
  open(changes: Changes): void {
    const inputs = this.spec.fields.filter(({ main }) => main);
    const examples = inputs.map(({ name }): [string, string] => [name, this.#opening[name] ?? ""]);
    this.form.fill({ ...Object.fromEntries(examples), ...changes });
  }

  /** Examples are links, so that Back returns to what was typed. */
  #examples(): HTMLElement | false {
    const { examples, name: job } = this.spec;
    const links = examples.flatMap(([label, changes], place) => [
      place > 0 && " or ",
      make("a", { href: fragmentOf({ job, tiles: "", chosen: "", changes }) }, label),
    ]);
    return examples.length > 1 && make("p", { class: "hint examples" }, "Try ", ...links, ".");
  }
}
