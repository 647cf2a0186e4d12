/** Makes and finds elements. Text only ever becomes text nodes, so it cannot be markup. */

type Child = Node | string | false | null | undefined;

export function make<Tag extends keyof HTMLElementTagNameMap>(
  tag: Tag,
  attributes: Record<string, string> = {},
  ...children: Child[]
): HTMLElementTagNameMap[Tag] {
  const element = document.createElement(tag);
  for (const [name, value] of Object.entries(attributes)) element.setAttribute(name, value);
  element.append(...children.filter((child): child is Node | string => Boolean(child)));
  return element;
}

/** An element of `index.html`. */
export function byId(id: string): HTMLElement {
  const element = document.getElementById(id);
  if (!element) throw new Error(`the page has no #${id}`);
  return element;
}

/** Leaves equal text alone, so that a screen reader does not say it again. */
export function say(element: HTMLElement, text: string): void {
  if (element.textContent !== text) element.textContent = text;
}

const TOLD_FOR_MS = 4000;
let telling: number | undefined;

/** Says for a few seconds what a button did. */
export function tell(text: string): void {
  say(byId("done"), text);
  clearTimeout(telling);
  if (text) telling = window.setTimeout(tell, TOLD_FOR_MS, "");
}

/** Words and tiles, which a browser must not translate. */
export function letters(text: string): HTMLElement {
  return make("span", { class: "letters", translate: "no" }, text);
}

const numbers = new Intl.NumberFormat("en");

/** `1 word`, `2,500 words`. */
export function counted(count: number | bigint, noun: string): string {
  return `${numbers.format(count)} ${noun}${Number(count) === 1 ? "" : "s"}`;
}

/** `words-with-friends` as `Words With Friends`. */
export function titled(name: string): string {
  return name.replaceAll("-", " ").replace(/\b\w/g, (letter) => letter.toUpperCase());
}
