/** Runs a search for words, phrases or racks, and tells its total. */

import type { Count } from "spellable";
import { byId, counted, letters, make } from "../dom";
import type { Asked, Choice, Standing } from "../engine/protocol";
import type { Plan } from "../forms/jobs";
import { fragmentOf } from "../fragment";
import { type Keeping, addFact, showChoice } from "./stage";
import type { View } from "./view";

/** Counting waits for a pause in the typing, and is given up in the end. */
const COUNT_AFTER_MS = 400;
const COUNT_FOR_MS = 5_000;

/** How many of a rack's words are named under it. */
const FEW_WORDS = 6;

export interface Searching {
  plan: Plan;
  tiles: string;
  /** The user's list, if the words are from one. */
  listName: string | undefined;
  keeping: Keeping | undefined;
  showPieces(pieces: string[][]): void;
}

/** The number of results, or null if they are too many to count. */
async function count(view: View, request: Asked, dropped: AbortSignal): Promise<Count | null> {
  await new Promise((paused) => setTimeout(paused, COUNT_AFTER_MS));
  for (const end = performance.now() + COUNT_FOR_MS; performance.now() < end;) {
    if (dropped.aborted) break;
    const reply = await view.engine.ask("count", request);
    if ("problem" in reply) break;
    if (reply.value !== "working") return reply.value;
  }
  return null;
}

async function addWords(view: View, request: Asked, tiles: string, isCurrent: () => boolean) {
  const reply = await view.engine.ask("peek", request, FEW_WORDS);
  if ("problem" in reply || !isCurrent()) return;
  const { choices, total = 0 } = reply.value;
  const words = letters(choices.map(({ label }) => label.shown).join(", ") || "no word");
  const changes = { rack: String(request.input) };
  const href = fragmentOf({ job: "rack", tiles, chosen: "", changes });
  const all = total > choices.length && make("a", { href }, `all ${counted(total, "word")}`);
  addFact("Spells", make("span", {}, words, all && " … ", all));
}

function summaryOf(
  { listed, unfinished }: Standing,
  total: Count | null | undefined,
  noun: string,
) {
  const isFiltered = (byId("find") as HTMLInputElement).value.trim() !== "";
  const soFar = unfinished ? " so far" : "";
  if (isFiltered && total)
    return `${listed.toLocaleString("en")} of ${counted(total, noun)}${soFar}`;
  if (total) return counted(total, noun);
  if (listed > 0) return counted(listed, noun) + soFar;
  return unfinished && total !== 0 ? "Searching…" : `No ${noun}s`;
}

export async function runSearch(view: View, searching: Searching): Promise<void> {
  const [dropped, { plan, keeping, listName }] = [view.begin(), searching];
  let standing = undefined as Standing | undefined;
  let staged: Choice | undefined;
  let counts: Count | null | undefined;

  const stage = (choice: Choice | undefined, heading?: string) => {
    showChoice((staged = choice), heading, keeping);
    const request = choice && plan.wordsOf?.(choice.record);
    if (request) void addWords(view, request, searching.tiles, () => staged === choice);
  };
  const summarise = () => {
    if (!standing) return;
    const total = standing.total ?? counts;
    const asides = [
      listName && `from ${listName}`,
      total === null && "too many to count",
      total === 0 ? plan.ifNone : plan.beside && `each with its ${plan.beside}`,
    ];
    view.summarise(summaryOf(standing, total, plan.noun), asides.filter(Boolean).join("; "));
    view.notify(standing.notices);
  };

  const [asked, heading] = plan.preface ?? [];
  const preface = asked && (await view.valueOf(view.engine.ask("peek", asked, 1))).choices[0];
  const pieces = await view.list(plan.request, {
    hasBlanks: plan.hasBlanks,
    stage,
    preface: preface && stage.bind(null, preface, heading),
    tap: keeping?.toggle.bind(keeping),
    progressed(latest) {
      standing = latest;
      summarise();
    },
  });
  searching.showPieces(pieces);
  if (standing?.total === undefined) {
    void count(view, plan.request, dropped).then((total) => {
      counts = total;
      if (!dropped.aborted) summarise();
    });
  }
}
