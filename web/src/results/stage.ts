/** Shows the chosen result: the library's pictures of its pieces, over its details. */

import { byId, letters, make, say } from "../dom";
import type { Choice, Details } from "../engine/protocol";

const parser = new DOMParser();
const percent = new Intl.NumberFormat("en", { style: "percent", maximumSignificantDigits: 3 });

type Fact = [label: string, value: string | Node];

/** The words that are kept in every anagram, and how to keep or free one. */
export interface Keeping {
  has(word: string): boolean;
  toggle(word: string): void;
}

function factsOf(details: Details): Fact[] {
  const { word, spellings, change, pieces, paint, hooks, score, bingo, chance } = details;
  const missing = paint ? [paint] : details.missing;
  const facts: Fact[] = [];
  const list = (label: string, items: (string | number)[] = []) => {
    if (items.length > 0) facts.push([label, letters(items.join(", "))]);
  };
  const isPlain = spellings?.join(" ").toUpperCase() === word;
  if (change) list("Reads as", spellings);
  else if (!isPlain) list("Written", spellings);
  if (change) facts.push(["With", change]);
  const turned = pieces?.filter((piece) => piece.painted);
  list(
    "Turn",
    turned?.map(({ block, face, painted = "" }) => `${painted} into ${face} on block ${block}`),
  );
  list("Blocks left over", details.left_over);
  list(
    "Paint",
    missing?.map(({ face, block }) => `${face} on ${block ? `block ${block}` : "a new block"}`),
  );
  if (score !== undefined) facts.push(["Score", bingo ? `${score} + ${bingo} bonus` : `${score}`]);
  if (details.leave) list("Leaves", [details.leave]);
  if (word && details.rack) list("From the rack", [details.rack]);
  if (chance !== undefined) facts.push(["Chance", percent.format(chance)]);
  list("Hooks before", hooks?.front);
  list("Hooks after", hooks?.back);
  if (details.definition) facts.push(["Means", details.definition]);
  return facts;
}

function rowOf([label, value]: Fact): HTMLElement {
  return make("div", {}, make("dt", {}, label), make("dd", {}, value));
}

/** The answer to "can they spell this?" or "could they be that?". */
function verdictOn({ reason, text, rack, valid }: Details): HTMLElement | undefined {
  const asked = letters(text ?? rack ?? "");
  if (valid) return make("p", { class: "verdict" }, "Yes, they can be that rack.");
  if (!reason) return undefined;
  const opening = text ? "They cannot spell " : "They cannot be ";
  return make("p", { class: "verdict refusal" }, opening, asked, `: ${reason}.`);
}

function wordsOf({ label, drawing }: Choice, keeping?: Keeping): HTMLElement[] {
  // The library escapes all text in its pictures.
  const drawn = (pieces: string[]) => parser.parseFromString(pieces.join(""), "text/html").body;
  const words = drawing?.words.map((pieces) => [...drawn(pieces).children]) ?? [];
  if (!keeping) return words.map((pieces) => make("span", { class: "word" }, ...pieces));
  return label.shown.split(" ").map((word, place) => {
    const attributes = { class: "word", "aria-pressed": String(keeping.has(word)) };
    const name = make("span", { class: "unseen" }, `Keep ${word}`);
    const button = make("button", attributes, name, ...(words[place] ?? []));
    button.addEventListener("click", () => {
      keeping.toggle(word);
    });
    return button;
  });
}

export function showChoice(choice?: Choice, heading = "", keeping?: Keeping): void {
  const [record, words] = [choice?.record ?? {}, choice ? wordsOf(choice, keeping) : []];
  const named = { role: keeping ? "group" : "img", "aria-label": choice?.drawing?.caption ?? "" };
  const row = words.length > 0 && make("div", { class: "row", ...named }, ...words);
  const lengths = choice?.drawing?.words.map(({ length }) => length) ?? [];
  const count = lengths.reduce((sum, length) => sum + length + 0.5, 0);
  byId("pieces").style.setProperty("--count", String(count));
  byId("pieces").style.setProperty("--longest", String(Math.max(1, ...lengths)));
  const title = heading ? make("p", { class: "verdict" }, heading) : verdictOn(record);
  byId("pieces").replaceChildren(title ?? "", row || "");

  // The picture's block numbers, for those who cannot see them.
  const order = record.pieces?.map(({ block, face }) => `${face || "nothing"} on block ${block}`);
  const unseen = order && make("p", { class: "unseen" }, order.join(", "));
  const facts = factsOf(record).map(rowOf);
  byId("details").replaceChildren(unseen ?? "", make("dl", {}, ...facts));
  say(byId("key"), order ? "Numbers are your blocks; ↻ means turned." : "");
}

/** Adds a fact that came after the choice was shown. */
export function addFact(label: string, value: Fact[1]): void {
  byId("details")
    .querySelector("dl")
    ?.append(rowOf([label, value]));
}
