/** No work is lost: results can be taken away, and the device keeps the rest, even offline. */

import { readFileSync } from "node:fs";
import type { Page } from "@playwright/test";
import { serve } from "../scripts/server";
import { type Site, expect, shownBy, test } from "./support";

const THATCHER = { text: "Margaret Thatcher", include: "great" };

async function copiedBy(page: Page, act: Promise<void>, told: string): Promise<string> {
  await act;
  await expect(page.locator("#done")).toContainText(told);
  return page.evaluate(() => navigator.clipboard.readText());
}

async function savedBy(site: Site, button: string): Promise<string> {
  const saving = site.page.waitForEvent("download");
  await site.button(button).click();
  return readFileSync(await (await saving).path(), "utf8");
}

test("one result or all can be copied, downloaded and printed", async ({ site, page, context }) => {
  await context.grantPermissions(["clipboard-read", "clipboard-write"]);
  const phrases = shownBy("anagram", THATCHER.text, "--include", THATCHER.include);
  expect(phrases.length).toBeGreaterThan(90);
  const all = `${phrases.join("\n")}\n`;
  await site.open("anagram", THATCHER);
  expect(await copiedBy(page, site.button("Copy all").click(), " results")).toBe(all);
  await site.list.press("ArrowRight");
  await expect(page).toHaveURL(/chosen=/);
  expect(await copiedBy(page, site.list.press("Control+c"), phrases[1] ?? "")).toBe(phrases[1]);
  expect(await savedBy(site, "Download")).toBe(all);

  await page.evaluate("print = () => {}; undefined");
  await site.button("Print").click();
  await page.emulateMedia({ media: "print" });
  await expect(page.locator("#printed li")).toHaveText(phrases);
  await expect(page.locator("main")).toBeHidden();
});

test("Find reaches the results that are off screen @firefox", async ({ site }) => {
  const words = shownBy("match", "?????");
  await site.open("pattern", { pattern: "?????" });
  await site.field("Find in the results").fill("zy");
  const wanted = words.filter((word) => word.includes("ZY"));
  await expect(site.total).toHaveText(
    `${wanted.length} of ${words.length.toLocaleString("en")} words`,
  );
  expect(await site.results()).toEqual(wanted);
});

test("a link ends in no punctuation, and holds the chosen result", async ({
  site,
  page,
  context,
}) => {
  await context.grantPermissions(["clipboard-read", "clipboard-write"]);
  await site.open("pattern", { pattern: "Q*", length: "8.." });
  const link = () => copiedBy(page, site.button("Copy link").click(), "the link");
  expect(await link()).toMatch(/#pattern\?pattern=Q%2A&length=8%2E%2E$/);
  const last = shownBy("match", "Q*", "--length", "8..").at(-1) ?? "";
  await site.list.press("End");
  await expect(page).toHaveURL(/chosen=/);
  const address = await link();
  await page.goto("about:blank");
  await page.goto(address);
  await expect(site.list.getByRole("option", { selected: true })).toHaveText(last);
  await expect(site.picture.getByRole("img")).toHaveAccessibleName(`Tiles that spell ${last}`);
});

test("the list, the blocks and the settings stay until they are forgotten @firefox", async ({
  site,
  page,
}) => {
  await site.open();
  await site.field("Your blocks").fill("C\nA\nT");
  await site.field("Turned faces").uncheck();
  await site.chooseList("mine.txt", Buffer.from("tac\ndog\n"));
  await expect(site.total).toHaveText("1 word");
  await page.goto("about:blank");
  await site.open();
  await expect(page.locator("#summary")).toHaveText("1 word from mine.txt");
  await expect(site.field("Turned faces")).not.toBeChecked();

  await site.button("forget it all").click();
  await expect(page.locator("#done")).toContainText("keeps nothing");
  await page.reload();
  await expect(page.locator("#in-use")).toHaveText("Built-in words");
  await expect(site.field("Your blocks")).toHaveValue(/^NHLW/);
});

test("someone else's link does not replace the kept blocks", async ({ site, page }) => {
  await site.open();
  await site.field("Your blocks").fill("C\nA\nT");
  await expect(page).toHaveURL(/blocks=C/);
  await site.open("blocks", { blocks: "D\nO\nG" });
  await site.open();
  await expect(site.field("Your blocks")).toHaveValue("C\nA\nT");
});

test("a design is the same after Back, after a reload, and from its link", async ({
  site,
  page,
  context,
}) => {
  await context.grantPermissions(["clipboard-read", "clipboard-write"]);
  const targets = shownBy("match", "??????", "--common", "--limit", "200").join("\n");
  await site.open("design", { targets, faces: "6", count: "6" });
  await site.button("Stop").click();
  await site.button("Search longer").click();
  await site.button("Stop").click();
  await site.button("Search longer").waitFor();
  const painting = page.locator("#painting li");
  const [blocks, sheet] = [await painting.allTextContents(), await savedBy(site, "Save the sheet")];
  expect(sheet).toMatch(/^<!doctype html>/i);
  const link = await copiedBy(page, site.button("Copy link").click(), "the link");

  await page.getByRole("link", { name: "What else do they spell?" }).click();
  await expect(site.pieces()).toHaveText(blocks);
  for (const comeBack of [() => page.goBack(), () => page.reload()]) {
    await comeBack();
    await site.button("Search longer").waitFor();
    await expect(painting).toHaveText(blocks);
    expect(await savedBy(site, "Save the sheet")).toBe(sheet);
  }
  await site.button("forget it all").click();
  await expect(page.locator("#done")).toContainText("keeps nothing");
  await page.goto(link);
  await expect(page.locator("#aside")).toHaveText("the best found");
  await expect(painting).toHaveText(blocks);
});

test("after one visit the page works with its host gone @firefox", async ({ page }) => {
  const { url, server } = await serve();
  await page.goto(`${url}#anagram?text=dormitory`);
  await expect(page.getByRole("option", { name: "DIRTY ROOM" })).toBeVisible();
  await page.evaluate(() => navigator.serviceWorker.ready.then(() => undefined));
  await page.goto("about:blank");
  server.close().closeAllConnections();

  await page.goto(`${url}#anagram?text=the+eyes`);
  await expect(page.getByRole("option", { name: "THEY SEE" })).toBeVisible();
  await page.getByRole("link", { name: "Blocks", exact: true }).click();
  await page.getByLabel("Respellings", { exact: true }).check();
  await expect(page.locator("#summary")).toContainText("needs one more download");
});
