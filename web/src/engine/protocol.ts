/** What can the page ask the engine, and what does it answer? These mirror the types in `engine/`. */

/** The values of a form's controls, by name. */
export type Values = Record<string, string | boolean>;

/** A form's values, and the name of its job. */
export type Job = Values & { job: string };

/** Each text is empty where the choice is left to the library. */
export interface Setup {
  tiles: string;
  /** The name of the user's list. */
  name: string;
  add: boolean;
  format: string;
  encoding: string;
  list?: Uint8Array;
}

export interface Problem {
  /** The name of the control at fault, or null for the form's main one. */
  field: string | null;
  message: string;
}

export type Reply<T> = { value: T } | { problem: Problem };

export interface Status {
  /** How many results can be looked at now. */
  listed: number;
  /** Whether asking for more may find more. */
  unfinished: boolean;
  /** The digits of the number of all results, if it is known. */
  total: string | null;
  hidden: number;
  widest: number;
}

export interface Row {
  shown: string;
  note: string | null;
}

export interface Page {
  status: Status;
  start: number;
  rows: Row[];
}

/** The fields of `--json` that the page tells of. */
export interface Details {
  word?: string;
  shown?: string;
  text?: string;
  spellings?: string[];
  definition?: string | null;
  rule?: string | null;
  pieces?: { block: number; face: string; painted?: string }[];
  left_over?: number[];
  reason?: string;
  missing?: { face: string; block: number | null }[];
  score?: number;
  bingo?: number;
  leave?: string;
  hooks?: { front: string[]; back: string[] };
  rack?: string;
  chance?: number;
  /** The page's own: this rack is the one that worn tiles are most likely to be. */
  likeliest?: true;
}

export interface Choice {
  /** SVG, one for each word. */
  pictures: string[];
  record: Details;
}

export interface Started {
  page: Page;
  first: Choice | null;
  /** What to show in place of the first result: a message, or a rack of worn tiles. */
  preface?: Choice | null;
}

export interface Progress {
  block_count: number;
  spelled: number;
  targets: number;
  optimal: boolean;
  fewest_possible: number | null;
}

export interface Painting {
  summary: string;
  blocks: { text: string; kept: string[]; paint: string[]; free: number }[];
  sheet: string;
  forced: string[];
  skipped: string[];
}

/** Each call's arguments, and the value of its reply. */
export interface Calls {
  tileSets: { takes: []; gives: string[] };
  open: { takes: [setup: Setup]; gives: string | null };
  search: { takes: [job: Job, count: number]; gives: Started };
  page: { takes: [start: number, count: number]; gives: Page };
  choose: { takes: [place: number]; gives: Choice | null };
  count: { takes: [job: Job]; gives: string | null };
  design: { takes: [job: Job]; gives: Progress };
  improve: { takes: []; gives: Progress };
  painting: { takes: [count: number]; gives: Started & { painting: Painting } };
}

export type Call = { [Name in keyof Calls]: [Name, ...Calls[Name]["takes"]] }[keyof Calls];

/** A worker's first message. */
export interface Assets {
  module: WebAssembly.Module;
  index: Uint8Array;
}

/** A reply as JSON, or why the worker can do no more. */
export type Outcome = { json: string } | { crash: string };
