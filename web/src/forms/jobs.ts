/** The page's tabs: the fields of each, its examples, and the requests that it makes. */

import { themes } from "spellable/choices";
import { titled } from "../dom";
import type { Asked, Details, Option } from "../engine/protocol";
import type { Changes } from "../fragment";
import type { Alternative, Field } from "./fields";

/** What a filled form is to show. */
export interface Plan {
  request: Asked;
  /** What the results are called. */
  noun: string;
  /** What stands beside each result. */
  beside?: string | undefined;
  /** What to try when there are no results. */
  ifNone?: string | undefined;
  /** A request whose one result is laid out in place of the first, and its heading. */
  preface?: [request: Asked, heading?: string] | undefined;
  /** A request for the words of a chosen result, if it has any. */
  wordsOf?: (record: Details) => Asked | undefined;
  /** Whether a lower-case letter in a result is a blank. */
  hasBlanks?: true;
}

export interface JobSpec {
  name: string;
  tab: string;
  question: string;
  fields: Field[];
  more: Field[];
  /** A newcomer sees the first. */
  examples: [label: string, changes: Changes][];
  plan(asked: Asked): Plan;
}

type When = NonNullable<Field["when"]>;

function flag(name: Option, label: string, initial = "0"): Field {
  return { kind: "switch", name, label, initial };
}

function narrow(name: Option, label: string, example = ""): Field & { kind: "line" } {
  return { kind: "line", name, label, example, narrow: true };
}

function input(kind: "line" | "lines", name: string, label: string, hint: string) {
  return { kind, name, option: "input", main: true, label, hint } as const;
}

function only(when: When, ...fields: Field[]): Field[] {
  return fields.map((field) => ({ ...field, when }));
}

function finding(...kinds: string[]): When {
  return ({ find = "" }) => kinds.includes(find);
}

function order(usual: string, ...extra: Alternative[]): Field {
  const alternatives: Alternative[] = [
    ["", usual],
    ...extra,
    ["score", "Highest score first"],
    ["common", "Commonest first"],
    ["alpha", "Alphabetical"],
  ];
  return { kind: "menu", name: "sort", label: "Order", alternatives };
}

function theme(none: string): Field {
  const named = themes.map((name): Alternative => [name, titled(name)]);
  return { kind: "menu", name: "theme", label: "Theme", alternatives: [["", none], ...named] };
}

export function pick(asked: Asked, options: readonly Option[]): Asked {
  return Object.fromEntries(options.map((option) => [option, asked[option]]));
}

const LENGTH = narrow("length", "Word length", "4, 3-5 or 8+");
const LETTERS = [
  narrow("contains", "Has the letters"),
  narrow("without", "Lacks the letters"),
  narrow("regex", "Matches a regex", "^un.*ing$"),
];
const FITS: Field = {
  ...narrow("pattern", "Fits a pattern", "C?T*"),
  name: "fits",
  option: "pattern",
};
const FILTERS = [LENGTH, FITS, ...LETTERS];
const COMMON = flag("common", "Everyday words");
const RARE = flag("rare", "Rare words too");
const NAMES = flag("names", "Names");
const OFFENSIVE: Field = {
  kind: "menu",
  name: "offensive",
  label: "Offensive words",
  wide: true,
  alternatives: [
    ["", "Hidden in the built-in words"],
    ["no-slurs", "Shown, but no slurs"],
    ["show", "All shown"],
  ],
};
const INCLUDE = { ...narrow("include", "With the words"), spaces: "parting" } as const;
const EXCLUDE = { ...narrow("exclude", "Without the words"), spaces: "parting" } as const;
const WORD_COUNTS = [narrow("min_words", "Fewest words"), narrow("max_words", "Most words")];
const EVERY_TILE = flag("exact", "Use every tile");
const TURN = flag("turn", "Turned faces");
const STANDING: Field[] = [
  flag("quarter_turns", "Quarter turns"),
  {
    kind: "switch",
    name: "lower_case",
    option: "lettering",
    on: "lower",
    label: "Painted in lower case",
  },
  flag("in_order", "Blocks stay in order"),
];

/** The options that say how blocks may stand. */
export const STANDING_OPTIONS = ["turn", "quarter_turns", "lettering", "in_order"] as const;

/** Designed for two dozen greetings. */
const MANTEL_SET = "AGLR ANO BEK CGWY DMNT EFVY EHO EHRU EOS FILS FJMP HLT INPT ORW";

const listsWords: When = ({ find, phrases }) =>
  find === "" || (find === "cheeky" && phrases !== "1");
const listsMessages: When = (values) => values.find !== "sayings" && !listsWords(values);

