/** Runs the table of cases that every front end shares, and compares with `spellable ask`. */

import assert from "node:assert/strict";
import { spawnSync } from "node:child_process";
import { readFileSync } from "node:fs";
import path from "node:path";
import { test } from "node:test";
import { type Request, SpellableError, english } from "spellable";
import { ROOT, program } from "../scripts/tools.js";

const table = readFileSync(path.join(ROOT, "tests", "agreement.jsonl"), "utf8");
const env = { ...process.env, SPELLABLE_DICT: undefined };
const asked = spawnSync(program(), ["ask"], { input: table, env, maxBuffer: 1 << 28 });
const answers = asked.stdout.toString().trim().split("\n");
const words = await english();

function answerTo(request: Request): object {
  try {
    const results = words.run(request);
    return { results: [...results], notices: results.notices };
  } catch (error) {
    assert(error instanceof SpellableError, String(error));
    return { error: { field: error.field, message: error.message }, notices: [] };
  }
}

for (const [place, line] of table.trim().split("\n").entries()) {
  test(line, () => {
    const expected = { notices: [], ...(JSON.parse(answers[place] ?? "") as object) };
    assert.deepEqual(answerTo(JSON.parse(line) as Request), expected);
  });
}
