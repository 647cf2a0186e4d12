/** What a form's field is, and how each kind becomes a control and a part of a request. */

import { make } from "../dom";
import type { Asked, Option } from "../engine/protocol";
import type { Changes } from "../fragment";

interface Labelled {
  /** Its name in the address. */
  name: string;
  /** The request's option that it fills, if that has another name. */
  option?: Option;
  label: string;
  hint?: string;
  initial?: string;
  /** Whether it holds what the job works on. */
  main?: true;
  /** Whether it is shown and used, given the form's values. */
  when?: (values: Changes) => boolean;
}

interface Typed {
  kind: "line" | "lines";
  example?: string;
  narrow?: true;
  /** A line is trimmed, unless its spaces mean something or part it into several values. */
  spaces?: "kept" | "parting";
  /** How the pieces that were read are shown under it. */
  pieces?: "blocks" | "tiles" | "left";
}

/** A value, its label, and what it asks for if that is not just the value. */
export type Alternative = [value: string, label: string, asks?: Asked];

export type Field = Labelled &
  (
    | Typed
    | { kind: "switch"; on?: string }
    | { kind: "menu" | "buttons"; alternatives: Alternative[]; wide?: true }
    | { kind: "file" }
  );

/** A keyboard that corrects or completes would change the pieces. */
const AS_TYPED = {
  autocomplete: "off",
  autocorrect: "off",
  autocapitalize: "off",
  spellcheck: "false",
  translate: "no",
};

/** Under blocks, the pieces that were read show them all. */
const MOST_ROWS = { plain: 6, blocks: 4 };

/** No control is named for its field: one named `contains` would hide the form's own method. */
export function controlFor(field: Field, id: string): HTMLElement {
  switch (field.kind) {
    case "line":
    case "lines":
      return make(field.kind === "line" ? "input" : "textarea", {
        ...AS_TYPED,
        id,
        placeholder: field.example ?? "",
      });
    case "switch":
      return make("input", { id, type: "checkbox" });
    case "file":
      return make("input", { id, type: "file", multiple: "" });
    case "menu":
      return make(
        "select",
        { id },
        ...field.alternatives.map(([it, text]) => new Option(text, it)),
      );
    case "buttons": {
      const button = ([value, text]: Alternative) =>
        make("label", {}, make("input", { type: "radio", name: `${id}-button`, value }), text);
      const group = { id, role: "radiogroup", "aria-label": field.label };
      return make("div", group, ...field.alternatives.map(button));
    }
  }
}

export function initialOf(field: Field): string {
  return field.initial ?? (field.kind === "switch" ? "0" : "");
}

export function read(field: Field, control: HTMLElement): string {
  const input = (control.querySelector("input:checked") ?? control) as HTMLInputElement;
  if (field.kind === "switch") return input.checked ? "1" : "0";
  return field.kind === "file" ? "" : input.value;
}

/** A value that is none of a field's alternatives becomes the first. */
export function write(field: Field, control: HTMLElement, value: string): void {
  const input = control as HTMLInputElement;
  if (field.kind === "switch") input.checked = value === "1";
  else if (field.kind === "buttons") {
    const buttons = [...control.querySelectorAll("input")];
    const chosen = buttons.find((button) => button.value === value) ?? buttons[0];
    if (chosen) chosen.checked = true;
  } else input.value = value;
  if (control instanceof HTMLSelectElement && control.selectedIndex < 0) control.selectedIndex = 0;
}

export function fitRows(field: Field, control: HTMLElement): void {
  if (!(control instanceof HTMLTextAreaElement)) return;
  const most = "pieces" in field ? MOST_ROWS.blocks : MOST_ROWS.plain;
  control.rows = Math.max(2, control.value.split("\n", most).length);
}

export function optionOf(field: Field): string {
  return field.option ?? field.name;
}

export function alternativesOf(field: Field): Alternative[] {
  return "alternatives" in field ? field.alternatives : [];
}

/** What a value asks for. One that is left as it started asks for the library's default. */
export function askedBy(field: Field, value: string): Asked {
  const asks = alternativesOf(field).find(([it]) => it === value)?.[2];
  if (asks) return asks;
  const option = optionOf(field);
  if (field.kind === "switch") {
    return value === initialOf(field) ? {} : { [option]: field.on ?? value === "1" };
  }
  const spaces = "spaces" in field ? field.spaces : undefined;
  if (!value.trim()) return {};
  if (field.kind === "lines") return { [option]: value.split("\n").filter((it) => it.trim()) };
  if (spaces === "parting") return { [option]: value.split(/[\s,]+/).filter(Boolean) };
  return { [option]: spaces === "kept" ? value : value.trim() };
}
