/** `npm run build`: makes the static site in `dist`, from the built package in `../js`. */

import {
  copyFileSync,
  existsSync,
  readFileSync,
  readdirSync,
  rmSync,
  writeFileSync,
} from "node:fs";
import path from "node:path";
import { type BuildOptions, buildSync } from "esbuild";
import { JS, fail } from "../../js/scripts/tools";
import { DIST, WEB } from "./tools";

const CREDITS = path.join(JS, "dist", "files", "credits.txt");

/** Gives the bundle's name, which changes with its content so that no cache can mix versions. */
function bundle(entry: string, name: string, options: BuildOptions = {}): string {
  const { metafile } = buildSync({
    entryPoints: { [name]: path.join(WEB, "src", entry) },
    entryNames: "[name]-[hash]",
    outdir: DIST,
    target: ["chrome120", "firefox128", "safari17.2"],
    bundle: true,
    minify: true,
    ...options,
    metafile: true,
  });
  const made = Object.entries(metafile.outputs).find(([, output]) => output.entryPoint);
  return path.basename(made?.[0] ?? "");
}

if (!existsSync(CREDITS)) fail('The package has not been built. Run "npm run build" in ../js.');
rmSync(DIST, { recursive: true, force: true });
// The package needs its own address only to find the files that it is not handed.
const worker = bundle("engine/worker.ts", "worker", { define: { "import.meta.url": "undefined" } });
const main = bundle("main.ts", "main", {
  loader: { ".bin": "file" },
  define: { WORKER_URL: JSON.stringify(worker) },
});
const style = bundle("style/index.css", "style");
const html = readFileSync(path.join(WEB, "src", "index.html"), "utf8");
writeFileSync(
  path.join(DIST, "index.html"),
  html.replace("main.js", main).replace("style.css", style),
);
copyFileSync(CREDITS, path.join(DIST, "credits.txt"));
copyFileSync(path.join(WEB, "src", "icon.svg"), path.join(DIST, "icon.svg"));
bundle("offline/service.ts", "service", {
  entryNames: "[name]",
  define: {
    SMALL_FILES: JSON.stringify(["./", "icon.svg", main, style, worker]),
    LARGE_FILES: JSON.stringify(readdirSync(DIST).filter((file) => file.endsWith(".bin"))),
  },
});
console.log(`Built ${DIST}. "npm start" serves it.`);
