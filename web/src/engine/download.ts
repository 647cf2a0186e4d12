/** Fetches the package's files, and keeps them on the device so that the page works offline. */

import type { FileName } from "spellable";
import engine from "spellable/files/engine.bin";
import english from "spellable/files/english.bin";
import language from "spellable/files/language.bin";
import sounds from "spellable/files/sounds.bin";
import unpack from "spellable/files/unpack.bin";
import { CACHE } from "../offline/cache";

const ADDRESSES: Record<FileName, string> = { unpack, engine, english, language, sounds };

/** `progressed` hears the share that has come, from 0 to 1. */
async function fetched(
  address: string,
  progressed?: (share: number) => void,
): Promise<ArrayBuffer> {
  const { ok, status, headers, body } = await fetch(address);
  if (!ok || !body) throw new Error(`${address} gave status ${status}`);
  // Some hosts answer for a missing file with their front page.
  if (headers.get("content-type")?.includes("html")) throw new Error(`${address} is missing`);
  const size = Number(headers.get("content-length"));
  let received = 0;
  const counter = new TransformStream<Uint8Array>({
    transform(chunk, out) {
      received += chunk.length;
      if (size > 0) progressed?.(Math.min(1, received / size));
      out.enqueue(chunk);
    },
  });
  return new Response(body.pipeThrough(counter)).arrayBuffer();
}

export async function download(
  name: FileName,
  progressed?: (share: number) => void,
): Promise<ArrayBuffer> {
  const address = ADDRESSES[name];
  // Without HTTPS, or in a private window, there may be no cache. Then the page needs a network.
  const cache = isSecureContext ? await caches.open(CACHE).catch(() => undefined) : undefined;
  const kept = await cache?.match(address);
  if (kept) return kept.arrayBuffer();
  const file = await fetched(address, progressed);
  void cache?.put(address, new Response(file)).catch(() => undefined);
  return file;
}
