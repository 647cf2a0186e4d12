/** `npm run bench`: measures the built page's download, and how soon it answers. */

import { type Page, chromium } from "@playwright/test";
import { serve } from "./server";
import { chromiumOptions } from "./tools";

const LOADS = 5;
const KEYS = 60;

/** The last character of each is the key that is timed. */
const BLOCKS = ["NHLW\nOI\nEPVS\nLEH"];
const RACKS = ["AEIN??R", "EOST??L", "QUIZ??E", "DGOR??A", "BCMP??I", "EEHT??W"];

interface Probe {
  /** When the list last got results and was laid out, and when the next frame had been drawn. */
  next: Promise<{ laidOut: number; drawn: number }>;
  keyDown: number;
  /** When the frame that shows the key itself began. Chromium holds a worker's reply until then. */
  echo: number;
}

declare const probe: Probe;

/** Runs in the page, before its own script. It is text, so that no compiler's helpers get in. */
const INSTALL_PROBE = `
  const probe = (globalThis.probe = {});
  let resolve;
  const arm = () => (probe.next = new Promise((done) => (resolve = done)));
  arm();
  addEventListener("keydown", (event) => {
    probe.keyDown = event.timeStamp;
    requestAnimationFrame(() => (probe.echo = performance.now()));
    arm();
  }, true);
  new MutationObserver(() => {
    const list = document.getElementById("list");
    if (list.ariaBusy !== "false" || !list.querySelector("[role=option]")?.offsetHeight) return;
    const [laidOut, done] = [performance.now(), resolve];
    requestAnimationFrame(() => setTimeout(() => done({ laidOut, drawn: performance.now() })));
  }).observe(document, { subtree: true, attributeFilter: ["aria-busy"] });`;

async function timeLoad(page: Page, url: string) {
  await page.addInitScript(INSTALL_PROBE);
  await page.goto(url);
  return page.evaluate(async () => {
    const { drawn } = await probe.next;
    const types = ["navigation", "resource"];
    const files = types.flatMap(
      (type) => performance.getEntriesByType(type) as PerformanceResourceTiming[],
    );
    const packed = files.filter((file) => file.name.endsWith(".bin"));
    return drawn - Math.max(...packed.map((file) => file.responseEnd));
  });
}

async function timeKeys(page: Page, tab: string, label: string, texts: string[]) {
  await page.getByRole("link", { name: tab, exact: true }).click();
  const times = [];
  for (let round = 0; round < KEYS; round++) {
    const text = texts[round % texts.length] ?? "";
    await page.getByLabel(label, { exact: true }).fill(text.slice(0, -1));
    // A typist's pause, which also lands the key anywhere in a frame.
    await page.waitForTimeout(80 + (round % 17));
    await page.keyboard.press(text.slice(-1));
    times.push(
      await page.evaluate(async () => {
        const { laidOut, drawn } = await probe.next;
        const { keyDown, echo } = probe;
        return { echo: echo - keyDown, laidOut: laidOut - keyDown, drawn: drawn - keyDown };
      }),
    );
  }
  return times;
}

function report(what: string, unit: string, values: number[], target?: number): void {
  const sorted = values.toSorted((a, b) => a - b);
  const at = (share: number) => sorted[Math.floor(share * (sorted.length - 1))] ?? NaN;
  const [median, high, worst] = [0.5, 0.95, 1].map((share) =>
    at(share).toFixed(unit === "MB" ? 2 : 1),
  );
  const spread = at(0) < at(1) ? ` (95%: ${high}, worst: ${worst})` : "";
  const verdict = target ? `; under ${target}: ${at(0.5) < target ? "met" : "MISSED"}` : "";
  console.log(`${what.padEnd(42)} ${median} ${unit}${spread}${verdict}`);
}

const { url, server } = await serve();
const browser = await chromium.launch(chromiumOptions());
const newPage = () => browser.newPage({ viewport: { width: 1280, height: 800 } });
console.log(`Chromium ${browser.version()}; medians of ${LOADS} loads and ${KEYS} keys`);

const loads = [];
for (let round = 0; round < LOADS; round++) {
  const page = await newPage();
  loads.push(await timeLoad(page, url));
  await page.close();
}

// What the server sends is counted, headers and all. It compresses nothing itself.
server.closeAllConnections();
const sockets: { bytesWritten: number }[] = [];
server.on("connection", (socket) => sockets.push(socket));
const page = await newPage();
await timeLoad(page, url);
report("download", "MB", [sockets.reduce((sum, socket) => sum + socket.bytesWritten, 0) / 1e6], 2);
report("download to first results drawn", "ms", loads, 1000);

for (const [name, times] of [
  ["Christmas blocks", await timeKeys(page, "Blocks", "Your blocks", BLOCKS)],
  ["7 tiles, 2 blanks", await timeKeys(page, "Rack", "Your tiles", RACKS)],
] as const) {
  report(
    `${name}: key to results`,
    "ms",
    times.map((time) => time.laidOut),
    16,
  );
  report(
    "  of which waiting for the key's frame",
    "ms",
    times.map((time) => time.echo),
  );
  report(
    `${name}: key to results drawn`,
    "ms",
    times.map((time) => time.drawn),
  );
}
await browser.close();
server.close();
