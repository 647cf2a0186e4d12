/** `npm run build`: makes the package in `dist`. */

import { copyFileSync, mkdirSync, readFileSync, rmSync, writeFileSync } from "node:fs";
import path from "node:path";
import { gzipSync } from "node:zlib";
import { credits } from "./credits.js";
import { type Description, choicesSource, jobsSource } from "./generate.js";
import { JS, ROOT, WASM_TARGET, cargoBuild, run, wasmEnvironment } from "./tools.js";

const EXPORTED = path.join(JS, "target", "exported");
const GENERATED = path.join(JS, "src", "generated");
const DIST = path.join(JS, "dist");
const FILES = path.join(DIST, "files");

/** `npm run build -- --quick` makes files that are larger and slower, in far less time. */
const [PROFILE, PACKING] = process.argv.includes("--quick") ? ["quick", "0"] : ["release", "6"];

const env = wasmEnvironment();
const tools = cargoBuild(["-p", "spellable-tools"], { env }).file;
const modules = ["unpack", "engine"].map((name) => {
  const args = ["--profile", PROFILE, "--target", WASM_TARGET, "-p", `spellable-${name}`];
  return { name, ...cargoBuild(args, { env }) };
});
const exporter = cargoBuild(["--example", "export"], { cwd: ROOT }).file;

for (const folder of [EXPORTED, GENERATED, DIST]) rmSync(folder, { recursive: true, force: true });
for (const folder of [EXPORTED, FILES, path.join(DIST, "generated")]) {
  mkdirSync(folder, { recursive: true });
}
run(exporter, [EXPORTED]);
for (const { name, file } of modules) {
  run(tools, ["bind", file, GENERATED, name]);
  copyFileSync(path.join(GENERATED, `${name}.js`), path.join(DIST, "generated", `${name}.js`));
}

const packed = {
  engine: path.join(GENERATED, "engine_bg.wasm"),
  english: path.join(EXPORTED, "english.index"),
  language: path.join(EXPORTED, "english.language"),
  sounds: path.join(ROOT, "dictionaries", "english", "sounds", "pronunciations.txt"),
};
for (const [name, file] of Object.entries(packed)) {
  run(tools, ["pack", file, path.join(FILES, `${name}.bin`), PACKING]);
}
const unpacker = readFileSync(path.join(GENERATED, "unpack_bg.wasm"));
writeFileSync(path.join(FILES, "unpack.bin"), gzipSync(unpacker));
writeFileSync(path.join(FILES, "credits.txt"), credits(modules.flatMap(({ crates }) => crates)));

const description = JSON.parse(
  readFileSync(path.join(EXPORTED, "description.json"), "utf8"),
) as Description;
writeFileSync(path.join(GENERATED, "choices.ts"), choicesSource(description));
writeFileSync(path.join(GENERATED, "jobs.ts"), jobsSource(description));
run(process.execPath, ["node_modules/typescript/bin/tsc", "-p", "tsconfig.build.json"]);
console.log(`Built ${DIST}. "npm pack" makes a file to install.`);
