/** Finds and runs the programs that the builds, the tests and the benchmarks need. */

import { spawnSync, type SpawnSyncOptions } from "node:child_process";
import { existsSync } from "node:fs";
import { homedir } from "node:os";
import path from "node:path";
import { fileURLToPath } from "node:url";

export const JS = fileURLToPath(new URL("..", import.meta.url));
export const ROOT = path.dirname(JS);
export const WASM_TARGET = "wasm32-unknown-unknown";

export function fail(message: string): never {
  console.error(message);
  process.exit(1);
}

/** Runs a command, with its errors on show, and gives its output. */
export function run(command: string, args: string[], options: SpawnSyncOptions = {}): string {
  const done = spawnSync(command, args, {
    cwd: JS,
    stdio: ["pipe", "pipe", "inherit"],
    maxBuffer: 1 << 30,
    ...options,
  });
  if (done.error) fail(`Cannot run ${command}: ${done.error.message}`);
  if (done.status !== 0) fail(`${done.stdout.toString()}${command} ${args.join(" ")} failed.`);
  return done.stdout.toString();
}

/** Builds with Cargo. It gives the file that was asked for, and the folder of each crate in it. */
export function cargoBuild(args: string[], options: SpawnSyncOptions = {}) {
  const flags = ["--locked", "--message-format=json-render-diagnostics"];
  const lines = run("cargo", ["build", ...flags, ...args], options)
    .trim()
    .split("\n");
  const made = lines
    .map(
      (line) => JSON.parse(line) as { reason: string; filenames: string[]; manifest_path: string },
    )
    .filter(({ reason }) => reason === "compiler-artifact");
  return {
    file: made.at(-1)?.filenames[0] ?? fail("Cargo built nothing."),
    crates: made.map((artifact) => path.dirname(artifact.manifest_path)),
  };
}

/** The `spellable` program of this tree, unless `SPELLABLE_PROGRAM` names one. */
export function program(): string {
  return (process.env.SPELLABLE_PROGRAM ??= cargoBuild(["--bin", "spellable"], { cwd: ROOT }).file);
}

/** An environment whose Rust builds WebAssembly: the user's own, or the one of `.ci/web`. */
export function wasmEnvironment(): NodeJS.ProcessEnv {
  const cache = process.env.XDG_CACHE_HOME ?? path.join(homedir(), ".cache");
  const installed = path.join(cache, "spellable", "rust-wasm", "bin");
  const withInstalled = {
    ...process.env,
    PATH: [installed, process.env.PATH].join(path.delimiter),
  };
  const found = [process.env, withInstalled].find((env) => {
    const asked = spawnSync("rustc", ["--print", "target-libdir", "--target", WASM_TARGET], {
      env,
    });
    return asked.status === 0 && existsSync(asked.stdout.toString().trim());
  });
  return (
    found ??
    fail(`This needs Rust and its WebAssembly target. Install Rust with rustup, then run:
  rustup target add ${WASM_TARGET}`)
  );
}
