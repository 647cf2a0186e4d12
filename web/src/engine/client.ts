/**
 * Asks the worker, fetches the files that it turns out to need, and drops what is no longer wanted.
 *
 * One question is out at a time, so the rest can be withdrawn. The promise of a dropped question
 * never settles, which ends whatever was waiting for it.
 */

import type { FileName, Part } from "spellable";
import { download } from "./download";
import type { Answer, Call, Calls, Question, Reply, Setup } from "./protocol";

/** A worker that stays this long on a dropped question is replaced. */
const STUCK_AFTER_MS = 500;

/** In the order in which they must be loaded. */
const FIRST_FILES = ["unpack", "engine", "english"] as const;

export interface Listeners {
  opened(outcome: Reply<string | undefined>): void;
  fetching(part: Part, share: number): void;
}

interface Pending {
  call: Call;
  answer: (reply: Reply<unknown>) => void;
  /** How many drops there had been when it was asked. */
  round: number;
}

export class Engine {
  readonly #listeners: Listeners;
  readonly #downloads = new Map<Part, Promise<boolean>>();
  readonly #files = new Map<FileName, ArrayBuffer>();
  #setup: Setup | undefined;
  /** The worker, and what it has been sent. */
  #running: { worker: Worker; files: Set<FileName>; setup?: Setup | undefined } | undefined;

  #round = 0;
  /** The download that a question of this round waits for. */
  #awaited: Part | undefined;
  #waiting: Pending[] = [];
  #out: (Pending & { question: Question; sentAt: number }) | undefined;
  #deadline: number | undefined;
  /** What a new worker would cost, which for a large list is seconds. */
  #startingMs = 0;

  constructor(listeners: Listeners) {
    this.#listeners = listeners;
  }

  /** Makes the first download. Nothing may be asked before it ends. */
  async start(): Promise<void> {
    const files = FIRST_FILES.map(async (name) => [name, await download(name)] as const);
    for (const [name, file] of await Promise.all(files)) this.#files.set(name, file);
  }

  /** Drops every question so far. The next is answered from this dictionary. */
  open(setup: Setup): void {
    this.#setup = setup;
    this.drop();
  }

  ask<Name extends keyof Calls>(
    name: Name,
    ...takes: Parameters<Calls[Name]>
  ): Promise<Reply<ReturnType<Calls[Name]>>> {
    return new Promise((answer) => {
      const call = [name, ...takes] as unknown as Call;
      this.#waiting.push({ call, answer: answer as Pending["answer"], round: this.#round });
      this.#next();
    });
  }

  /** Drops every question so far. */
  drop(): void {
    this.#round++;
    this.#waiting = [];
    this.#awaited = undefined;
    const question = this.#out?.question;
    // Taking in files or the present setup is work that the next question needs too.
    if (!question || question.files.length > 0 || question.setup === this.#setup) return;
    this.#deadline ??= window.setTimeout(
      () => {
        this.#close();
        this.#next();
      },
      Math.max(STUCK_AFTER_MS, this.#startingMs),
    );
  }

  #close(): void {
    if (this.#running) this.#running.worker.onmessage = null;
    this.#running?.worker.terminate();
    this.#running = undefined;
    this.#takeBack();
  }

  #takeBack(): void {
    clearTimeout(this.#deadline);
    this.#deadline = this.#out = undefined;
  }

  #next(): void {
    const pending = this.#out ? undefined : this.#waiting.shift();
    if (!pending) return;
    const running = (this.#running ??= { worker: this.#start(), files: new Set() });
    const question = {
      files: [...this.#files].filter(([name]) => !running.files.has(name)),
      setup: running.setup === this.#setup ? undefined : this.#setup,
      call: pending.call,
    };
    [running.files, running.setup] = [new Set(this.#files.keys()), this.#setup];
    this.#out = { ...pending, question, sentAt: performance.now() };
    running.worker.postMessage(question);
  }

  #start(): Worker {
    const worker = new Worker(WORKER_URL);
    worker.onmessage = ({ data }: MessageEvent<Answer>) => {
      this.#receive(data);
    };
    worker.onerror = () => {
      const message = "a part of the page did not load; load the page again";
      const reply = { problem: { field: null, message } };
      this.#receive({ reply, opened: undefined, crashed: true });
    };
    return worker;
  }

  #receive({ reply, opened, crashed }: Answer): void {
    const out = this.#out;
    if (crashed) this.#close();
    else this.#takeBack();
    if (opened && out && out.question.setup === this.#setup) {
      this.#startingMs = performance.now() - out.sentAt;
      this.#listeners.opened(opened);
    }
    if (out?.round === this.#round) {
      const needs = "problem" in reply && reply.problem.needs;
      if (needs && !this.#running?.files.has(needs)) void this.#retry(out, needs);
      else out.answer(reply);
    }
    this.#next();
  }

  async #fetch(part: Part): Promise<boolean> {
    const progressed = (share: number) => {
      if (this.#awaited === part) this.#listeners.fetching(part, share);
    };
    const file = await download(part, progressed).catch(() => undefined);
    if (file) this.#files.set(part, file);
    else this.#downloads.delete(part);
    return file !== undefined;
  }

  /** Asks again when a file has come. Other questions go ahead meanwhile. */
  async #retry(pending: Pending, needs: Part): Promise<void> {
    this.#awaited = needs;
    this.#listeners.fetching(needs, 0);
    const fetching = this.#downloads.get(needs) ?? this.#fetch(needs);
    this.#downloads.set(needs, fetching);
    const hasCome = await fetching;
    if (pending.round !== this.#round) return;
    if (hasCome) {
      this.#waiting.push(pending);
      this.#next();
    } else {
      const message = "this search needs one more download; connect, and load the page again";
      pending.answer({ problem: { field: null, message } });
    }
  }
}
