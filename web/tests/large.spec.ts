/** The page stays usable when a search is huge or slow. */

import type { Socket } from "node:net";
import { serve } from "../scripts/server";
import { expect, printed, shownBy, test } from "./support";

const BLANKS = "?".repeat(15);

function counted(noun: string, ...args: string[]): string {
  return `${BigInt(printed(...args, "--count")).toLocaleString("en")} ${noun}`;
}

test("fifteen blanks give the true total, and only a screenful is drawn @firefox", async ({
  site,
  page,
}) => {
  await site.open("rack", { rack: BLANKS });
  await expect(site.total).toHaveText(counted("words", "rack", BLANKS));
  await site.list.press("End");
  const last = page.locator("#list [aria-selected=true] .shown");
  await expect(last).toHaveText(shownBy("rack", BLANKS).at(-1) ?? "");
  await expect(last).toBeInViewport();
  expect(await site.list.getByRole("option").count()).toBeLessThan(200);
});

test("a list too tall for a browser still scrolls to its end", async ({ site, page }) => {
  await page.setViewportSize({ width: 360, height: 700 });
  await site.open("pattern", { pattern: "*" });
  await site.list.scrollIntoViewIfNeeded();
  await site.list.evaluate((list) => (list.scrollTop = list.scrollHeight));
  const name = shownBy("match", "*").at(-1) ?? "";
  await expect(page.getByRole("option", { name, exact: true })).toBeInViewport();
});

test("phrases are counted, and listed as the reader goes", async ({ site }) => {
  const text = "a partridge in a tree";
  await site.open("anagram", { text });
  await expect(site.total).toHaveText(counted("phrases", "anagram", text));
  expect(await site.results(600)).toEqual(shownBy("anagram", text, "--limit", "600"));
});

test("racks past what a number can hold are counted exactly", async ({ site }) => {
  const points = "1,".repeat(34) + "2,2,2,3,3,3,3,4,4,4,4,4,8,10,0";
  await site.open("worn", { points, racks: "1" });
  await expect(site.total).toHaveText(counted("racks", "worn", points));
  expect(await site.results(400)).toEqual(shownBy("worn", points, "--limit", "400"));
});

test("a slow search is dropped for a newer one, and the list is kept", async ({ site, page }) => {
  await site.open();
  await site.chooseList("mine.txt", Buffer.from("cat\nact\ndog\n"));
  await site.settled();
  // No real search is slow on every machine, so the worker is made to spin.
  await page.workers()[0]?.evaluate("onmessage = () => { for (;;); }; undefined");
  await site.field("Your blocks").fill("D\nO\nG");
  await expect(site.total).toHaveText("Searching…");
  const replaced = page.waitForEvent("worker");
  await site.field("Your blocks").fill("C\nA\nT");
  await replaced;
  expect(await site.results()).toEqual(["ACT", "CAT"]);
});

test("a long design can be stopped, taken up again and left", async ({ site, page }) => {
  const targets = shownBy("match", "??????", "--common", "--limit", "300").join("\n");
  await site.open("design", { targets, faces: "6", count: "6" });
  await expect(site.total).toHaveText(/^6 blocks spell \d+ of 300$/);
  await page.getByRole("button", { name: "Stop" }).click();
  await expect(page.locator("#aside")).toHaveText("the best found");
  await page.getByRole("button", { name: "Search longer" }).click();
  await expect(page.locator("#aside")).toHaveText("looking for a better set…");
  await site.goTo("Rack");
  await expect(site.total).toHaveText(counted("words", "rack", "AEINRS?"));
  await expect(page.locator("#painting")).toBeHidden();
});

test("the first visit takes under 2 MB from a host that compresses nothing", async ({ page }) => {
  const { url, server } = await serve();
  const sockets: Socket[] = [];
  server.on("connection", (socket) => sockets.push(socket));
  await page.goto(url);
  await expect(page.locator("#total")).toContainText("words");
  await page.evaluate(() => navigator.serviceWorker.ready.then(() => undefined));
  const bytes = sockets.reduce((sum, socket) => sum + socket.bytesWritten, 0);
  server.close();
  expect(bytes).toBeGreaterThan(1e6);
  expect(bytes).toBeLessThan(2e6);
});
