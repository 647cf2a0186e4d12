/** Searches for a design, shows it while it improves, and keeps the latest on the device. */

import type { Design, Label } from "spellable";
import { byId, counted, make, say } from "../dom";
import type { Asked, Choice, Painting } from "../engine/protocol";
import { STANDING_OPTIONS, pick } from "../forms/jobs";
import { type Changes, fragmentOf } from "../fragment";
import { Kept } from "../store";
import { addFact, showChoice } from "./stage";
import type { View } from "./view";

/** How long the page lets a search run before it asks whether to go on. */
const SEARCH_MS = 10_000;

/** The library's own limit is lifted, so that a search can be taken up where it stopped. */
const A_YEAR = String(365 * 24 * 3600);

/** Checking and drawing a design is work, so it is not done at every small gain. */
const REDRAW_MS = 500;

/** The latest design, with the request and the tiles that it is for. */
export const latest = new Kept<{ key: string; painting: Painting; isFinished: boolean }>("design");

export interface Designing {
  request: Asked;
  tiles: string;
  /** The form's values, of which the Blocks tab takes those that it has too. */
  values: Changes;
}

function face(text: string, kind: string, name?: string): HTMLElement {
  const attributes = name ? { role: "img", "aria-label": name } : { translate: "no" };
  return make("span", { class: `face ${kind}`, ...attributes }, text);
}

function showBlocks(design: Design, { tiles, values }: Designing): void {
  const rows = design.painting.map(({ kept, paint, free }) => {
    const faces = [
      ...kept.map((text) => face(text, "kept", `${text}, already painted`)),
      ...paint.map((text) => face(text, "new")),
      ...Array.from({ length: free }, () => face("", "free", "a free face")),
    ];
    return make("li", {}, ...faces);
  });
  byId("painting").replaceChildren(...rows);
  const changes: Changes = { blocks: design.blocks.join("\n") };
  for (const name of ["turn", "quarter_turns", "lower_case", "in_order"]) {
    if (values[name] === "1") changes[name] = "1";
  }
  const href = fragmentOf({ job: "blocks", tiles, chosen: "", changes });
  byId("try-blocks").setAttribute("href", href);
  byId("design").hidden = false;
}

/** The targets, as a search that lays each out on the designed blocks. */
function listTargets(view: View, design: Design, request: Asked): Promise<unknown> {
  const spell = [...design.cards.map(({ text }) => text), ...design.left_out];
  const leftOut = new Map(design.left_out.map((text, place) => [text, design.reasons[place]]));
  const relabel = ({ shown }: Label) => ({ shown, note: leftOut.has(shown) ? "left out" : null });
  const standing = pick(request, STANDING_OPTIONS);
  const layouts = { command: "blocks", input: design.blocks, spell, ...standing };
  const stage = (choice: Choice | undefined) => {
    showChoice(choice);
    const reason = leftOut.get(choice?.label.shown ?? "");
    if (reason) addFact("Left out", reason);
  };
  return view.list(layouts, { stage, relabel });
}

function summaryOf({ block_count: blocks, spelled, targets }: Design): string {
  const share = spelled === targets ? "all" : `${spelled} of`;
  const verb = blocks === 1 ? "spells" : "spell";
  return `${counted(blocks, "block")} ${verb} ${targets === 1 && spelled ? "it" : `${share} ${targets}`}`;
}

function standingOf(design: Design, isRunning: boolean): string {
  const { optimal, fewest_possible: fewest, spelled, targets } = design;
  if (isRunning) return "looking for a better set…";
  if (optimal) return "proved best";
  const hasBound = spelled === targets && fewest && fewest < design.block_count;
  return `the best found${hasBound ? `; no set has under ${counted(fewest, "block")}` : ""}`;
}

export async function runDesign(view: View, designing: Designing, shown: () => void) {
  const [dropped, button] = [view.begin(), byId("go-on")];
  const request = { ...designing.request, time: A_YEAR };
  const key = JSON.stringify([request, designing.tiles]);
  const kept = () => (latest.value?.key === key ? latest.value : undefined);
  let drawn: string | undefined;

  const draw = async (isRunning: boolean) => {
    const { painting, isFinished } = kept() ?? {};
    if (!painting) return;
    const { design, notices } = painting;
    if (design.blocks.join(" ") !== drawn) {
      await listTargets(view, design, request);
      showBlocks(design, designing);
      if (drawn === undefined) shown();
      drawn = design.blocks.join(" ");
    }
    const rude = design.offensive && counted(design.offensive.spelled, "rude word");
    view.summarise(
      summaryOf(design),
      [rude, standingOf(design, isRunning)].filter(Boolean).join("; "),
    );
    // The summary tells the rest.
    view.notify(notices.filter(({ field }) => field && field !== "offensive" && field !== "avoid"));
    say(button, isRunning ? "Stop" : "Search longer");
    button.hidden = isFinished === true;
  };
  const keepBest = async (isFinished: boolean) => {
    const painting = await view.valueOf(view.engine.ask("painting"));
    // After a reload the search begins again, and takes the same steps as before.
    const isBehind = painting.design.steps < (kept()?.painting.design.steps ?? 0);
    if (!isBehind) void latest.keep({ key, painting, isFinished });
  };
  const clicked = () =>
    new Promise((click) => {
      button.addEventListener("click", click, { once: true, signal: dropped });
    });
  const search = async () => {
    let [deadline, redraw] = [performance.now() + (request.steps ? Infinity : SEARCH_MS), 0];
    void clicked().then(() => (deadline = 0));
    for (let isRunning = true; isRunning;) {
      const isFinished = (await view.valueOf(view.engine.ask("improve", request))) === "finished";
      isRunning = !isFinished && performance.now() < deadline;
      if (isRunning && performance.now() < redraw) continue;
      await keepBest(isFinished);
      await draw(isRunning);
      redraw = performance.now() + REDRAW_MS;
    }
  };

  await (kept() ? draw(false) : search());
  for (;;) {
    await clicked();
    await search();
  }
}
