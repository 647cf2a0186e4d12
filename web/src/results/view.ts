/** Keeps the list, the picture and the summary in step with one search. */

import type { Label, Notice } from "spellable";
import { byId, make, say } from "../dom";
import type { Engine } from "../engine/client";
import type { Asked, Choice, Problem, Reply, Standing } from "../engine/protocol";
import { FIRST_ROWS, ResultList } from "./list";
import { showChoice } from "./stage";

/** A search that is quicker than this needs no word that it is running. */
const SLOW_MS = 300;

/** How long a link's chosen result is looked for. */
const LOCATE_FOR_MS = 10_000;

/** What the view needs of the tab on show. */
export interface Host {
  /** Hears of each problem, and of each search that has none. */
  judged(problem?: Problem): void;
  inPageWords(message: string): string;
  /** Hears that the user has chosen a result. */
  chose(): void;
}

export interface Showing {
  hasBlanks?: boolean | undefined;
  /** Laid out in place of the first result. */
  preface?: (() => void) | undefined;
  stage(choice: Choice | undefined): void;
  tap?: ((word: string) => void) | undefined;
  relabel?: (label: Label) => Label;
  /** Hears how the list stands, now and whenever more rows come. */
  progressed?: (standing: Standing) => void;
}

export class View {
  readonly engine: Engine;
  readonly #list = new ResultList(byId("list"));
  readonly #host: Host;
  #search = new AbortController();
  #slow: number | undefined;
  #showing: Showing | undefined;
  /** The result on the stage, and whether the user put it there. */
  chosen: { shown: string; isOwn: boolean } | undefined;
  /** The first rows, for a print that cannot wait for more. */
  firstRows: Label[] = [];

  constructor(engine: Engine, host: Host) {
    this.engine = engine;
    this.#host = host;
  }

  /** Drops the last search, whose results stay in sight until the next has some. */
  begin(): AbortSignal {
    this.#search.abort();
    this.#search = new AbortController();
    this.engine.drop();
    this.#list.freeze();
    this.chosen = undefined;
    clearTimeout(this.#slow);
    this.#slow = window.setTimeout(() => {
      this.summarise("Searching…");
    }, SLOW_MS);
    return this.#search.signal;
  }

  /** The value of a reply. After a problem, as after a dropped question, it never comes. */
  async valueOf<T>(asked: Promise<Reply<T>>): Promise<T> {
    const reply = await asked;
    if ("value" in reply) return reply.value;
    clearTimeout(this.#slow);
    this.#host.judged(reply.problem);
    return new Promise(() => undefined);
  }

  /** Lists a request's results, as far as they have the text in the Find box. It gives the pieces. */
  async list(request: Asked, showing: Showing): Promise<string[][]> {
    const wanted = (byId("find") as HTMLInputElement).value.trim();
    const started = await this.valueOf(this.engine.ask("search", request, wanted, FIRST_ROWS));
    const { first, page, pieces } = started;
    this.#showing = showing;
    let isBare = !first && !showing.preface;

    const stage = (choice: Choice | undefined, isOwn: boolean) => {
      this.chosen = choice && { shown: choice.label.shown, isOwn };
      showing.stage(choice);
      if (isOwn) this.#host.chose();
    };
    const choose = async (place: number, isOwn = true) => {
      stage(await this.valueOf(this.engine.ask("choose", place)), isOwn);
    };
    const fetch = async (start: number, count: number) => {
      const more = await this.page(start, count);
      if (showing !== this.#showing) return;
      this.#list.add(more);
      showing.progressed?.(more.standing);
      // The first phrase may be a while in coming.
      if (isBare && more.standing.listed > 0) void choose(0, false);
      isBare &&= more.standing.listed === 0;
    };
    const source = {
      hasBlanks: showing.hasBlanks ?? false,
      fetch: (start: number, count: number) => void fetch(start, count),
      choose: (place: number) => void choose(place),
      tap: (word: string) => showing.tap?.(word),
    };
    this.firstRows = this.#relabelled(page.rows);
    this.#list.reset(source, { ...page, rows: this.firstRows }, showing.preface ? undefined : 0);
    byId("results").classList.remove("empty");
    this.#host.judged();
    if (showing.preface) showing.preface();
    else stage(first, false);
    showing.progressed?.(page.standing);
    return pieces;
  }

  async page(start: number, count: number) {
    const page = await this.valueOf(this.engine.ask("page", start, count));
    const rows = this.#relabelled(page.rows);
    if (start === 0 && rows.length > this.firstRows.length) this.firstRows = rows;
    return { ...page, rows };
  }

  /** Chooses the result that shows this text, if there is one. */
  async locate(shown: string): Promise<void> {
    const end = performance.now() + LOCATE_FOR_MS;
    let place: number | undefined | "working" = "working";
    while (place === "working" && performance.now() < end && !this.chosen?.isOwn) {
      place = await this.valueOf(this.engine.ask("locate", shown));
    }
    if (typeof place !== "number") return;
    this.#list.add(await this.page(place, 1));
    this.#list.reveal(place);
  }

  /** Shows no results, and why. */
  clear(summary: string, aside = ""): void {
    this.#showing = this.chosen = undefined;
    this.firstRows = [];
    this.#list.reset();
    showChoice();
    byId("results").classList.add("empty");
    byId("design").hidden = true;
    this.summarise(summary, aside);
    this.notify([]);
  }

  summarise(summary: string, aside = ""): void {
    clearTimeout(this.#slow);
    say(byId("total"), summary);
    say(byId("aside"), aside);
  }

  notify(notices: Notice[]): void {
    const texts = notices.map(({ message }) => this.#host.inPageWords(message));
    const place = byId("notices");
    if (place.textContent === texts.join("")) return;
    place.replaceChildren(...texts.map((text) => make("p", { class: "hint" }, text)));
  }

  #relabelled(rows: Label[]): Label[] {
    const relabel = this.#showing?.relabel;
    return relabel ? rows.map(relabel) : rows;
  }
}
