/** Everyone can use the page: by keyboard, with a screen reader, and on a small screen. */

import type { Locator, Page } from "@playwright/test";
import axe from "axe-core";
import { CHRISTMAS, TABS, expect, shownBy, test } from "./support";

async function violations(page: Page): Promise<string[]> {
  const found = await page.evaluate<axe.AxeResults>("axe.run()");
  return found.violations.flatMap(({ id, nodes }) => nodes.map(({ html }) => `${id}: ${html}`));
}

for (const [colorScheme, width] of [
  ["light", 1280],
  ["dark", 320],
] as const) {
  test(`every view passes axe, in ${colorScheme} at ${width} pixels`, async ({ site, page }) => {
    await page.emulateMedia({ colorScheme });
    await page.setViewportSize({ width, height: 800 });
    await site.open();
    await page.evaluate(axe.source);
    await site.chooseList("mine.txt", Buffer.from("noel\n"));
    await site.field("Add it to the built-in words").check();
    for (const name of TABS) {
      await site.goTo(name);
      await page.getByText("More options").click();
      await expect(site.list.getByRole("option").first()).toBeAttached();
      expect(await violations(page), name).toEqual([]);
      expect(await page.evaluate(() => document.documentElement.scrollWidth), name).toBe(width);
    }
    await page.getByText("More options").click();
    await site.field("Faces on a block").fill("0");
    await site.errorBeside("Faces on a block");
    expect(await violations(page), "an error").toEqual([]);
  });
}

test("the keyboard reaches the list and chooses in it @firefox", async ({ site, page }) => {
  const words = shownBy("blocks", ...CHRISTMAS, "--turn");
  await site.open();
  await site.field("Find in the results").focus();
  await page.keyboard.press("Tab");
  await expect(site.list).toBeFocused();
  const moves = { ArrowRight: 1, End: words.length - 1, ArrowLeft: words.length - 2, Home: 0 };
  for (const [key, place] of Object.entries(moves)) {
    await page.keyboard.press(key);
    await expect(site.list).toHaveAttribute("aria-activedescendant", `result-${place}`);
    const name = `Blocks that spell ${words[place] ?? ""}`;
    await expect(site.picture.getByRole("img")).toHaveAccessibleName(name);
  }
});

test("words are not to be translated", async ({ site }) => {
  await site.open();
  const isTranslated = (element: HTMLElement) => element.translate;
  expect(await site.list.locator(".shown").first().evaluate(isTranslated)).toBe(false);
  expect(await site.picture.evaluate(isTranslated)).toBe(false);
  expect(await site.total.evaluate(isTranslated)).toBe(true);
});

test("a phone shows whole phrases, legible numbers and one row of tabs @firefox", async ({
  site,
  page,
}) => {
  await page.setViewportSize({ width: 320, height: 640 });
  const message = "the quick brown fox jumps over a lazy dog";
  await site.open("blocks", { blocks: "?\n".repeat(33), message });
  const sizeOf = async (part: Locator) => (await part.boundingBox()) ?? { y: NaN, height: NaN };
  expect((await sizeOf(site.picture.locator("svg text").last())).height).toBeGreaterThan(11);
  const tabs = await page.locator("nav a").all();
  expect(new Set(await Promise.all(tabs.map(async (tab) => (await sizeOf(tab)).y))).size).toBe(1);

  const before = await sizeOf(site.list);
  await page.getByText("More options").dispatchEvent("click");
  await expect(site.field("Word length")).toBeVisible();
  expect((await sizeOf(site.list)).y).toBeLessThanOrEqual(before.y);

  await site.open("anagram", { text: "a partridge in a pear tree and two turtle doves" });
  const first = site.list.getByRole("option").first();
  await expect(first).toContainText(/.{38}/);
  const fits = (cell: Element) =>
    cell.scrollWidth <= cell.clientWidth && cell.scrollHeight <= cell.clientHeight;
  expect(await first.evaluate(fits)).toBe(true);
});

test("a folded option that is on is named, and no control hides a form's method", async ({
  site,
  page,
}) => {
  await site.open("rack", { contains: "Z", names: "1" });
  await expect(page.getByText("More options")).toHaveText("More options Names, Has the letters");
  await expect(site.field("Names")).toHaveCount(0);
  expect(await page.locator("#form form").evaluate((form) => form.contains(form))).toBe(true);
});
