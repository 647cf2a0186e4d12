/** How do the list, the picture and the summary keep up with one search? */

import { byId, say } from "../dom";
import type { Engine } from "../engine/client";
import type { Problem, Reply, Started, Status } from "../engine/protocol";
import { ResultList } from "./list";
import { showChoice } from "./stage";

/** A search that is quicker than this needs no word that it is running. */
const SLOW_MS = 300;

export class View {
  readonly engine: Engine;
  readonly #list = new ResultList(byId("list"));
  /** Hears of each problem, and of each search that has none. */
  readonly #judged: (problem?: Problem) => void;
  #search = new AbortController();
  #slow: number | undefined;

  constructor(engine: Engine, judged: (problem?: Problem) => void) {
    this.engine = engine;
    this.#judged = judged;
  }

  /** Drops the last search, whose results stay in sight until the next has some. */
  begin(): AbortSignal {
    this.#search.abort();
    this.#search = new AbortController();
    this.engine.drop();
    this.#list.freeze();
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
    this.#judged(reply.problem);
    return new Promise(() => undefined);
  }

  /** `progressed` hears how the search stands, now and whenever more rows come. */
  show(started: Started, hasBlanks: boolean, progressed?: (status: Status) => void): void {
    const { page, first, preface } = started;
    let isBare = !(preface ?? first);
    const fetch = (start: number, count: number) =>
      void this.valueOf(this.engine.ask("page", start, count)).then((more) => {
        this.#list.add(more);
        progressed?.(more.status);
        // The first phrase may be a while in coming.
        if (isBare && more.status.listed > 0) choose(0);
        isBare &&= more.status.listed === 0;
      });
    const choose = (place: number) =>
      void this.valueOf(this.engine.ask("choose", place)).then(showChoice);
    this.#list.reset({ hasBlanks, fetch, choose }, page, preface ? undefined : 0);
    this.#judged();
    showChoice(preface ?? first);
    progressed?.(page.status);
  }

  /** Shows no results, and why. */
  clear(summary: string, aside = ""): void {
    this.#list.reset();
    showChoice();
    byId("design").hidden = true;
    this.summarise(summary, aside);
  }

  summarise(summary: string, aside = ""): void {
    clearTimeout(this.#slow);
    say(byId("total"), summary);
    say(byId("aside"), aside);
  }
}
