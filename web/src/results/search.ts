/** How is a search for words, phrases or racks run, and its total told? */

import { counted } from "../dom";
import { Engine } from "../engine/client";
import type { Assets, Job, Setup } from "../engine/protocol";
import type { JobSpec } from "../forms/jobs";
import { FIRST_ROWS } from "./list";
import type { View } from "./view";

/** Counting waits for a pause in the typing, and is given up in the end. */
const COUNT_AFTER_MS = 200;
const COUNT_FOR_MS = 20_000;

export interface Counting {
  assets: Assets;
  setup: Setup;
}

/** Counts phrases in a worker of its own, so that the list can scroll meanwhile. */
function countPhrases({ assets, setup }: Counting, job: Job, dropped: AbortSignal) {
  return new Promise<string | null>((resolve) => {
    const counter = new Engine(assets);
    const finish = (total: string | null = null) => {
      timers.forEach(clearTimeout);
      counter.close();
      resolve(total);
    };
    const start = async () => {
      void counter.open(setup);
      const reply = await counter.ask("count", job);
      finish("value" in reply ? reply.value : null);
    };
    const timers = [
      setTimeout(() => void start(), COUNT_AFTER_MS),
      setTimeout(finish, COUNT_FOR_MS),
    ];
    dropped.addEventListener("abort", () => {
      finish();
    });
  });
}

export async function runSearch(view: View, spec: JobSpec, job: Job, counting: Counting) {
  const dropped = view.begin();
  const started = await view.valueOf(view.engine.ask("search", job, FIRST_ROWS));
  const noun = spec.noun?.(job) ?? "word";
  let status = started.page.status;
  let count: { total: string | null } | undefined = undefined;

  const summarise = () => {
    const total = status.total ?? count?.total;
    const asides = [
      !total && (count ? "too many to count" : "counting…"),
      total === "0" && job.rare === false && !counting.setup.list && "rare words may give some",
      status.hidden > 0 && `${counted(status.hidden, "offensive word")} hidden`,
    ];
    const summary = total ? counted(BigInt(total), noun) : `${counted(status.listed, noun)} so far`;
    view.summarise(total === "0" ? `No ${noun}s` : summary, asides.filter(Boolean).join("; "));
  };
  view.show(started, spec.hasBlanks ?? false, (latest) => {
    status = latest;
    summarise();
  });
  if (status.total !== null) return;
  count = { total: await countPhrases(counting, job, dropped) };
  if (!dropped.aborted) summarise();
}
