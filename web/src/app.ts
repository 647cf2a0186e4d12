/** Ties the tabs, the address and the kept forms together, and starts a search after each edit. */

import type { Part } from "spellable";
import { byId, say, tell } from "./dom";
import { Engine } from "./engine/client";
import type { Problem } from "./engine/protocol";
import { DictionaryPanel } from "./forms/dictionary";
import { inPageWords } from "./forms/form";
import { JOBS, type JobSpec } from "./forms/jobs";
import { Tab } from "./forms/tab";
import { type Changes, addressOf, fragmentOf } from "./fragment";
import { latest as latestDesign, runDesign } from "./results/design";
import { offerKeeping } from "./results/keeping";
import { runSearch } from "./results/search";
import { View } from "./results/view";
import { Kept } from "./store";

/** Browsers limit how often the address may change. */
const ADDRESS_AFTER_MS = 300;

const PARTS: Record<Part, string> = {
  english: "the dictionary",
  language: "the sayings and word order",
  sounds: "the pronunciations",
};

export class App {
  readonly #first = this.#makeTab(JOBS[0]);
  readonly #tabs = [this.#first, ...JOBS.slice(1).map((spec) => this.#makeTab(spec))];
  readonly #dictionary = new DictionaryPanel(() => {
    this.#engine.open(this.#dictionary.apply());
    this.#edited();
  });
  readonly #engine: Engine = new Engine({
    opened: (outcome) => {
      this.#dictionary.opened(outcome);
    },
    fetching: (part, share) => {
      this.#view.summarise(`Fetching ${PARTS[part]}…`, `${Math.round(100 * share)}%`);
    },
  });
  readonly #view = new View(this.#engine, {
    judged: (problem) => {
      this.#showProblem(problem);
    },
    inPageWords: (message) => inPageWords(message, this.#tab.form, this.#dictionary.form),
    chose: () => {
      this.#writeAddressSoon();
    },
  });
  readonly #lastJob = new Kept<string>("job");
  readonly #find = byId("find") as HTMLInputElement;
  #tab = this.#first;
  /** The forms work before the download ends, but nothing is searched. */
  #isReady = false;
  /** The address's chosen result, until it has been looked for. */
  #sought = "";
  #addressTimer: number | undefined;

  async start(): Promise<void> {
    const downloads = this.#engine.start();
    const kept = [this.#dictionary, this.#lastJob, latestDesign, ...this.#tabs];
    // Its failure is thrown below, and must not count as unhandled meanwhile.
    downloads.catch(() => undefined);
    await Promise.all(kept.map((it) => it.recall()));
    byId("tabs").append(...this.#tabs.map((tab) => tab.link));
    this.#listen();
    this.#engine.open(this.#dictionary.apply());
    this.#readAddress();
    await downloads;
    this.#isReady = true;
    this.#search();
  }

  #makeTab(spec: JobSpec): Tab {
    const tab: Tab = new Tab(spec, {
      edited: () => {
        void this.#lastJob.keep(spec.name);
        this.#edited();
      },
      picked: () => {
        if (tab === this.#tab) return;
        this.#writeAddress();
        this.#show(tab);
        history.pushState(null, "", this.#fragment());
      },
    });
    return tab;
  }

  #listen(): void {
    addEventListener("hashchange", () => {
      this.#readAddress();
    });
    this.#find.addEventListener("input", () => {
      this.#search();
    });
    byId("forget").addEventListener("click", () => void this.#forget());
    offerKeeping(this.#view, {
      title: () => this.#tab.title,
      link: () => {
        // With its number of steps, a design is the same for whoever opens the link.
        const steps = byId("design").hidden ? undefined : latestDesign.value?.painting.design.steps;
        const extra = steps === undefined ? {} : { steps: String(steps) };
        return new URL(this.#fragment(extra), location.href).href;
      },
    });
  }

  async #forget(): Promise<void> {
    const forms = [this.#dictionary, ...this.#tabs].map((it) => it.forget());
    await Promise.all([...forms, this.#lastJob.keep(), latestDesign.keep()]);
    clearTimeout(this.#addressTimer);
    history.replaceState(null, "", location.pathname);
    this.#engine.open(this.#dictionary.apply());
    this.#show(this.#first);
    tell("This device now keeps nothing of yours.");
  }

  #show(tab: Tab): void {
    this.#tab.link.removeAttribute("aria-current");
    this.#tab = tab;
    tab.link.setAttribute("aria-current", "page");
    say(byId("question"), tab.spec.question);
    document.title = `${tab.spec.tab} · spellable`;
    byId("form").replaceChildren(tab.element);
    this.#find.value = "";
    if (this.#isReady) this.#view.clear("");
    this.#search();
  }

  #edited(): void {
    this.#sought = "";
    this.#search();
    this.#writeAddressSoon();
  }

  #search(): void {
    if (!this.#isReady) return;
    const [{ spec, form, keeping }, view] = [this.#tab, this.#view];
    const [plan, { tiles, listName }] = [spec.plan(form.request()), this.#dictionary];
    const { request } = plan;
    const shown = () => {
      if (this.#sought) void view.locate(this.#sought);
      this.#sought = "";
    };
    if (!(request.command === "design" ? (request.file ?? request.theme) : request.input)) {
      view.begin();
      void this.#engine.ask("settle");
      this.#showProblem();
      form.showPieces([]);
      view.clear("", `Fill in “${form.main?.label ?? ""}”, and results come as you type.`);
    } else if (request.command === "design") {
      void runDesign(view, { request, tiles, values: form.values() }, shown);
    } else {
      const showPieces = form.showPieces.bind(form);
      void runSearch(view, { plan, tiles, listName, keeping, showPieces }).then(shown);
    }
  }

  #showProblem(problem?: Problem): void {
    const { form } = this.#tab;
    const isInWords = problem?.field === "dict";
    const message = inPageWords(problem?.message ?? "", form, this.#dictionary.form);
    const label = form.showProblem(problem && { field: problem.field, message });
    this.#dictionary.showProblem(isInWords ? problem : undefined);
    if (!problem) return;
    if (label === form.main?.label) form.showPieces([]);
    const where = isInWords ? "Words and tiles" : label;
    this.#view.clear("No results", where ? `see the message under “${where}”` : message);
  }

  #fragment(extra: Changes = {}): string {
    const [{ spec, form }, { chosen }] = [this.#tab, this.#view];
    return fragmentOf({
      job: spec.name,
      tiles: this.#dictionary.tiles,
      chosen: chosen?.isOwn ? chosen.shown : this.#sought,
      changes: { ...form.changes(), ...extra },
    });
  }

  #writeAddressSoon(): void {
    clearTimeout(this.#addressTimer);
    this.#addressTimer = window.setTimeout(() => {
      this.#writeAddress();
    }, ADDRESS_AFTER_MS);
  }

  #writeAddress(): void {
    clearTimeout(this.#addressTimer);
    history.replaceState(null, "", this.#fragment());
  }

  /** An address that holds no search shows the form as it was kept. */
  #readAddress(): void {
    clearTimeout(this.#addressTimer);
    const { job, tiles, chosen, changes } = addressOf(location.hash);
    const name = job || this.#lastJob.value;
    const tab = this.#tabs.find(({ spec }) => spec.name === name) ?? this.#first;
    const holdsSearch = Object.keys(changes).length > 0 || tiles !== "";
    if (holdsSearch) tab.open(changes);
    else tab.restore();
    // A list's tiles stay with it, wherever the address goes.
    if (holdsSearch && !this.#dictionary.listName && tiles !== this.#dictionary.tiles) {
      this.#dictionary.tiles = tiles;
      this.#engine.open(this.#dictionary.apply());
    }
    this.#sought = chosen;
    this.#show(tab);
  }
}
