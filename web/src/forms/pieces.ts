/** Shows blocks and tiles as the library read them, so that a slip is seen while it is typed. */

import { make } from "../dom";

const NAMES = {
  blocks: "Your blocks, as they were read",
  tiles: "Your tiles, as they were read",
  left: "Letters left",
};

export function piecesShown(kind: keyof typeof NAMES, pieces: string[][]): HTMLElement[] {
  if (pieces.length === 0) return [];
  const items = pieces.map((faces) =>
    make("li", {}, ...faces.map((face) => make("span", { class: "face" }, face))),
  );
  const attributes = { class: `pieces ${kind}`, translate: "no", "aria-label": NAMES[kind] };
  const list = make("ol", attributes, ...items);
  return kind === "left" ? [make("p", { class: "hint" }, NAMES.left), list] : [list];
}
