/** How do the library and its dictionary arrive? Both are gzipped, since a host may not do it. */

import indexUrl from "#index";
import wasmUrl from "#wasm";
import type { Assets } from "./protocol";

async function unpacked(url: string, type: string): Promise<Response> {
  const { ok, status, body } = await fetch(url);
  if (!ok || !body) throw new Error(`${url} gave status ${status}`);
  const headers = { "content-type": type };
  return new Response(body.pipeThrough(new DecompressionStream("gzip")), { headers });
}

export async function download(): Promise<Assets> {
  const [module, index] = await Promise.all([
    WebAssembly.compileStreaming(unpacked(wasmUrl, "application/wasm")),
    unpacked(indexUrl, "application/octet-stream").then((response) => response.arrayBuffer()),
  ]);
  return { module, index: new Uint8Array(index) };
}
