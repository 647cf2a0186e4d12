/** Which job is on show, and when is its search run again? */

import { byId, make, say } from "./dom";
import { Engine } from "./engine/client";
import type { Assets, Problem, Setup } from "./engine/protocol";
import { DictionaryPanel } from "./forms/dictionary";
import { Form } from "./forms/form";
import { JOBS, type JobSpec } from "./forms/jobs";
import { addressOf, fragmentOf } from "./fragment";
import { runDesign } from "./results/design";
import { runSearch } from "./results/search";
import { View } from "./results/view";

/** Browsers limit how often the address may change. */
const ADDRESS_AFTER_MS = 300;

interface Tab {
  spec: JobSpec;
  form: Form;
  link: HTMLElement;
}

/** An accent that waits for its letter. Phones compose whole words too, and those are searched. */
function isDeadKey(event: Event): boolean {
  const isComposing = event instanceof InputEvent && event.isComposing;
  return isComposing && /[^\p{LC}\p{Lo}\p{N}]$/u.test(event.data ?? "");
}

export class App {
  readonly #first = this.#makeTab(JOBS[0]);
  readonly #tabs = [this.#first, ...JOBS.slice(1).map((spec) => this.#makeTab(spec))];
  readonly #dictionary = new DictionaryPanel(() => {
    this.#open();
    this.#edited();
  });
  #tab = this.#first;
  /** Absent until the download ends. The forms work before that. */
  #running: { assets: Assets; view: View; setup: Setup } | undefined;
  #addressTimer: number | undefined;

  constructor() {
    byId("tabs").append(...this.#tabs.map((tab) => tab.link));
    addEventListener("hashchange", () => {
      this.#readAddress();
    });
    this.#readAddress();
  }

  async start(assets: Assets): Promise<void> {
    const engine = new Engine(assets);
    const tileSets = await engine.ask("tileSets");
    if ("problem" in tileSets) throw new Error(tileSets.problem.message);
    this.#dictionary.offerTileSets(tileSets.value);
    const view = new View(engine, (problem) => {
      this.#showProblem(problem);
    });
    this.#running = { assets, view, setup: this.#dictionary.apply() };
    this.#open();
    this.#search();
  }

  #makeTab(spec: JobSpec): Tab {
    const form = new Form(spec.name, spec.fields, spec.more);
    const tab = { spec, form, link: make("a", { href: `#${spec.name}` }, spec.tab) };
    tab.link.addEventListener("click", (event) => {
      if (event.ctrlKey || event.metaKey || event.shiftKey) return;
      event.preventDefault();
      if (tab === this.#tab) return;
      this.#writeAddress();
      this.#show(tab);
      history.pushState(null, "", this.#fragment());
    });
    const edited = (event: Event) => {
      if (!isDeadKey(event)) this.#edited();
    };
    form.element.addEventListener("input", edited);
    form.element.addEventListener("compositionend", edited);
    return tab;
  }

  #show(tab: Tab): void {
    this.#tab.link.removeAttribute("aria-current");
    this.#tab = tab;
    tab.link.setAttribute("aria-current", "page");
    say(byId("question"), tab.spec.question);
    document.title = `${tab.spec.tab} · spellable`;
    byId("form").replaceChildren(tab.form.element);
    this.#running?.view.clear("");
    this.#search();
  }

  #edited(): void {
    this.#search();
    clearTimeout(this.#addressTimer);
    this.#addressTimer = window.setTimeout(() => {
      this.#writeAddress();
    }, ADDRESS_AFTER_MS);
  }

  #open(): void {
    if (!this.#running) return;
    this.#running.setup = this.#dictionary.apply();
    void this.#running.view.engine.open(this.#running.setup).then((reply) => {
      this.#dictionary.report("value" in reply ? (reply.value ?? "") : reply.problem);
    });
  }

  #search(): void {
    if (!this.#running) return;
    const [{ spec, form }, { view, setup }] = [this.#tab, this.#running];
    const job = { ...form.values(), job: spec.name };
    const main = spec.fields[0];
    if (!form.control(main.name).value.trim()) {
      view.begin();
      form.showProblem();
      view.clear("", `Fill in “${main.label}”, and results come as you type.`);
    } else if (spec.name === "design") {
      void runDesign(view, job, setup.tiles);
    } else {
      void runSearch(view, spec, job, this.#running);
    }
  }

  #showProblem(problem?: Problem): void {
    const label = this.#tab.form.showProblem(problem);
    if (!problem) return;
    const where = label ? `“${label}”` : "“Words and tiles”";
    this.#running?.view.clear("No results", `see the message under ${where}`);
  }

  #fragment(): string {
    const { spec, form } = this.#tab;
    return fragmentOf({ job: spec.name, tiles: this.#dictionary.tiles, changes: form.changes() });
  }

  #writeAddress(): void {
    clearTimeout(this.#addressTimer);
    history.replaceState(null, "", this.#fragment());
  }

  #readAddress(): void {
    clearTimeout(this.#addressTimer);
    const { job, tiles, changes } = addressOf(location.hash);
    const tab = this.#tabs.find(({ spec }) => spec.name === job) ?? this.#first;
    tab.form.fill(changes);
    if (tiles !== this.#dictionary.tiles) {
      this.#dictionary.tiles = tiles;
      this.#open();
    }
    this.#show(tab);
  }
}
