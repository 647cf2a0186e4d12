/** A list of fields as labelled controls, with a place for errors beside each. */

import { make, say } from "../dom";
import type { Asked, Problem } from "../engine/protocol";
import type { Changes } from "../fragment";
import {
  type Field,
  alternativesOf,
  askedBy,
  controlFor,
  fitRows,
  initialOf,
  optionOf,
  read,
  write,
} from "./fields";
import { piecesShown } from "./pieces";

interface Part {
  field: Field;
  element: HTMLElement;
  control: HTMLElement;
  error: HTMLElement;
  pieces: HTMLElement;
}

/** In the library's messages: the user's own text, or an option with any value. */
const QUOTED_OR_OPTION = /"(?:\\.|[^"\\])*"|`([a-z_]+)(?: ([^`]*))?`/g;

export class Form {
  readonly element = make("form");
  readonly #parts: Part[];
  readonly #folded: Part[];
  /** Names the folded fields that are in use. */
  readonly #inUse = make("span", { class: "in-use" });

  /** The fields of `more` are folded away. */
  constructor(id: string, fields: Field[], more: Field[] = []) {
    const [open, folded] = [fields, more].map((group) => group.map((it) => partOf(id, it)));
    this.#folded = folded ?? [];
    this.#parts = [...(open ?? []), ...this.#folded];
    this.element.append(groupOf(open ?? []));
    if (more.length > 0) {
      const summary = make("summary", {}, "More options ", this.#inUse);
      this.element.append(make("details", { class: "more" }, summary, groupOf(this.#folded)));
    }
    this.element.addEventListener("submit", (event) => {
      event.preventDefault();
    });
    this.element.addEventListener("input", () => {
      this.#arrange();
    });
    this.fill({});
  }

  control(name: string): HTMLElement {
    const part = this.#parts.find(({ field }) => field.name === name);
    if (!part) throw new Error(`the form has no ${name}`);
    return part.control;
  }

  /** The field that holds the job's input. */
  get main(): Field | undefined {
    return this.#shown.find(({ field }) => field.main)?.field;
  }

  values(): Changes {
    return Object.fromEntries(this.#parts.map((it) => [it.field.name, read(it.field, it.control)]));
  }

  /** What the fields on show ask for. */
  request(): Asked {
    const asked = this.#shown.map(({ field, control }) => askedBy(field, read(field, control)));
    return Object.assign({}, ...asked) as Asked;
  }

  /** The input, and each other value on show that is not as it started. */
  changes(): Changes {
    const parts = this.#shown.filter((part) => part.field === this.main || isChanged(part));
    return Object.fromEntries(parts.map((it) => [it.field.name, read(it.field, it.control)]));
  }

  /** Sets these fields, and puts the others as they started. */
  fill(changes: Changes): void {
    for (const { field, control } of this.#parts) {
      write(field, control, changes[field.name] ?? initialOf(field));
    }
    this.#arrange();
  }

  /** Sets these fields, as if the user had. */
  edit(changes: Changes): void {
    this.fill({ ...this.values(), ...changes });
    this.element.dispatchEvent(new Event("input"));
  }

  showPieces(pieces: string[][]): void {
    for (const { field, control, pieces: place } of this.#parts) {
      const kind = "pieces" in field && read(field, control).trim() ? field.pieces : undefined;
      place.replaceChildren(...(kind ? piecesShown(kind, pieces) : []));
    }
  }

  /** The label of the control for an option, with that of its value. */
  labelOf(option: string, value?: string): string | undefined {
    const part = this.#partFor(option);
    if (!part) return undefined;
    const { field } = part;
    const chosen = alternativesOf(field).find(([it, , asks]) =>
      asks ? option in asks : it === value,
    );
    if (chosen && field.kind === "buttons") return chosen[1];
    const told = field.kind === "switch" ? undefined : (chosen?.[1] ?? value);
    return told ? `${field.label}: ${told}` : field.label;
  }

  /** Shows a problem beside its field, and gives that field's label. */
  showProblem(problem?: Problem): string | undefined {
    const part = problem?.field ? this.#partFor(problem.field) : undefined;
    const faulty = part?.element.hidden ? undefined : part;
    for (const part of this.#parts) {
      say(part.error, problem && part === faulty ? problem.message : "");
      if (part === faulty) part.control.setAttribute("aria-invalid", "true");
      else part.control.removeAttribute("aria-invalid");
    }
    faulty?.control.closest("details")?.setAttribute("open", "");
    return faulty?.field.label;
  }

  get #shown(): Part[] {
    return this.#parts.filter(({ element }) => !element.hidden);
  }

  #partFor(option: string): Part | undefined {
    const fills = ({ field }: Part) =>
      optionOf(field) === option || alternativesOf(field).some(([, , asks = {}]) => option in asks);
    return this.#shown.find(fills) ?? this.#parts.find(fills);
  }

  #arrange(): void {
    const values = this.values();
    for (const { field, element, control } of this.#parts) {
      element.hidden = field.when?.(values) === false;
      fitRows(field, control);
    }
    const inUse = this.#folded.filter((part) => !part.element.hidden && isChanged(part));
    say(this.#inUse, inUse.map(({ field }) => field.label).join(", "));
  }
}

/** A message of the library's, with the labels of these forms' controls for its options. */
export function inPageWords(message: string, ...forms: Form[]): string {
  return message.replace(QUOTED_OR_OPTION, (whole, option?: string, value?: string) => {
    if (!option) return whole;
    if (option === "spellable") return "the spellable program";
    const label = forms.map((form) => form.labelOf(option, value)).find(Boolean);
    return `“${label ?? [option.replaceAll("_", " "), value].join(" ").trim()}”`;
  });
}

function isChanged({ field, control }: Part): boolean {
  return read(field, control) !== initialOf(field);
}

function groupOf(parts: Part[]): HTMLElement {
  return make("div", { class: "fields" }, ...parts.map(({ element }) => element));
}

function partOf(form: string, field: Field): Part {
  const id = `${form}-${field.name}`;
  const [control, pieces] = [controlFor(field, id), make("div")];
  const hint = field.hint && make("p", { id: `${id}-hint`, class: "hint" }, field.hint);
  const error = make("p", { id: `${id}-error`, class: "error", "aria-live": "polite" });
  control.setAttribute("aria-describedby", hint ? `${hint.id} ${error.id}` : error.id);

  const label = make("label", { for: id }, field.kind === "switch" && control, field.label);
  const heading = { switch: [label], buttons: [control] }[field.kind as string] ?? [label, control];
  const marks = ["narrow", "wide", "main"].filter((mark) => mark in field);
  const classes = ["field", field.kind, ...marks];
  const element = make("div", { class: classes.join(" ") }, ...heading, error, pieces, hint);
  return { field, element, control, error, pieces };
}
