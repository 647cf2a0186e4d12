/**
 * `npm run bench`: times racks through the package, beside the same racks through the native
 * program's batch on one thread. Both print or return every word as text, or count them.
 */

import { english } from "spellable";
import { ROOT, cargoBuild, run } from "./tools.js";

const BAG =
  "AAAAAAAAABBCCDDDDEEEEEEEEEEEEFFGGGHHIIIIIIIIIJKLLLLMMNNNNNNOOOOOOOOPPQRRRRRRSSSSTTTTTTUUUUVVWWXYYZ";
const ROUNDS = 3;

/** Tiles, blanks among them, and how many racks. */
const CASES = [
  [7, 0, 20_000],
  [7, 1, 4_000],
  [7, 2, 1_000],
  [15, 0, 1_500],
  [15, 2, 100],
] as const;

const program =
  process.env.SPELLABLE_PROGRAM ??
  cargoBuild(["--release", "--bin", "spellable"], { cwd: ROOT }).file;

let seed = 1;
function rackOf(size: number, blanks: number): string {
  const bag = BAG.split("");
  const draw = () => bag.splice((seed = (seed * 48_271) % 0x7fffffff) % bag.length, 1);
  return Array.from({ length: size - blanks }, draw).join("") + "?".repeat(blanks);
}

/** Each of these gives CPU time in microseconds, which a busy machine changes least. */
function inNode(work: () => unknown): number {
  const before = process.cpuUsage();
  work();
  const { user, system } = process.cpuUsage(before);
  return user + system;
}

function inProgram(args: string[], input: string): number {
  const script = '"$@" >/dev/null 2>&1; times';
  const times = run("bash", ["-c", script, "-", program, "rack", "-", ...args], { input });
  const seconds = Array.from(times.matchAll(/m([\d.]+)s/g), ([, it]) => Number(it));
  return 1e6 * seconds.slice(2).reduce((sum, part) => sum + part);
}

const best = (time: () => number) => Math.min(...Array.from({ length: ROUNDS }, time));

const starting = process.cpuUsage();
const words = await english();
words.rack("AEINRS?").shown();
console.log(`To the first answer: ${(process.cpuUsage(starting).user / 1000).toFixed(0)} ms`);

const forms: [string, string[], (racks: string[]) => unknown][] = [
  ["racks, count", ["--count"], (racks) => words.racks(racks, { count: true })],
  ["racks", [], (racks) => words.racks(racks)],
  ["rack, shown", [], (racks) => racks.map((rack) => words.rack(rack).shown().length)],
  ["rack, records", ["--json"], (racks) => racks.map((rack) => [...words.rack(rack)].length)],
];
console.log("tiles\tblanks\tanswer\tnative µs\tNode µs\tratio");
for (const [size, blanks, count] of CASES) {
  const all = Array.from({ length: count }, () => rackOf(size, blanks));
  for (const [name, flags, answer] of forms) {
    const racks = flags.includes("--json") ? all.slice(0, count / 10) : all;
    const args = ["--threads", "1", ...flags];
    const native =
      best(() => inProgram(args, racks.join("\n"))) - best(() => inProgram(args, racks[0] ?? ""));
    const node = best(() => inNode(() => answer(racks)));
    const each = [native, node].map((time) => (time / racks.length).toFixed(1));
    console.log([size, blanks, name, ...each, (node / native).toFixed(1)].join("\t"));
  }
}
