/** Can everyone use the page: by keyboard, with a screen reader, and on a small screen? */

import type { Page } from "@playwright/test";
import axe from "axe-core";
import { CHRISTMAS, expect, shownBy, test } from "./support";

const TABS = ["Blocks", "Rack", "Worn", "Pattern", "Anagram", "Design"];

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
      await page.getByRole("link", { name, exact: true }).click();
      await page.getByText("More options").click();
      await expect(site.list.getByRole("option").first()).toBeAttached();
      expect(await violations(page), name).toEqual([]);
      expect(await page.evaluate(() => document.documentElement.scrollWidth), name).toBe(width);
    }
    await site.field("Faces on a block").fill("0");
    await site.errorBeside("Faces on a block");
    expect(await violations(page), "an error").toEqual([]);
  });
}

test("the keyboard reaches the list and chooses in it", async ({ site, page }) => {
  const words = shownBy("blocks", ...CHRISTMAS);
  await site.open();
  await page.getByText("More options").focus();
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
