/** The worker: it hands each call to the library, and the answer back. */

import init, { Engine } from "#bindings";
import type { Assets, Call, Outcome } from "./protocol";

async function start({ module, index }: Assets): Promise<Engine> {
  await init({ module_or_path: module });
  return new Engine(index);
}

function answer(engine: Engine, call: Call): string {
  switch (call[0]) {
    case "tileSets":
      return JSON.stringify({ value: Engine.tileSets() });
    case "open": {
      const { list, ...setup } = call[1];
      return engine.open(JSON.stringify(setup), list);
    }
    case "search":
      return engine.search(JSON.stringify(call[1]), call[2]);
    case "page":
      return engine.page(call[1], call[2]);
    case "choose":
      return engine.choose(call[1]);
    case "count":
      return engine.count(JSON.stringify(call[1]));
    case "design":
      return engine.design(JSON.stringify(call[1]));
    case "improve":
      return engine.improve();
    case "painting":
      return engine.painting(call[1]);
  }
}

onmessage = ({ data: assets }: MessageEvent<Assets>) => {
  const started = start(assets);
  onmessage = async ({ data: call }: MessageEvent<Call>) => {
    let outcome: Outcome;
    try {
      outcome = { json: answer(await started, call) };
    } catch (error) {
      // The library traps only when it can get no more memory.
      const trapped = error instanceof WebAssembly.RuntimeError;
      outcome = {
        crash: trapped ? "this needs more memory than the browser gives" : String(error),
      };
    }
    postMessage(outcome);
  };
};