const BLOCKS: JobSpec = {
  name: "blocks",
  tab: "Blocks",
  question: "What can my blocks spell?",
  fields: [
    {
      ...input("lines", "blocks", "Your blocks", "One block a line. (QU) is one face; ? is wild."),
      pieces: "blocks",
    },
    {
      kind: "buttons",
      name: "find",
      label: "What to find",
      alternatives: [
        ["", "Words", {}],
        ["sayings", "Sayings", { sayings: true }],
        ["messages", "Messages", { phrases: true }],
        ["cheeky", "Cheeky", { cheeky: true }],
      ],
    },
    ...only(finding("sayings"), theme("Any"), flag("near", "One more face")),
    ...only(finding("cheeky"), flag("phrases", "Whole messages")),
    ...only(
      finding("messages"),
      { ...INCLUDE, example: "santa" },
      narrow("max_words", "Most words"),
    ),
    TURN,
    flag("sounds", "Respellings"),
    ...only(
      ({ sounds, loose, ...values }) => (sounds === "1" || loose === "1") && listsWords(values),
      flag("respelled_only", "Only the respellings"),
    ),
    {
      kind: "line",
      name: "message",
      option: "spell",
      label: "Or spell your own",
      example: "Noel!",
    },
  ],
  more: [
    flag("exact", "Use every block"),
    COMMON,
    flag("loose", "Loose spellings"),
    flag("names", "Names", "1"),
    ...STANDING,
    ...only(listsMessages, RARE, narrow("min_words", "Fewest words"), EXCLUDE),
    OFFENSIVE,
    ...only(finding(""), order("Longest first")),
    ...FILTERS,
    {
      kind: "lines",
      name: "rules",
      label: "Your own spelling rules",
      hint: "One a line: what the blocks show, =>, and what that reads as.",
      example: "f=>ph",
    },
  ],
  examples: [
    ["4 Christmas blocks", { blocks: "NHLW\nOI\nEPVS\nLEH", turn: "1" }],
    ["a mantel set of 14", { blocks: MANTEL_SET.replaceAll(" ", "\n"), find: "sayings" }],
  ],
  plan({ spell, ...request }) {
    // As in a file of blocks, a line may be a comment.
    request.input = (request.input as string[] | undefined)?.filter(
      (line) => !line.startsWith("# "),
    );
    const kept = pick(request, ["input", "sounds", "loose", "rules", ...STANDING_OPTIONS]);
    const isWords = !request.sayings && !request.phrases;
    return {
      request: { command: "blocks", ...request },
      noun: request.sayings ? "saying" : request.phrases ? "message" : "word",
      ifNone: isWords ? undefined : "more blocks or respellings may give some",
      preface: spell ? [{ command: "blocks", ...kept, spell }] : undefined,
    };
  },
};

const RACK: JobSpec = {
  name: "rack",
  tab: "Rack",
  question: "What can my tiles spell?",
  fields: [
    {
      ...input("line", "rack", "Your tiles", "? is a blank, and [EF] is an E or an F."),
      pieces: "tiles",
    },
    EVERY_TILE,
    COMMON,
    order("Longest first", ["probability", "Likeliest drawn first"]),
    narrow("through", "Play through", "G or ??G*"),
  ],
  more: [NAMES, OFFENSIVE, ...FILTERS],
  examples: [["", { rack: "AEINRS?" }]],
  plan: (asked) => ({
    request: { command: "rack", ...asked, show: "hooks" },
    noun: "word",
    beside: asked.sort === "probability" ? "score and rank" : "score",
    hasBlanks: true,
  }),
};

const ANAGRAM: JobSpec = {
  name: "anagram",
  tab: "Anagram",
  question: "What else do these letters say?",
  fields: [
    input(
      "line",
      "text",
      "A name or a phrase",
      "Every letter is used. Spaces and punctuation do not count, and _ is a blank.",
    ),
    {
      kind: "line",
      name: "include",
      label: "With the words",
      hint: "Or tap a word of the chosen anagram.",
      spaces: "parting",
      pieces: "left",
    },
  ],
  more: [
    RARE,
    COMMON,
    NAMES,
    ...WORD_COUNTS,
    EXCLUDE,
    LENGTH,
    { ...FITS, example: "??? W??? ??????" },
    OFFENSIVE,
  ],
  examples: [["", { text: "Schoolmaster" }]],
  plan: (asked) => ({ request: { command: "anagram", ...asked }, noun: "phrase", hasBlanks: true }),
};

