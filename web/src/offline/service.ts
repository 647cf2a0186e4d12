/**
 * The service worker, which serves the page's small files when there is no network. The page
 * caches the large ones itself, as it first needs them.
 */

import { CACHE } from "./cache";

/** Filled in by the build: the page and its small files, and the large ones. */
declare const SMALL_FILES: string[];
declare const LARGE_FILES: string[];

/** The little that is used of a service worker's types, which clash with those of a page. */
interface WorkerEvent extends Event {
  request: Request;
  waitUntil(work: Promise<unknown>): void;
  respondWith(response: Promise<Response>): void;
}
declare function addEventListener(type: string, listener: (event: WorkerEvent) => void): void;
declare function skipWaiting(): Promise<void>;

const addresses = (files: string[]) => files.map((file) => new URL(file, location.href).href);

async function install(): Promise<void> {
  const cache = await caches.open(CACHE);
  await cache.addAll(SMALL_FILES.map((file) => new Request(file, { cache: "no-cache" })));
  await skipWaiting();
}

async function dropOldFiles(): Promise<void> {
  const [cache, current] = [await caches.open(CACHE), addresses([...SMALL_FILES, ...LARGE_FILES])];
  for (const request of await cache.keys()) {
    if (!current.includes(request.url)) await cache.delete(request);
  }
}

async function cached(address: string): Promise<Response | undefined> {
  return (await caches.open(CACHE)).match(address, { ignoreVary: true });
}

/** The page comes from the network if it can, so that a new release shows at once. */
async function page(request: Request): Promise<Response> {
  return fetch(request).catch(async () => (await cached("./")) ?? Response.error());
}

addEventListener("install", (event) => {
  event.waitUntil(install());
});

addEventListener("activate", (event) => {
  event.waitUntil(dropOldFiles());
});

addEventListener("fetch", (event) => {
  const { request } = event;
  const [address = ""] = request.url.split(/[?#]/, 1);
  if (addresses(["./", "index.html"]).includes(address)) event.respondWith(page(request));
  else if (addresses(SMALL_FILES).includes(address)) {
    event.respondWith(cached(address).then((kept) => kept ?? fetch(request)));
  }
});
