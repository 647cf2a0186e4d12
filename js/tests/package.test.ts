/** What the package adds to the request layer: opening, lazy results, errors and loading. */

import assert from "node:assert/strict";
import { readFileSync } from "node:fs";
import { test } from "node:test";
import { gzipSync } from "node:zlib";
import { english, fromWords, open, withoutWords } from "spellable";

const words = await english();
const LONG_TEXT = "a partridge in a pear tree on the first day";

test("records are typed by their job and its options", () => {
  const [found] = words.rack("XOBEKU?", { exact: true });
  assert.deepEqual([found?.shown, found?.score.toFixed()], ["jUKEBOX", "19"]);
  const [message] = words.blocks(["NH", "OI"], { spell: "oh no" });
  assert.equal(message?.spellable, false);
  const [count] = words.rack("CAT", { count: true });
  assert.equal(count, words.rack("CAT").total);
});

test("a mistake names its option", () => {
  const error = (field: string) => ({ name: "SpellableError", field });
  assert.throws(() => words.rack("CAT", { through: "[G" }), error("through"));
  // @ts-expect-error The types refuse it too.
  assert.throws(() => words.rack("CAT", { exact: true, maxWords: 2 }), error("maxWords"));
  // @ts-expect-error The types refuse it too.
  assert.throws(() => words.rack({ tiles: "CAT" }), error("input"));
  assert.deepEqual(words.rack("CAT", { exact: true }).shown(), ["ACT", "CAT"]);
});

test("every way of reading gives the same results", async () => {
  const find = () => words.match("*ING", { length: "5-9" });
  const [expected, awaited, stepped] = [find().shown(), [] as string[], [] as string[]];
  assert(expected.length > 5000);
  for await (const { shown } of find()) awaited.push(shown);
  const results = find();
  for (let row = results.step(); row !== "finished"; row = results.step()) {
    if (row !== "working") stepped.push(row.label.shown);
  }
  assert.deepEqual(
    Array.from(find(), ({ shown }) => shown),
    expected,
  );
  assert.deepEqual([awaited, stepped], [expected, expected]);
});

test("many racks at once give what each gives alone", () => {
  const racks = [...words.match("?????", { limit: 600 }).shown(), "V", "??????"];
  const alone = racks.map((rack) => words.rack(rack, { min: 3 }).shown());
  assert.deepEqual(words.racks(racks, { min: 3 }), alone);
  assert.deepEqual(
    words.racks(racks, { min: 3, count: true }),
    alone.map(({ length }) => length),
  );
  assert.throws(() => words.racks(["CAT", "C4T"]), { field: "input" });
});

test("results without end are lazy, and can be left", () => {
  const results = words.anagram(LONG_TEXT, { sort: "none" });
  const [first, second] = results;
  assert.notEqual(first?.shown, second?.shown);
  assert.deepEqual([results.total, [...results]], [undefined, []]);
});

test("the total, the pieces and the notices outlast the results", () => {
  const results = words.blocks(["SH", "HI", "I", "T"]);
  assert.equal(results.shown().length, results.total);
  assert.deepEqual(results.pieces, [["S", "H"], ["H", "I"], ["I"], ["T"]]);
  assert(results.notices.some(({ field }) => field === "offensive"));
});

test("for await lets other tasks run during a long job", async () => {
  let ticks = 0;
  const timer = setInterval(() => ticks++);
  const targets = words.match("??????", { common: true, limit: 300 }).shown();
  for await (const design of words.design(targets, { blocks: 6, time: 0.3 })) {
    assert.equal(design.blocks.length, 6);
  }
  clearInterval(timer);
  assert(ticks > 0);
});

test("no large integer is rounded, going in or coming out", () => {
  const number = 2n ** 60n + 1n;
  const [named] = words.score(undefined, { number });
  assert.equal(named?.number, number);
  const [message] = words.blocks("A B", { spell: ",12345678901234567890" });
  assert.equal(message?.text, ",12345678901234567890");
});

test("a list gives the same words as text, as bytes, packed, and as an index", async () => {
  const text = "word,note\ncat,pet\nact,deed\n";
  const utf16 = Buffer.from(`\uFEFF${text.replaceAll("\n", "\r\n")}`, "utf16le");
  const index = (await fromWords(new Set(["act", "cat"]))).toBytes();
  for (const contents of [text, utf16, gzipSync(text), index, index.slice().buffer]) {
    assert.deepEqual((await open(contents)).rack("TACO").shown(), ["ACT", "CAT"]);
  }
  await assert.rejects(open(index.subarray(0, 200)), { field: "dict" });
  await assert.rejects(open(text, { encoding: "morse" }), { field: "encoding" });
  await assert.rejects(fromWords("cat"), { field: "dict" });
});

test("an English list borrows from the built-in words, and another has its own tiles", async () => {
  const own = await fromWords(["house", "zzzyx"]);
  assert.deepEqual(own.match("*", { common: true }).shown(), ["HOUSE"]);
  const latin = Buffer.from("año\nmacho\n", "latin1");
  const spanish = await open(latin, { tiles: "spanish", encoding: "latin1" });
  assert.deepEqual(spanish.rack("CHOÑAM").shown(), ["MACHO", "AÑO"]);
  const tiles = readFileSync("../dictionaries/tiles/spanish.txt", "utf8").split("\n");
  assert((await fromWords(["año"], { tiles })).has("AÑO"));
  await assert.rejects(english({ tiles: "spanish" }), { field: "tiles" });
});

test("words can be added and removed", () => {
  const changed = words.adding("zzzyx\n").removing("cat\n");
  const verdicts = ["zzzyx", "cat", "dog", "c4t", ""].map((word) => changed.has(word));
  assert.deepEqual(verdicts, [true, false, true, false, false]);
  assert(words.has("cat"));
});

test("tiles alone design and score, and refuse to search", async () => {
  const tiles = await withoutWords({ tiles: "spanish" });
  const [design] = tiles.design(["año", "mes"], { steps: 50 });
  assert.equal(design?.spelled, 2);
  assert.throws(() => tiles.rack("AÑO"), { field: "dict" });
});

test("the credits have the data's licences, and those in crates' subfolders", () => {
  const credits = readFileSync("dist/files/credits.txt", "utf8");
  for (const name of ["LICENSE-scowl", "LICENSE-wordnet", "LICENSE-cmudict", "LICENSE-UNICODE"]) {
    assert.match(credits, new RegExp(`^==== .+/${name}$`, "m"));
  }
});
