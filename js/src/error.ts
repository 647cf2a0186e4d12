/** The one error that the package throws for a request, a list or a file that it cannot use. */

/** The parts of the built-in data. Each is a file that is loaded when it is first needed. */
export type Part = "english" | "language" | "sounds";

export interface Problem {
  field: string | null;
  message: string;
  needs?: Part | undefined;
}

export class SpellableError extends Error implements Problem {
  override readonly name = "SpellableError";
  /** The option at fault: `input` for the first argument, or `dict` for the dictionary. */
  readonly field: string | null;
  /** The part that must be loaded before this request can be answered. */
  readonly needs: Part | undefined;

  constructor({ field, message, needs }: Problem) {
    super(message);
    this.field = field;
    this.needs = needs;
  }
}

/** Calls the engine, which throws a problem as JSON text. */
export function attempt<T>(call: () => T): T {
  try {
    return call();
  } catch (thrown) {
    throw typeof thrown === "string" ? new SpellableError(JSON.parse(thrown) as Problem) : thrown;
  }
}
