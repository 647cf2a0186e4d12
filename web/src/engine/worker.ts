/** The worker. It holds the package's dictionary and results, and answers one question at a time. */

import {
  type Count,
  type Design,
  type Dictionary,
  type Request,
  type Results,
  type Row,
  SpellableError,
  english,
  load,
  open,
  withoutWords,
} from "spellable";
import { Listing, choiceOf, inSlice } from "./listing";
import type { Answer, Asked, Calls, Problem, Question, Reply, Setup } from "./protocol";

let dictionary: Dictionary | undefined;
let listing: Listing | undefined;

function run(request: Asked): Results<unknown> {
  if (!dictionary) throw new SpellableError({ field: "dict", message: "there are no words" });
  return dictionary.run(request as Request);
}

/** A job with one result, which goes on for as long as the same request is asked again. */
class LongJob {
  #key = "";
  results: Results<unknown> | undefined;
  row: Row<unknown> | undefined;

  work(request: Asked): void {
    const key = JSON.stringify(request);
    if (key !== this.#key) this.close();
    const results = (this.results ??= run(request));
    this.#key = key;
    inSlice(() => {
      const step = results.step();
      if (typeof step !== "string") this.row = step;
      return step === "working";
    });
  }

  close(): void {
    this.results?.close();
    this.row?.close();
    this.results = this.row = undefined;
  }
}

const [counting, designing] = [new LongJob(), new LongJob()];

function listed(): Listing {
  if (!listing) throw new Error("no search has been started");
  return listing;
}

const calls: Calls = {
  search(request, wanted, count) {
    listing?.close();
    listing = undefined;
    const results = run(request);
    listing = new Listing(results, wanted);
    const page = listing.page(0, count);
    return { page, first: listing.choose(0), pieces: results.pieces };
  },
  page: (start, count) => listed().page(start, count),
  choose: (place) => listed().choose(place),
  locate: (shown) => listed().locate(shown),
  peek(request, count) {
    const [results, choices] = [run(request), []] as [Results<unknown>, Row<unknown>[]];
    while (choices.length < count) {
      const step = results.step();
      if (step === "finished") break;
      if (step !== "working") choices.push(step);
    }
    results.close();
    return { choices: choices.map(choiceOf), total: results.total };
  },
  count(request) {
    counting.work({ ...request, count: true });
    return (counting.row?.record as Count | undefined) ?? "working";
  },
  improve(request) {
    designing.work(request);
    return designing.row ? "finished" : "working";
  },
  painting() {
    const { results, row = results?.preview() } = designing;
    if (!results || !row) throw new Error("no design has been started");
    const painting = { design: row.record as Design, sheet: row.sheet ?? "" };
    if (row !== designing.row) row.close();
    return { ...painting, notices: results.notices };
  },
  settle: () => undefined,
};

async function wordsOf({ options, list, affixes, add }: Setup): Promise<Dictionary> {
  const bytes = await list?.arrayBuffer();
  if (bytes && !add) return open(bytes, { ...options, affixes: await affixes?.arrayBuffer() });
  const builtIn = await english({ tiles: options.tiles as never });
  return bytes ? builtIn.adding(bytes, options) : builtIn;
}

async function takeUp(setup: Setup): Promise<string | undefined> {
  // The old list's memory is needed for the new one.
  for (const held of [listing, counting, designing, dictionary]) held?.close();
  listing = dictionary = undefined;
  try {
    dictionary = await wordsOf(setup);
    return dictionary.notice;
  } catch (error) {
    // Designs need only the tiles.
    dictionary = await withoutWords({ tiles: setup.options.tiles as never }).catch(() => undefined);
    throw error;
  }
}

function problemOf(error: unknown): Problem {
  if (error instanceof SpellableError) {
    return { field: error.field, message: error.message, needs: error.needs };
  }
  // The library traps only when it can get no more memory.
  const isTrap = error instanceof WebAssembly.RuntimeError;
  const message = isTrap ? "this needs more memory than the browser gives" : String(error);
  return { field: null, message };
}

onmessage = async ({ data: { files, setup, call } }: MessageEvent<Question>) => {
  let crashed = false;
  async function replyOf<T>(work: () => T | Promise<T>): Promise<Reply<T>> {
    try {
      return { value: await work() };
    } catch (error) {
      crashed ||= !(error instanceof SpellableError);
      return { problem: problemOf(error) };
    }
  }
  const [name, ...takes] = call;
  const loaded = Promise.all(files.map(([name, file]) => load(name, new Uint8Array(file))));
  const opened = setup && (await replyOf(() => loaded.then(() => takeUp(setup))));
  const answer = calls[name].bind(calls) as (...takes: unknown[]) => unknown;
  const reply = await replyOf(() => loaded.then(() => answer(...takes)));
  postMessage({ reply, opened, crashed } satisfies Answer);
};
