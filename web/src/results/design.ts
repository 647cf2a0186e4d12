/** How is a design searched for, and shown while it improves? */

import { byId, counted, make, say } from "../dom";
import type { Job, Painting, Progress } from "../engine/protocol";
import { fragmentOf } from "../fragment";
import { FIRST_ROWS } from "./list";
import type { View } from "./view";

/** As long as the program searches by default. */
const SEARCH_MS = 10_000;

/** Checking and drawing a design is work, so it is not done at every small gain. */
const REDRAW_MS = 400;

/** The options that the designed blocks keep when they are searched. */
const STANDING = ["turn", "quarter_turns", "lower_case", "in_order"];

function face(text: string, kind: string, name?: string): HTMLElement {
  const attributes = name ? { role: "img", "aria-label": name } : { translate: "no" };
  return make("span", { class: `face ${kind}`, ...attributes }, text);
}

function showPainting({ blocks, sheet, forced, skipped }: Painting, job: Job, tiles: string): void {
  const rows = blocks.map(({ kept, paint, free }) => {
    const faces = [
      ...kept.map((text) => face(text, "kept", `${text}, already painted`)),
      ...paint.map((text) => face(text, "new")),
      ...Array.from({ length: free }, () => face("", "free", "a free face")),
    ];
    return make("li", {}, ...faces);
  });
  byId("painting").replaceChildren(...rows);

  const warnings = forced.map((warning) => `Note that ${warning}.`);
  if (skipped.length > 0) warnings.push(`Punctuation gets no face: ${skipped.join(" ")}`);
  say(byId("warnings"), warnings.join("\n"));

  const download = byId("sheet") as HTMLAnchorElement;
  URL.revokeObjectURL(download.href);
  download.href = URL.createObjectURL(new Blob([sheet], { type: "image/svg+xml" }));
  const changes = new URLSearchParams({ blocks: blocks.map((block) => block.text).join("\n") });
  for (const name of STANDING) if (job[name]) changes.set(name, "1");
  byId("try-blocks").setAttribute("href", fragmentOf({ job: "blocks", tiles, changes }));
  byId("design").hidden = false;
}

function standingOf(progress: Progress, isRunning: boolean): string {
  const { optimal, fewest_possible: fewest, spelled, targets } = progress;
  if (optimal) return "proved best";
  if (isRunning) return "looking for a better set…";
  const bound =
    spelled === targets && fewest ? `; no set has under ${counted(fewest, "block")}` : "";
  return `the best found${bound}`;
}

export async function runDesign(view: View, job: Job, tiles: string): Promise<never> {
  const [dropped, button] = [view.begin(), byId("go-on")];
  let progress = await view.valueOf(view.engine.ask("design", job));
  let [drawn, drawnAt, summary] = ["", 0, ""];

  const draw = async (isRunning: boolean) => {
    const merit = `${progress.block_count} ${progress.spelled}`;
    if (merit !== drawn) {
      const best = await view.valueOf(view.engine.ask("painting", FIRST_ROWS));
      view.show(best, false);
      showPainting(best.painting, job, tiles);
      [drawn, summary] = [merit, best.painting.summary];
    }
    drawnAt = performance.now();
    view.summarise(summary, standingOf(progress, isRunning));
    say(button, isRunning ? "Stop" : "Search longer");
    button.hidden = progress.optimal;
  };
  const clicked = () =>
    new Promise((click) => {
      button.addEventListener("click", click, { once: true, signal: dropped });
    });

  for (;;) {
    let deadline = performance.now() + SEARCH_MS;
    void clicked().then(() => (deadline = 0));
    while (!progress.optimal && performance.now() < deadline) {
      if (!drawn || performance.now() > drawnAt + REDRAW_MS) await draw(true);
      progress = await view.valueOf(view.engine.ask("improve"));
    }
    await draw(false);
    await clicked();
    drawnAt = -Infinity;
  }
}
