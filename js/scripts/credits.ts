/** Gathers the sources and licences of the data, and the licences of every crate in the engine. */

import { readFileSync, readdirSync } from "node:fs";
import path from "node:path";
import { ROOT } from "./tools.js";

const LICENCE = /^(UN)?LICEN[CS]E|^COPY(ING|RIGHT)|^NOTICE/i;

/** Licences also stand in subfolders, beside the tables and code that a crate took from others. */
function filesIn(folder: string, name: RegExp, recursive = true): string[] {
  return readdirSync(folder, { withFileTypes: true, recursive })
    .filter((entry) => entry.isFile() && name.test(entry.name) && !entry.name.endsWith(".rs"))
    .map((entry) => path.join(entry.parentPath, entry.name))
    .sort();
}

/** Equal texts stand once, under the names of all their files. */
export function credits(crates: string[]): string {
  const data = path.join(ROOT, "dictionaries");
  const own = [
    ...filesIn(ROOT, LICENCE, false),
    ...filesIn(data, /^README/),
    ...filesIn(data, LICENCE),
  ].map((file) => ({ file, name: path.join("spellable", path.relative(ROOT, file)) }));
  const borrowed = [...new Set(crates)]
    .filter((folder) => path.relative(ROOT, folder).startsWith(".."))
    .sort()
    .flatMap((folder) =>
      filesIn(folder, LICENCE).map((file) => ({
        file,
        name: path.relative(path.dirname(folder), file),
      })),
    );
  const headings = new Map<string, string>();
  for (const { file, name } of [...own, ...borrowed]) {
    const text = readFileSync(file, "utf8");
    headings.set(text, `${headings.get(text) ?? ""}==== ${name}\n`);
  }
  // The mark tells a browser that the text is UTF-8, whatever the host says.
  return `\uFEFF${[...headings].map(([text, heading]) => `${heading}\n${text}`).join("\n")}`;
}
