/** Which jobs does the page do, and what does each ask for? `engine/` reads the fields by name. */

import type { Values } from "../engine/protocol";
import type { Field } from "./form";

export interface JobSpec {
  name: string;
  tab: string;
  question: string;
  /** The first is the main one. */
  fields: [Field, ...Field[]];
  more: Field[];
  /** What its results are called, if not words. */
  noun?: (values: Values) => string;
  /** Whether a lower-case letter in a result is a blank. */
  hasBlanks?: true;
}

function option(name: string, label: string, initial = false): Field {
  return { kind: "switch", name, label, initial };
}

function narrow(name: string, label: string, example = ""): Field {
  return { kind: "line", name, label, example, narrow: true };
}

function order(...extra: [string, string][]): Field {
  const options: [string, string][] = [
    ["length", "Longest first"],
    ...extra,
    ["score", "Highest score first"],
    ["common", "Commonest first"],
    ["alpha", "Alphabetical"],
  ];
  return { kind: "menu", name: "sort", label: "Order", options };
}

const LENGTH = narrow("length", "Word length", "4 or 3..5");
const FILTERS = [
  LENGTH,
  narrow("fits", "Fits a pattern", "C?T*"),
  narrow("contains", "Has the letters"),
  narrow("without", "Lacks the letters"),
  narrow("regex", "Matches a regex", "^un.*ing$"),
];
const COMMON = option("common", "Everyday words");
const OFFENSIVE = option("offensive", "Offensive words");
const NAMES = option("names", "Names");
const NAMES_ON = option("names", "Names", true);
const EVERY_TILE = option("exact", "Use every tile");
const TURN = option("turn", "Turned faces");
const STANDING = [
  option("quarter_turns", "Quarter turns"),
  option("lower_case", "Painted in lower case"),
  option("in_order", "Blocks stay in order"),
];

export const JOBS: [JobSpec, ...JobSpec[]] = [
  {
    name: "blocks",
    tab: "Blocks",
    question: "What can my blocks spell?",
    fields: [
      {
        kind: "lines",
        name: "blocks",
        label: "Your blocks",
        hint: "One block a line, with the letters on its faces. Commas allow A,B,QU, and ? is wild.",
        initial: "NHLWM\nOI\nEPVSdA\nLEH",
      },
      option("loose", "Loose spellings"),
      TURN,
      option("exact", "Use every block"),
      COMMON,
      { kind: "line", name: "message", label: "Spell a message", example: "Noel!" },
    ],
    more: [
      ...STANDING,
      NAMES_ON,
      OFFENSIVE,
      order(),
      ...FILTERS,
      { ...narrow("max_words", "Words at once", "1"), hint: "Phrases keep their own order." },
      {
        kind: "lines",
        name: "rules",
        label: "Your own spelling rules",
        hint: "One a line: a regex, =>, and what it reads as.",
        example: "f=>ph",
      },
    ],
    noun: (values) => (Number(values.max_words) > 1 ? "phrase" : "word"),
  },
  {
    name: "rack",
    tab: "Rack",
    question: "What can my tiles spell?",
    fields: [
      {
        kind: "line",
        name: "rack",
        label: "Your tiles",
        hint: "? is a blank, and [EF] is an E or an F.",
        initial: "AEINRS?",
      },
      EVERY_TILE,
      COMMON,
      order(["probability", "Likeliest drawn first"]),
      narrow("through", "Play through", "G or ??G*"),
    ],
    more: [NAMES, OFFENSIVE, ...FILTERS],
    hasBlanks: true,
  },
  {
    name: "worn",
    tab: "Worn",
    question: "What are my worn tiles?",
    fields: [
      {
        kind: "line",
        name: "points",
        label: "The points that still show",
        hint: "With commas or spaces. A blank is 0.",
        initial: "10,1,1,3,4,1,0",
      },
      option("racks", "List the racks"),
      EVERY_TILE,
      narrow("check", "Could they be…", "QUICHE?"),
      narrow("seen", "Seen elsewhere", "ZEE"),
    ],
    more: [COMMON, NAMES, OFFENSIVE, order(["chance", "Likeliest first"]), ...FILTERS],
    noun: (values) => (values.racks ? "rack" : "word"),
    hasBlanks: true,
  },
  {
    name: "pattern",
    tab: "Pattern",
    question: "Which words fit?",
    fields: [
      {
        kind: "line",
        name: "pattern",
        label: "Your pattern",
        hint: "? is any letter, * any run of letters, and [AEIOU] one of a set.",
        initial: "S?O*ING",
      },
      COMMON,
      NAMES,
      order(),
      LENGTH,
    ],
    more: [OFFENSIVE, ...FILTERS.slice(2)],
  },
  {
    name: "anagram",
    tab: "Anagram",
    question: "What else do these letters say?",
    fields: [
      {
        kind: "line",
        name: "text",
        label: "A name or a phrase",
        hint: "Every letter is used. Spaces and punctuation do not count.",
        initial: "Merry Christmas",
      },
      option("rare", "Rare words too"),
      NAMES_ON,
      narrow("max_words", "Most words", "any"),
      LENGTH,
    ],
    more: [OFFENSIVE, narrow("include", "With the words"), narrow("exclude", "Without the words")],
    noun: () => "phrase",
  },
  {
    name: "design",
    tab: "Design",
    question: "Which blocks should I paint?",
    fields: [
      {
        kind: "lines",
        name: "targets",
        label: "What they should spell",
        hint: "One word or phrase a line. The blocks show one at a time.",
        initial: "PEACE\nMERRY\nNOEL\nSNOW\nWISH\nJOY",
      },
      TURN,
      option("avoid_offensive", "No rude words"),
      {
        kind: "line",
        name: "faces",
        label: "Faces on a block",
        initial: "4",
        example: "6",
        narrow: true,
      },
      narrow("count", "Number of blocks", "fewest"),
    ],
    more: [
      ...STANDING,
      option("allow_forced", "Allow forced words"),
      { kind: "lines", name: "keep", label: "Blocks already painted", hint: "One block a line." },
      { kind: "lines", name: "avoid", label: "What they must not spell" },
    ],
  },
];
