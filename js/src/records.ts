/** The records that each job gives. They are those of the program's `--json`. */

import type { Field, Request } from "./generated/jobs.js";

/** A `bigint` only where a `number` would be rounded. */
export type Count = number | bigint;

/** One block of a layout. Blocks count from 1. */
export interface Piece {
  block: number;
  face: string;
  turned: boolean;
  /** What a turned face is painted as, and how far it is turned. */
  painted?: string;
  degrees?: number;
  wild?: true;
}

/** A face to paint. With no block, it needs a new one. */
export interface MissingFace {
  face: string;
  block: number | null;
}

/** Every field that `show` can name. */
export interface Fields {
  /** The word as tiles, in upper case. */
  word: string;
  /** What the pieces show. A blank is in lower case. */
  shown: string;
  /** The word as its list wrote it. */
  spellings: string[];
  length: number;
  score: number;
  bingo: number;
  leave: string;
  alphagram: string;
  anagrams: number;
  hooks: { front: string[]; back: string[]; inner_front: boolean; inner_back: boolean };
  ways: Count;
  probability: number;
  rank: number;
  commonness: number | null;
  definition: string | null;
  rule: string | null;
  /** How a respelling differs from its word, in plain words. */
  change: string | null;
  pieces: Piece[];
  /** The one face that a saying lacks. */
  paint: MissingFace | null;
  rack: string;
  chance: number;
  valid: boolean;
}

/**
 * A word or a phrase, with its job's usual fields and any that `show` names. This does not compile
 * while the library has a field that is missing above.
 */
export type Found<Usual extends Field = never> = Pick<Fields, "word" | "shown" | Usual> &
  Partial<Pick<Fields, Field>>;

/** How blocks show a text, or why they cannot. */
export type Message = { text: string } & (
  | {
      spellable: true;
      shown: string;
      pieces: Piece[];
      left_over: number[];
      respelled?: { word: string; shown: string; change: string }[];
    }
  | { spellable: false; reason: string; missing: MissingFace[]; turning_is_enough: boolean }
);

/** A rack that worn tiles can be, or the verdict on one. */
export interface WornRack {
  rack: string;
  chance?: number;
  valid?: boolean;
  reason?: string;
}

export interface WordScore {
  word: string;
  score: number;
  bingo: number;
  in_play: number | null;
  missing: string[];
  note: string | null;
}

export interface NumberScore {
  number: Count;
  name: string;
  score: number;
}

export interface Design {
  /** Each block as it would be typed. */
  blocks: string[];
  block_count: number;
  spelled: number;
  targets: number;
  optimal: boolean;
  fewest_possible: number | null;
  steps: number;
  painting: { text: string; kept: string[]; paint: string[]; free: number }[];
  cards: Message[];
  left_out: string[];
  /** Why each of those is left out. */
  reasons: string[];
  /** With `avoid: "offensive"`, how many such words the set spells. */
  offensive?: { spelled: number; slurs: number; forced: number };
}

/** For each job, the first record here whose options a request has. */
interface Records<R> {
  blocks: R extends { spell: unknown } | { spell_file: unknown }
    ? Message
    : R extends { arrangements: true }
      ? Pick<Fields, "shown" | "pieces">
      : Found<"spellings" | "pieces">;
  rack: Found<"spellings" | "score" | "bingo" | "leave">;
  anagram: Found<"spellings">;
  match: Found<"spellings">;
  solve: { word: string; length: number; variables: Record<string, string> };
  check: R extends { play: true } ? Pick<Fields, "valid"> : Found<"spellings" | "valid" | "hooks">;
  worn: R extends { words: true } ? Found<"spellings" | "chance" | "rack" | "score"> : WornRack;
  score: R extends { number: unknown } ? NumberScore : WordScore;
  sequence: R extends { triangle: true }
    ? { row: number; values: Count[] }
    : R extends { input: string }
      ? { n: Count; value: Count }
      : { id: string; offset: number; definition: string };
  design: Design;
}

/** The kind of record that a request gives. */
export type ResultOf<R extends Pick<Request, "command">> = R extends { count: true }
  ? Count
  : Records<R>[R["command"]];
