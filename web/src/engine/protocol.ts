/** The questions that the page asks its worker, and their answers. */

import type {
  Count,
  Design,
  Drawing,
  Fields,
  FileName,
  Label,
  Message,
  Notice,
  Part,
  Request,
} from "spellable";

type KeysOf<T> = T extends unknown ? keyof T : never;

/** The name of any job's option. */
export type Option = KeysOf<Request>;

/** A request as a form fills it. The library checks the values. */
export type Asked = Partial<Record<Option, string | boolean | string[] | undefined>>;

export interface Setup {
  /** The package's options for the tiles and the list. */
  options: Record<string, string>;
  list?: Blob | undefined;
  /** The `.aff` file of a Hunspell dictionary. */
  affixes?: Blob | undefined;
  /** Whether the list lies over the built-in words, and does not replace them. */
  add: boolean;
}

export interface Problem extends Notice {
  needs?: Part | undefined;
}

export type Reply<T> = { value: T } | { problem: Problem };

/** How a list of results stands. */
export interface Standing {
  /** How many places it has now. */
  listed: number;
  /** Whether more work may give it more. */
  unfinished: boolean;
  /** The number of all the results, wanted or not, if that is known. */
  total: Count | undefined;
  notices: Notice[];
}

export interface Page {
  standing: Standing;
  start: number;
  rows: Label[];
}

/** Whatever any job's record may hold. */
export type Details = Partial<
  Fields &
    Omit<Extract<Message, { spellable: true }>, "spellable"> &
    Omit<Extract<Message, { spellable: false }>, "spellable">
>;

export interface Choice {
  label: Label;
  record: Details;
  drawing: Drawing | null;
}

export interface Started {
  page: Page;
  first: Choice | undefined;
  pieces: string[][];
}

export interface Painting {
  design: Design;
  sheet: string;
  notices: Notice[];
}

/** Each does a few milliseconds of work. One that gives "working" is to be asked again. */
export interface Calls {
  /** Starts a list of the results whose text has `wanted` in it. */
  search(request: Asked, wanted: string, count: number): Started;
  page(start: number, count: number): Page;
  choose(place: number): Choice | undefined;
  /** The place of the result that shows this text. */
  locate(shown: string): number | undefined | "working";
  /** The first results of another request. The list stays. */
  peek(request: Asked, count: number): { choices: Choice[]; total: Count | undefined };
  count(request: Asked): Count | "working";
  /** Starts a design, or goes on with it. */
  improve(request: Asked): "working" | "finished";
  painting(): Painting;
  /** Does nothing but take in a new setup. */
  settle(): undefined;
}

export type Call = { [Name in keyof Calls]: [Name, ...Parameters<Calls[Name]>] }[keyof Calls];

/** A call, after whatever this worker has not been sent yet. */
export interface Question {
  files: [FileName, ArrayBuffer][];
  setup: Setup | undefined;
  call: Call;
}

export interface Answer {
  reply: Reply<unknown>;
  /** What came of the question's setup: a notice about the list, or a problem. */
  opened: Reply<string | undefined> | undefined;
  /** Whether the worker can do no more. */
  crashed: boolean;
}
