/** Which programs do the build, the tests and the benchmark run, and where are they? */

import { spawnSync, type SpawnSyncOptions } from "node:child_process";
import { existsSync } from "node:fs";
import { homedir } from "node:os";
import path from "node:path";
import { fileURLToPath } from "node:url";

export const WEB = fileURLToPath(new URL("..", import.meta.url));
export const ROOT = path.dirname(WEB);
export const WASM_TARGET = "wasm32-unknown-unknown";

export function fail(message: string): never {
  console.error(message);
  process.exit(1);
}

/** Runs a command, with its errors on show, and gives its output. */
export function run(command: string, args: string[], options: SpawnSyncOptions = {}): string {
  const done = spawnSync(command, args, {
    cwd: WEB,
    stdio: ["ignore", "pipe", "inherit"],
    ...options,
  });
  if (done.error) fail(`Cannot run ${command}: ${done.error.message}`);
  if (done.status !== 0) fail(`${command} ${args.join(" ")} failed.`);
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
  const args = ["--release", "--bin", "spellable"];
  return (process.env.SPELLABLE_PROGRAM ??= cargoBuild(args, { cwd: ROOT }).file);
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
    fail(`The page needs Rust and its WebAssembly target. Install Rust with rustup, then run:
  rustup target add ${WASM_TARGET}`)
  );
}

/** How Playwright starts the browser that `CHROMIUM` names, or the first on the `PATH`. */
export function browserOptions(): { executablePath: string } {
  const folders = process.env.PATH?.split(path.delimiter) ?? [];
  const names = ["chromium", "chromium-browser", "google-chrome"];
  const onPath = names.flatMap((name) => folders.map((folder) => path.join(folder, name)));
  const found = process.env.CHROMIUM ?? onPath.find((file) => existsSync(file));
  return { executablePath: found ?? fail("Install Chromium, or set CHROMIUM to its path.") };
}
