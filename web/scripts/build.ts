/** `npm run build`: makes the static site in `dist`. */

import { copyFileSync, mkdirSync, readFileSync, readdirSync, rmSync, writeFileSync } from "node:fs";
import path from "node:path";
import { gzipSync } from "node:zlib";
import { type BuildOptions, buildSync } from "esbuild";
import { ROOT, WASM_TARGET, WEB, cargoBuild, program, run, wasmEnvironment } from "./tools";

const MADE = path.join(WEB, "target", "page");
const DIST = path.join(WEB, "dist");
const ENGLISH = path.join(ROOT, "dictionaries", "english");

/** The copy is not named `.gz`, which some hosts would tell the browser to unpack. */
function pack(file: string, name: string): string {
  const packed = path.join(MADE, `${name}.bin`);
  writeFileSync(packed, gzipSync(readFileSync(file), { level: 9 }));
  return packed;
}

function buildEngine(): { packed: string; crates: string[] } {
  const env = wasmEnvironment();
  const engine = cargoBuild(["--release", "--target", WASM_TARGET, "-p", "spellable-engine"], {
    env,
  });
  run(cargoBuild(["-p", "spellable-bindgen"], { env }).file, [engine.file, MADE]);
  return { packed: pack(path.join(MADE, "engine_bg.wasm"), "engine"), crates: engine.crates };
}

/** The stored truth alone. The library derives its tables as a search needs them. */
function buildIndex(): string {
  const [words, index] = [path.join(ENGLISH, "words.txt"), path.join(MADE, "english.index")];
  run(program(), ["dict", "build", words, "--no-tables", "--output", index]);
  return pack(index, "english");
}

/** Gives the bundle's name, which changes with its content so that no cache can mix versions. */
function bundle(entry: string, name: string, options: BuildOptions = {}): string {
  const { metafile } = buildSync({
    ...options,
    entryPoints: { [name]: path.join(WEB, "src", entry) },
    entryNames: "[name]-[hash]",
    outdir: DIST,
    target: ["chrome120", "firefox121", "safari17.2"],
    bundle: true,
    minify: true,
    metafile: true,
  });
  const made = Object.entries(metafile.outputs).find(([, output]) => output.entryPoint);
  return path.basename(made?.[0] ?? "");
}

/** The sources of the data, then the licences of it and of each crate. Equal texts stand once. */
function credits(crates: string[]): string {
  const licences = [...new Set([ENGLISH, ROOT, ...crates.toSorted()])].flatMap((folder) =>
    readdirSync(folder, { withFileTypes: true })
      .filter((entry) => entry.isFile() && /^(LICENSE|COPYRIGHT)/i.test(entry.name))
      .map((entry) => path.join(folder, entry.name)),
  );
  const sources = ["english", "tiles"].map((name) =>
    path.join(ROOT, "dictionaries", name, "README.md"),
  );
  const headings = new Map<string, string>();
  for (const file of [...sources, ...licences]) {
    const [text, folder] = [readFileSync(file, "utf8"), path.dirname(file)];
    const owner = folder === ROOT ? "spellable" : path.basename(folder);
    headings.set(text, `${headings.get(text) ?? ""}==== ${owner}: ${path.basename(file)}\n`);
  }
  // The mark tells a browser that the text is UTF-8, whatever the host says.
  return `\uFEFF${[...headings].map(([text, heading]) => `${heading}\n${text}`).join("\n")}`;
}

mkdirSync(MADE, { recursive: true });
const engine = buildEngine();
const alias = { "#wasm": engine.packed, "#index": buildIndex() };

rmSync(DIST, { recursive: true, force: true });
// The bindings mention their own address only to find a module that they are not handed.
const worker = bundle("engine/worker.ts", "worker", { define: { "import.meta.url": "undefined" } });
const main = bundle("main.ts", "main", {
  format: "esm",
  alias,
  loader: { ".bin": "file" },
  define: { WORKER_URL: JSON.stringify(worker) },
});
const html = readFileSync(path.join(WEB, "src", "index.html"), "utf8")
  .replace("main.js", main)
  .replace("style.css", bundle("style/index.css", "style"));
writeFileSync(path.join(DIST, "index.html"), html);
writeFileSync(path.join(DIST, "credits.txt"), credits(engine.crates));
copyFileSync(path.join(WEB, "src", "icon.svg"), path.join(DIST, "icon.svg"));
console.log(`Built ${DIST}. "npm start" serves it.`);
