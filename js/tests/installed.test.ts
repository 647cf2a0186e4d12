/** Installs the packed file outside the checkout, and runs and type-checks the manual's examples. */

import assert from "node:assert/strict";
import { mkdtempSync, readFileSync, rmSync, writeFileSync } from "node:fs";
import { tmpdir } from "node:os";
import path from "node:path";
import { after, test } from "node:test";
import { JS, ROOT, run } from "../scripts/tools.js";

const cwd = mkdtempSync(path.join(tmpdir(), "spellable-"));
after(() => {
  rmSync(cwd, { recursive: true });
});
writeFileSync(path.join(cwd, "package.json"), '{"type": "module"}');
const packed = run("npm", ["pack", "--silent", "--pack-destination", cwd]).trim();
run("npm", ["install", "--silent", "--offline", "--no-audit", `./${packed}`], { cwd });

function node(script: string): string {
  return run(process.execPath, ["--input-type=module"], { cwd, input: script });
}

/** The examples make one program. A comment after a `console.log` is what that prints. */
const manual = readFileSync(path.join(ROOT, "docs", "javascript.md"), "utf8");
const examples = Array.from(manual.matchAll(/^```js\n(.*?)^```/gms), ([, code]) => code).join("");

test("the manual's examples print what they say", () => {
  const said = Array.from(examples.matchAll(/console\.log\(.*; \/\/ (.*)/g), ([, text]) => text);
  assert(said.length > 5);
  assert.deepEqual(node(examples).trimEnd().split("\n"), said);
});

test("the installed types fit the manual's examples", () => {
  writeFileSync(path.join(cwd, "manual.ts"), examples);
  const tsc = path.join(JS, "node_modules", "typescript", "bin", "tsc");
  const flags = ["--noEmit", "--strict", "--module", "nodenext", "--target", "es2023"];
  assert.equal(run(process.execPath, [tsc, ...flags, "manual.ts"], { cwd }), "");
});

test("where files must be fetched, each comes when it is first needed", () => {
  const printed = node(`
    import { readFileSync } from "node:fs";
    const fetched = [];
    globalThis.fetch = async (url) => (fetched.push(url.pathname.match(/(\\w+)\\.bin$/)[1]), new Response(readFileSync(url)));
    process.getBuiltinModule = undefined;
    const tell = () => console.log(fetched.splice(0).sort().join());
    const { english, fromWords } = await import("spellable");
    (await fromWords(["año"], { tiles: "spanish" })).rack("AÑO").shown();
    tell();
    const words = await english();
    words.rack("CAT").shown();
    tell();
    try { words.anagram("dormitory"); } catch (error) { console.log(error.needs); }
    (await words.ask({ command: "anagram", input: "dormitory" })).shown();
    tell();`);
  assert.equal(printed, "engine,unpack\nenglish\nlanguage\nlanguage\n");
});
