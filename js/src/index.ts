/** What can these pieces spell? The `spellable` library, for Node.js and for browsers. */

export { english, fromWords, open, withoutWords } from "./dictionary.js";
export type { Contents, Dictionary, ListOptions, OpenOptions, TileOptions } from "./dictionary.js";
export { type Part, SpellableError } from "./error.js";
export { type FileName, load } from "./files.js";
export * from "./generated/choices.js";
export type * from "./generated/jobs.js";
export type * from "./records.js";
export type { Drawing, Label, Notice, Results, Row, Status } from "./results.js";
