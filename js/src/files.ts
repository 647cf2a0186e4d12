/**
 * Loads the engine and the built-in data, each once. Node.js reads them from the package's folder,
 * and a browser fetches them from wherever the bundler put them. `unpack` is gzipped, and
 * unpacks the rest. None is named for its packing, which some hosts would then tell browsers to undo.
 */

import { type Part, attempt } from "./error.js";
import startEngine, { attach } from "./generated/engine.js";
import startUnpack, { unpack } from "./generated/unpack.js";

export type FileName = "unpack" | "engine" | Part;

/** Bundlers look for just this form of address, and copy the file. */
const ADDRESSES: Record<FileName, () => URL> = {
  unpack: () => new URL("./files/unpack.bin", import.meta.url),
  engine: () => new URL("./files/engine.bin", import.meta.url),
  english: () => new URL("./files/english.bin", import.meta.url),
  language: () => new URL("./files/language.bin", import.meta.url),
  sounds: () => new URL("./files/sounds.bin", import.meta.url),
};

/** The file that must be loaded before each. */
const BASES: Partial<Record<FileName, FileName>> = {
  engine: "unpack",
  english: "engine",
  language: "english",
  sounds: "engine",
};

/** An `import` of Node's module would trouble bundlers. */
const runtime = (globalThis as { process?: Partial<NodeJS.Process> }).process;
const fs = runtime?.getBuiltinModule?.("node:fs");

const loading = new Map<FileName, Promise<void>>();
const loaded = new Set<FileName>();

function readFromDisk(name: FileName): Uint8Array | undefined {
  const address = fs && ADDRESSES[name]();
  return address?.protocol === "file:" ? fs?.readFileSync(address) : undefined;
}

async function download(name: FileName): Promise<Uint8Array> {
  const response = await fetch(ADDRESSES[name]());
  if (!response.ok) throw new Error(`${response.url} gave status ${response.status}`);
  return new Uint8Array(await response.arrayBuffer());
}

function gunzipped(file: Uint8Array): Promise<ArrayBuffer> {
  const stream = new Blob([file.slice()]).stream().pipeThrough(new DecompressionStream("gzip"));
  return new Response(stream).arrayBuffer();
}

function unpacked(name: FileName, file: Uint8Array): Uint8Array {
  const bytes = unpack(file);
  if (!bytes) throw new Error(`${name}.bin is damaged, or is another file`);
  return bytes;
}

function attachPart(part: Part, file: Uint8Array): void {
  if (loaded.has(part)) return;
  attempt(() => {
    attach(part, unpacked(part, file));
  });
  loaded.add(part);
}

async function install(name: FileName, given?: Uint8Array): Promise<void> {
  const base = BASES[name];
  const [file] = await Promise.all([
    given ?? readFromDisk(name) ?? download(name),
    base && load(base),
  ]);
  if (name === "unpack") await startUnpack({ module_or_path: gunzipped(file) });
  else if (name === "engine") await startEngine({ module_or_path: unpacked(name, file) });
  else attachPart(name, file);
}

/**
 * Loads a file of the package ahead of its use. If your bundler does not copy them, give the bytes
 * of `spellable/files/NAME.bin` yourself, in the order `unpack`, `engine`, `english`.
 */
export function load(name: FileName, file?: Uint8Array): Promise<void> {
  if (loaded.has(name)) return Promise.resolve();
  const started = loading.get(name) ?? install(name, file);
  loading.set(name, started);
  // A download that failed can be tried again.
  started.catch(() => loading.delete(name));
  return started;
}

/** Loads a part without waiting, where it is on disk. It says whether the part is now there. */
export function loadNow(part: Part): boolean {
  if (BASES[part] === "english" && !loadNow("english")) return false;
  const file = loaded.has(part) ? undefined : readFromDisk(part);
  if (file) attachPart(part, file);
  return loaded.has(part);
}
