/** How is the chosen result shown? As the library's picture of its pieces, over its details. */

import { byId, letters, make } from "../dom";
import type { Choice, Details } from "../engine/protocol";

const parser = new DOMParser();
const percent = new Intl.NumberFormat("en", { style: "percent", maximumSignificantDigits: 3 });

type Fact = [label: string, value: string | Node];

function factsOf(details: Details): Fact[] {
  const { word, spellings, rule, pieces, missing, hooks, score, bingo, chance } = details;
  const facts: Fact[] = [];
  const list = (label: string, items: (string | number)[] = []) => {
    if (items.length > 0) facts.push([label, letters(items.join(", "))]);
  };
  const isPlain = spellings?.length === 1 && spellings[0]?.toUpperCase() === word;
  if (rule) list("Reads as", spellings);
  else if (!isPlain) list("Written", spellings);
  if (rule) list("By the rule", [rule]);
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
  if (details.likeliest) list("Likeliest rack", [details.rack ?? ""]);
  if (chance !== undefined) facts.push(["Chance", percent.format(chance)]);
  list("Hooks before", hooks?.front);
  list("Hooks after", hooks?.back);
  if (details.definition) facts.push(["Means", details.definition]);
  return facts;
}

/** The library escapes all text in its pictures. */
function drawn(svg: string): HTMLElement {
  const picture = parser.parseFromString(svg, "image/svg+xml").documentElement;
  picture.style.setProperty("--width", picture.getAttribute("width"));
  return picture;
}

export function showChoice(choice?: Choice | null): void {
  const pictures = choice?.pictures.map(drawn) ?? [];
  const width = pictures.reduce((sum, picture) => sum + Number(picture.getAttribute("width")), 0);
  const { reason, text, rack, pieces } = choice?.record ?? {};
  const refusal =
    reason &&
    make(
      "p",
      { class: "refusal" },
      text ? "They cannot spell " : "They cannot be ",
      letters(text ?? rack ?? ""),
      `: ${reason}.`,
    );
  byId("pieces").style.setProperty("--total-width", String(width));
  byId("pieces").replaceChildren(...(refusal ? [refusal] : pictures));

  const facts = factsOf(choice?.record ?? {}).map(([label, value]) =>
    make("div", {}, make("dt", {}, label), make("dd", {}, value)),
  );
  // The picture's block numbers, for those who cannot see them.
  const order = pieces?.map(({ block, face }) => `${face || "nothing"} on block ${block}`);
  const unseen = order && make("p", { class: "unseen" }, order.join(", "));
  byId("details").replaceChildren(unseen ?? "", facts.length > 0 ? make("dl", {}, ...facts) : "");
}