const PATTERN: JobSpec = {
  name: "pattern",
  tab: "Pattern",
  question: "Which words fit?",
  fields: [
    {
      kind: "buttons",
      name: "find",
      label: "What you have",
      alternatives: [
        ["", "A pattern", { command: "match" }],
        ["misprint", "A misprint", { command: "match" }],
        ["equation", "An equation", { command: "solve" }],
      ],
    },
    ...only(
      finding(""),
      input(
        "line",
        "pattern",
        "Your pattern",
        "? is any letter, * any run of letters, and [AEIOU] one of a set. A space parts the words of a phrase.",
      ),
    ),
    ...only(
      finding("misprint"),
      input(
        "line",
        "misprint",
        "The word as printed",
        "A change adds, drops or replaces one letter.",
      ),
      {
        kind: "menu",
        name: "distance",
        label: "Changes",
        initial: "2",
        alternatives: [
          ["1", "One"],
          ["2", "Up to two"],
          ["3", "Up to three"],
        ],
      },
    ),
    ...only(
      finding("equation"),
      input(
        "line",
        "equation",
        "Your equation",
        "As in Qat: a capital stands for the same letters wherever it is, and ~A for A backwards. A dot is any letter, a semicolon parts words, and |A|=3 fixes a length.",
      ),
    ),
    ...only(finding("", "misprint"), LENGTH),
    COMMON,
    NAMES,
  ],
  more: [...only(finding(""), order("The usual")), ...LETTERS, OFFENSIVE],
  examples: [
    ["a word", { pattern: "S?O*ING", misprint: "recieve", equation: "AB;BA;|A|=3;|B|=4" }],
    ["a phrase", { pattern: "?A??Y ?I?????Y" }],
  ],
  plan(request) {
    const isPhrase = String(request.input).includes(" ");
    return { request, noun: request.command === "solve" ? "answer" : isPhrase ? "phrase" : "word" };
  },
};

const WORN: JobSpec = {
  name: "worn",
  tab: "Worn",
  question: "What are my worn tiles?",
  fields: [
    input("line", "points", "The points that still show", "With commas or spaces. A blank is 0."),
    {
      kind: "buttons",
      name: "racks",
      label: "What to list",
      alternatives: [
        ["", "Possible words", { words: true }],
        ["1", "Possible racks", { all: true }],
      ],
    },
    { ...narrow("check", "Could they be…", "QUICHE?"), spaces: "kept" },
    narrow("seen", "Seen elsewhere", "ZEE"),
  ],
  more: only(
    ({ racks }) => racks !== "1",
    EVERY_TILE,
    COMMON,
    NAMES,
    OFFENSIVE,
    order("Longest first", ["chance", "Likeliest first"]),
    ...FILTERS,
  ),
  examples: [["", { points: "10,1,1,3,4,1,0" }]],
  plan({ check, ...asked }) {
    const tiles = { command: "worn", ...pick(asked, ["input", "seen"]) };
    const likeliest: Plan["preface"] = asked.words ? [tiles, "The likeliest rack"] : undefined;
    return {
      request: { command: "worn", ...asked },
      noun: asked.words ? "word" : "rack",
      beside: asked.words ? "chance" : "chance",
      preface: check ? [{ ...tiles, check }] : likeliest,
      wordsOf: ({ word, rack, valid }) =>
        !word && rack && valid !== false ? { command: "rack", input: rack } : undefined,
      hasBlanks: true,
    };
  },
};

const DESIGN: JobSpec = {
  name: "design",
  tab: "Design",
  question: "Which blocks should I paint?",
  fields: [
    // Read as a file is, a pasted list loses its numbers and bullets.
    {
      ...input(
        "lines",
        "targets",
        "What they should spell",
        "A word or phrase a line, shown one at a time.",
      ),
      option: "file",
    },
    { ...theme("None"), label: "And the sayings of a theme", wide: true } as Field,
    { ...narrow("faces", "Faces on a block", "6"), initial: "4" },
    { ...narrow("blocks", "Number of blocks", "fewest"), name: "count", option: "blocks" },
    TURN,
    {
      kind: "switch",
      name: "avoid_offensive",
      option: "avoid",
      on: "offensive",
      label: "Few rude words",
    },
  ],
  more: [
    ...STANDING,
    flag("allow_forced", "Allow forced words"),
    { kind: "lines", name: "keep", label: "Blocks already painted", hint: "One block a line." },
    { kind: "lines", name: "avoid", option: "avoid_word", label: "What they must not spell" },
    { ...narrow("steps", "Stop after steps"), hint: "The same steps give the same design." },
  ],
  examples: [
    ["six words", { targets: "PEACE\nMERRY\nNOEL\nSNOW\nWISH\nJOY" }],
    ["14 blocks for Christmas", { targets: "", theme: "christmas", count: "14", faces: "6" }],
  ],
  plan: (asked) => ({ request: { command: "design", ...asked }, noun: "target" }),
};

export const JOBS = [BLOCKS, RACK, ANAGRAM, PATTERN, WORN, DESIGN] as const;
