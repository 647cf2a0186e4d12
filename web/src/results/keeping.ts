/** The ways to take results away: copy one or all, download them, print them, or copy a link. */

import type { Label } from "spellable";
import { byId, counted, make, tell } from "../dom";
import { latest } from "./design";
import type { View } from "./view";

/** Phrases and racks can have no end. */
const MOST_COPIED = 300_000;
const MOST_PRINTED = 10_000;
const ROWS_AT_A_TIME = 5_000;

export interface Subject {
  /** What was asked, such as `Anagram: Margaret Thatcher`. */
  title(): string;
  link(): string;
}

async function gather(view: View, most: number) {
  const rows: Label[] = [];
  for (;;) {
    const page = await view.page(rows.length, Math.min(ROWS_AT_A_TIME, most - rows.length));
    const isWhole = rows.push(...page.rows) === page.standing.listed && !page.standing.unfinished;
    const told = `${isWhole ? "" : "the first "}${counted(rows.length, "result")}`;
    if (isWhole || rows.length === most) return { rows, told };
    tell(`Gathering ${told}…`);
  }
}

function fileOf(rows: Label[]): Blob {
  const lines = rows.map(({ shown, note }) => (note ? `${shown}\t${note}\n` : `${shown}\n`));
  return new Blob(lines, { type: "text/plain" });
}

/** Safari takes a copy only during the tap, so the text goes as a promise. */
async function copy(file: Promise<Blob>, told: Promise<string> | string): Promise<void> {
  try {
    await navigator.clipboard.write([new ClipboardItem({ "text/plain": file })]);
    tell(`Copied ${await told}.`);
  } catch {
    tell("This browser does not let the page copy. Download the results instead.");
  }
}

function copyText(text: string, told = text): Promise<void> {
  return copy(Promise.resolve(new Blob([text], { type: "text/plain" })), told);
}

function save(file: Blob, name: string): void {
  const href = URL.createObjectURL(file);
  make("a", { href, download: name }).click();
  setTimeout(URL.revokeObjectURL.bind(URL, href), 60_000);
}

function layOut(title: string, rows: Label[], told: string): void {
  const items = rows.map(({ shown, note }) => make("li", {}, shown, note && make("i", {}, note)));
  const list = make("ul", { translate: "no" }, ...items);
  const widest = Math.max(0, ...rows.map(({ shown, note }) => shown.length + (note?.length ?? 0)));
  list.style.columnWidth = `${widest + 2}ch`;
  byId("printed").replaceChildren(make("h2", {}, title), make("p", {}, told), list);
}

function printSheet(sheet: string): void {
  const frame = make("iframe", { class: "unseen", sandbox: "allow-same-origin allow-modals" });
  Object.assign(frame, { title: "The sheet", tabIndex: -1, srcdoc: sheet });
  frame.addEventListener("load", () => frame.contentWindow?.print());
  byId("sheet-frame").replaceChildren(frame);
}

export function offerKeeping(view: View, subject: Subject): void {
  const sheet = () => (byId("design").hidden ? undefined : latest.value?.painting.sheet);
  const copyChosen = () => view.chosen && copyText(view.chosen.shown);
  const printAll = async () => {
    const page = sheet();
    if (page) {
      printSheet(page);
      return;
    }
    const { rows, told } = await gather(view, MOST_PRINTED);
    layOut(subject.title(), rows, told);
    tell("");
    print();
  };
  const actions: Record<string, () => unknown> = {
    "copy-one": copyChosen,
    "copy-link": () => copyText(subject.link(), "the link"),
    "copy-all": () => {
      const all = gather(view, MOST_COPIED);
      return copy(
        all.then(({ rows }) => fileOf(rows)),
        all.then(({ told }) => told),
      );
    },
    download: async () => {
      const { rows, told } = await gather(view, MOST_COPIED);
      save(fileOf(rows), "spellable.txt");
      tell(`Saved ${told}.`);
    },
    print: printAll,
    "print-sheet": printAll,
    "save-sheet": () => {
      save(new Blob([sheet() ?? ""], { type: "text/html" }), "blocks.html");
    },
  };
  for (const [id, act] of Object.entries(actions)) byId(id).addEventListener("click", act);

  // The browser's own keys would see only the rows that are on screen.
  addEventListener("keydown", (event) => {
    if (!(event.ctrlKey || event.metaKey) || event.shiftKey || event.altKey) return;
    const find = () => {
      byId("find").focus();
    };
    const inList = { c: copyChosen, a: actions["copy-all"], f: find };
    const keys: Record<string, (() => unknown) | undefined> = {
      p: view.firstRows.length > 0 ? printAll : undefined,
      ...(event.target === byId("list") && inList),
    };
    if (keys[event.key]) event.preventDefault();
    keys[event.key]?.();
  });
  // A print from the browser's menu cannot wait for the worker.
  addEventListener("beforeprint", () => {
    if (byId("printed").hasChildNodes()) return;
    const { length } = view.firstRows;
    const total = byId("total").textContent;
    layOut(
      subject.title(),
      view.firstRows,
      `${total}. Here are ${length}; the page’s Print button gives all.`,
    );
  });
  addEventListener("afterprint", () => {
    byId("printed").replaceChildren();
  });
}
