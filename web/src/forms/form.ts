/** How does a list of fields become labelled controls, with a place for errors beside each? */

import { make, say } from "../dom";
import type { Problem, Values } from "../engine/protocol";

interface Labelled {
  name: string;
  label: string;
  hint?: string;
}

export type Field = Labelled &
  (
    | { kind: "line" | "lines"; initial?: string; example?: string; narrow?: true }
    | { kind: "switch"; initial?: boolean }
    | { kind: "menu"; options: [value: string, label: string][] }
    | { kind: "file" }
  );

type Control = HTMLInputElement | HTMLTextAreaElement | HTMLSelectElement;

interface Part {
  field: Field;
  control: Control;
  error: HTMLElement;
}

/** A keyboard that corrects or completes would change the pieces. */
const AS_TYPED = {
  autocomplete: "off",
  autocorrect: "off",
  autocapitalize: "off",
  spellcheck: "false",
  translate: "no",
};

const MOST_ROWS = 8;

function controlFor(field: Field): Control {
  switch (field.kind) {
    case "line":
    case "lines":
      return make(field.kind === "line" ? "input" : "textarea", {
        ...AS_TYPED,
        placeholder: field.example ?? "",
      });
    case "switch":
      return make("input", { type: "checkbox" });
    case "file":
      return make("input", { type: "file" });
    case "menu":
      return make("select", {}, ...field.options.map(([value, label]) => new Option(label, value)));
  }
}

function initialOf(field: Field): string | boolean {
  if (field.kind === "menu") return field.options[0]?.[0] ?? "";
  if (field.kind === "file") return "";
  return field.initial ?? (field.kind === "switch" ? false : "");
}

function isSwitch(control: Control): control is HTMLInputElement {
  return control.type === "checkbox";
}

function fitRows(control: EventTarget | null): void {
  if (!(control instanceof HTMLTextAreaElement)) return;
  control.rows = Math.max(2, Math.min(MOST_ROWS, control.value.split("\n", MOST_ROWS).length));
}

export class Form {
  readonly element = make("form");
  readonly #parts = new Map<string, Part>();
  readonly #id: string;

  /** The first of `fields` is the main one. Those of `more` are folded away. */
  constructor(id: string, fields: Field[], more: Field[] = []) {
    this.#id = id;
    this.element.append(this.#group(fields));
    if (more.length > 0) {
      const summary = make("summary", {}, "More options");
      this.element.append(make("details", {}, summary, this.#group(more)));
    }
    this.element.addEventListener("submit", (event) => {
      event.preventDefault();
    });
    this.element.addEventListener("input", ({ target }) => {
      fitRows(target);
    });
    this.fill(new URLSearchParams());
  }

  control(name: string): Control {
    const part = this.#parts.get(name);
    if (!part) throw new Error(`the form has no ${name}`);
    return part.control;
  }

  values(): Values {
    const values: Values = {};
    for (const [name, { control }] of this.#parts) {
      values[name] = isSwitch(control) ? control.checked : control.value;
    }
    return values;
  }

  /** The main value, and each other that is not as it started. */
  changes(): URLSearchParams {
    const [changes, values] = [new URLSearchParams(), this.values()];
    for (const [name, { field }] of this.#parts) {
      const value = values[name];
      if (changes.size > 0 && value === initialOf(field)) continue;
      changes.set(name, typeof value === "string" ? value : value ? "1" : "0");
    }
    return changes;
  }

  /** The reverse of `changes`. */
  fill(changes: URLSearchParams): void {
    for (const [name, { field, control }] of this.#parts) {
      const [given, initial] = [changes.get(name), initialOf(field)];
      if (isSwitch(control)) control.checked = given === null ? initial === true : given === "1";
      else control.value = given ?? String(initial);
      if (control instanceof HTMLSelectElement && control.selectedIndex < 0) {
        control.selectedIndex = 0;
      }
      fitRows(control);
      if (given !== null) control.closest("details")?.setAttribute("open", "");
    }
  }

  /** Shows a problem beside its field, if that is here, and returns the field's label. */
  showProblem(problem?: Problem): string | undefined {
    const [main] = this.#parts.keys();
    const faulty = problem && this.#parts.get(problem.field ?? main ?? "");
    for (const part of this.#parts.values()) {
      say(part.error, problem && part === faulty ? problem.message : "");
      if (part === faulty) part.control.setAttribute("aria-invalid", "true");
      else part.control.removeAttribute("aria-invalid");
    }
    faulty?.control.closest("details")?.setAttribute("open", "");
    return faulty?.field.label;
  }

  #group(fields: Field[]): HTMLElement {
    return make("div", { class: "fields" }, ...fields.map((field) => this.#field(field)));
  }

  #field(field: Field): HTMLElement {
    const [id, control] = [`${this.#id}-${field.name}`, controlFor(field)];
    const hint = field.hint && make("p", { id: `${id}-hint`, class: "hint" }, field.hint);
    const error = make("p", { id: `${id}-error`, class: "error", "aria-live": "polite" });
    control.id = id;
    control.name = field.name;
    control.setAttribute("aria-describedby", hint ? `${hint.id} ${error.id}` : error.id);
    this.#parts.set(field.name, { field, control, error });

    const label = make("label", { for: id }, field.label);
    if (field.kind === "switch") label.prepend(control);
    const classes = `field ${field.kind}${"narrow" in field ? " narrow" : ""}`;
    return make("div", { class: classes }, label, field.kind !== "switch" && control, error, hint);
  }
}
