/**
 * How is the worker asked, and made to drop what is no longer wanted?
 *
 * One question is out at a time, so the rest can be withdrawn. The promise of a dropped question
 * never settles, which ends whatever was waiting for it.
 */

import type { Assets, Calls, Outcome, Reply, Setup } from "./protocol";

/** A worker that stays this long on a dropped question is replaced. */
const PATIENCE_MS = 400;

interface Question {
  call: [name: keyof Calls, ...takes: unknown[]];
  answer?: ((reply: Reply<never>) => void) | undefined;
}

export class Engine {
  readonly #assets: Assets;
  #worker: Worker | undefined;
  #waiting: Question[] = [];
  #out: Question | undefined;
  #sentAt = 0;
  #deadline: number | undefined;
  /** The latest setup. A new worker must be given it before anything else. */
  #opening: Question | undefined;
  #isOpen = false;
  /** What a new worker would cost, which for a large list is seconds. */
  #openingMs = 0;

  constructor(assets: Assets) {
    this.#assets = assets;
  }

  /** Changes the dictionary, and drops every question about the old one. */
  open(setup: Setup): Promise<Reply<Calls["open"]["gives"]>> {
    return new Promise((answer) => {
      this.#opening = { call: ["open", setup], answer };
      this.#isOpen = false;
      this.drop();
      this.#next();
    });
  }

  ask<Name extends keyof Calls>(
    name: Name,
    ...takes: Calls[Name]["takes"]
  ): Promise<Reply<Calls[Name]["gives"]>> {
    return new Promise((answer) => {
      this.#waiting.push({ call: [name, ...takes], answer });
      this.#next();
    });
  }

  /** Drops every question so far. */
  drop(): void {
    this.#waiting = [];
    if (!this.#out || this.#out === this.#opening) return;
    this.#out.answer = undefined;
    this.#deadline ??= window.setTimeout(
      () => {
        this.close();
        this.#next();
      },
      Math.max(PATIENCE_MS, this.#openingMs),
    );
  }

  /** Ends the worker. Another question would start a new one. */
  close(): void {
    if (this.#worker) this.#worker.onmessage = null;
    this.#worker?.terminate();
    this.#worker = undefined;
    this.#isOpen = false;
    this.#takeBack();
  }

  #takeBack(): void {
    clearTimeout(this.#deadline);
    this.#deadline = this.#out = undefined;
  }

  #next(): void {
    if (this.#out) return;
    this.#out = (this.#isOpen ? undefined : this.#opening) ?? this.#waiting.shift();
    if (!this.#out) return;
    this.#sentAt = performance.now();
    (this.#worker ??= this.#start()).postMessage(this.#out.call);
  }

  #start(): Worker {
    const worker = new Worker(WORKER_URL);
    worker.onmessage = ({ data }: MessageEvent<Outcome>) => {
      if ("json" in data) this.#receive(JSON.parse(data.json) as Reply<never>);
      else this.#fail(data.crash);
    };
    worker.onerror = () => {
      this.#fail("a part of the page did not load; load the page again");
    };
    worker.postMessage(this.#assets);
    return worker;
  }

  #receive(reply: Reply<never>): void {
    if (this.#out === this.#opening) {
      this.#isOpen = true;
      this.#openingMs = performance.now() - this.#sentAt;
    }
    this.#out?.answer?.(reply);
    this.#takeBack();
    this.#next();
  }

  #fail(message: string): void {
    const failed = this.#out;
    this.close();
    const problem = { field: failed?.call[0] === "open" ? "list" : null, message };
    failed?.answer?.({ problem });
    // Going on after a setup has failed would only try it again.
    if (failed !== this.#opening) this.#next();
    else for (const question of this.#waiting.splice(0)) question.answer?.({ problem });
  }
}
