/** The page takes text as people type, paste and share it, and shows how it was read. */

import path from "node:path";
import { pathToFileURL } from "node:url";
import { DIST } from "../scripts/tools";
import { CHRISTMAS, expect, shownBy, test } from "./support";

test("results follow the keys, and only the last search counts @firefox", async ({ site }) => {
  await site.open("rack", { rack: "" });
  await expect(site.list.getByRole("option")).toHaveCount(0);
  await site.field("Your tiles").pressSequentially("quizzed");
  expect(await site.results()).toEqual(shownBy("rack", "quizzed"));
});

const MISTAKES: Record<string, [label: string, text: string][]> = {
  blocks: [
    ["Your blocks", "HIMNU,QU\nAE"],
    ["Your own spelling rules", "(=>x"],
    ["Fits a pattern", "[A"],
  ],
  rack: [
    ["Your tiles", "AB3"],
    ["Play through", "[G"],
    ["Word length", "5..3"],
    ["Lacks the letters", "7"],
    ["Matches a regex", "(a"],
  ],
  anagram: [
    ["With the words", "quiz"],
    ["Most words", "0"],
  ],
  worn: [
    ["The points that still show", "7"],
    ["Seen elsewhere", "ZZZ"],
  ],
  design: [
    ["Faces on a block", "0"],
    ["Number of blocks", "many"],
  ],
};

for (const [job, mistakes] of Object.entries(MISTAKES)) {
  test(`in ${job}, an error stands beside its field and names no flag`, async ({ site, page }) => {
    await site.open(job);
    await page.getByText("More options").click();
    for (const [label, text] of mistakes) {
      const before = await site.field(label).inputValue();
      await site.field(label).fill(text);
      expect(await site.errorBeside(label)).toMatch(/^(?!.*(--|`|spellable |argument)).{9}/s);
      await expect(site.list.getByRole("option")).toHaveCount(0);
      await site.field(label).fill(before);
      await expect(page.locator("[aria-invalid]")).toHaveCount(0);
    }
  });
}

test("a notice names the control that follows it", async ({ site, page }) => {
  await site.open("rack", { rack: "HITS", exact: "1" });
  await expect(page.locator("#notices")).toContainText("“Offensive words: All shown”");
  await page.getByText("More options").click();
  await site.field("Offensive words").selectOption({ label: "All shown" });
  await expect(page.locator("#notices")).not.toContainText("offensive");
});

test("a dead key is no error, and its letter is searched", async ({ site, page }) => {
  await site.open("rack", { rack: "CAF" });
  await site.field("Your tiles").press("End");
  const keyboard = await page.context().newCDPSession(page);
  await keyboard.send("Input.imeSetComposition", { text: "´", selectionStart: 1, selectionEnd: 1 });
  await expect(site.field("Your tiles")).toHaveValue("CAF´");
  // Nothing is meant to happen, so there is nothing to wait for but time.
  await page.waitForTimeout(500);
  await expect(page.locator("[aria-invalid]")).toHaveCount(0);
  await keyboard.send("Input.insertText", { text: "é" });
  expect(await site.results()).toEqual(shownBy("rack", "CAFE"));
});

test("pasted blocks may have tabs, empty lines and loose accents", async ({ site, page }) => {
  await site.open("blocks", { blocks: "" });
  await site.field("Your blocks").focus();
  await page.keyboard.insertText("C\tB\r\n\r\n A\u00a0E\u0301 \r\nT\r\n");
  expect(await site.results()).toEqual(shownBy("blocks", "CB", "AE\u0301", "T"));
});

test("the address keeps a search, and Back returns to the one before @firefox", async ({
  site,
  page,
}) => {
  await site.open();
  await site.field("Turned faces").uncheck();
  await page.getByRole("link", { name: "Rack" }).click();
  await site.field("Your tiles").fill("ZEBRA?");
  await site.field("Use every tile").check();
  await expect(page).toHaveURL(/#rack\?rack=ZEBRA%3F&exact=1$/);
  await page.reload();
  expect(await site.results()).toEqual(shownBy("rack", "ZEBRA?", "--exact"));
  await page.goBack();
  await expect(site.field("Turned faces")).not.toBeChecked();
});

test("markup in the address stays text", async ({ site, page }) => {
  const markup = `<img src=x>"'`;
  await site.open("blocks", { blocks: "(<b>)x\n&", message: "<b>&" });
  await expect(site.picture.locator("text[transform]")).toHaveText(["<b>", "&"]);
  await site.open("blocks", { message: markup });
  await expect(site.picture).toContainText(markup);
  await site.open("rack", { rack: markup, sort: markup });
  expect(await site.errorBeside("Your tiles")).toContain("<");
  await site.open("rack", { tiles: markup });
  expect(await site.errorBeside("Tile set")).toContain("<img");
  await expect(page.locator("main img, main b")).toHaveCount(0);
});

test("an address that names no job opens the blocks", async ({ site, page }) => {
  await page.goto("#%E0%A4%A?x=%");
  expect(await site.results(1)).toHaveLength(1);
  await expect(site.field("Your blocks")).toBeVisible();
});

test("blocks and racks are shown as they were read", async ({ site }) => {
  await site.open("blocks", { blocks: CHRISTMAS.join(", ") });
  await expect(site.pieces()).toHaveText(CHRISTMAS);
  await site.field("Your blocks").fill("DICE\nHIMN(QU)U");
  await expect(site.pieces().last().locator(".face")).toHaveText(["H", "I", "M", "N", "QU", "U"]);
  await expect(site.pieces()).toHaveCount(2);

  await site.open("rack", { rack: "AEORRST ", tiles: "spanish" });
  await site.chooseList("es.txt", Buffer.from("perro\ntorre\n"));
  await expect(site.pieces()).toHaveCount(6);
  expect(await site.results()).toEqual(["TORRE"]);
});

test("a space ends a rack unseen, but is a blank in a worn rack", async ({ site }) => {
  await site.open("rack", { rack: "CAT " });
  expect(await site.results()).toEqual(shownBy("rack", "CAT"));
  await site.open("worn", { points: "10,1,0", check: "QI " });
  await expect(site.picture).toContainText("Yes, they can");
});

test("a crossword slot may have hyphens", async ({ site }) => {
  await site.open("pattern", { pattern: "C-O--W---" });
  expect(await site.results()).toEqual(shownBy("match", "C?O??W???"));
});

test("a design needs no list, whatever its tiles", async ({ site, page }) => {
  await site.open("design", { targets: "1. Año\n2. Mes", tiles: "spanish" });
  await expect(site.total).toHaveText("3 blocks spell all 2");
  await expect(page.locator("[aria-invalid]")).toHaveCount(0);
});

test("opened as a file, the page says why it cannot work @firefox", async ({ page }) => {
  await page.goto(pathToFileURL(path.join(DIST, "index.html")).href);
  await expect(page.locator("#summary")).toContainText("It was opened as a file");
});

test("a download that fails is told", async ({ page }) => {
  await page.route("**/english-*", (route) => route.fulfill({ status: 404 }));
  await page.goto("");
  await expect(page.locator("#summary")).toContainText(/could not start.*404/);
});
