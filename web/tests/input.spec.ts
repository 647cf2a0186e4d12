/** Does the page take text as people type, paste and share it? */

import { expect, refusalOf, shownBy, test } from "./support";

test("results follow the keys, and only the last search counts", async ({ site }) => {
  await site.open("rack", { rack: "" });
  await expect(site.list.getByRole("option")).toHaveCount(0);
  await site.field("Your tiles").pressSequentially("quizzed");
  expect(await site.results()).toEqual(shownBy("rack", "quizzed"));
});

test("an error shows beside its field, in the library's words", async ({ site, page }) => {
  await site.open("rack");
  await page.getByText("More options").click();
  const mistakes: [label: string, text: string, command: string[]][] = [
    ["Your tiles", "AB3", ["rack", "AB3"]],
    ["Play through", "[G", ["rack", "AB", "--through", "[G"]],
    ["Word length", "5..3", ["rack", "AB", "--length", "5..3"]],
    ["Lacks the letters", "7", ["rack", "AB", "--without", "7"]],
    ["Matches a regex", "(a", ["rack", "AB", "--regex", "(a"]],
  ];
  for (const [label, text, command] of mistakes) {
    const before = await site.field(label).inputValue();
    await site.field(label).fill(text);
    const error = await site.errorBeside(label);
    expect(error).not.toBe("");
    expect(refusalOf(...command)).toContain(error);
    await expect(site.list.getByRole("option")).toHaveCount(0);
    await site.field(label).fill(before);
    await expect(page.locator("[aria-invalid]")).toHaveCount(0);
  }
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
  expect(await site.results()).toEqual(shownBy("blocks", "C,B", "A,E\u0301", "T"));
});

test("the address keeps a search, and Back returns to the one before", async ({ site, page }) => {
  await site.open();
  await site.field("Loose spellings").check();
  await page.getByRole("link", { name: "Rack" }).click();
  await site.field("Your tiles").fill("ZEBRA?");
  await site.field("Use every tile").check();
  await expect(page).toHaveURL(/#rack\?rack=ZEBRA%3F&exact=1$/);
  await page.reload();
  expect(await site.results()).toEqual(shownBy("rack", "ZEBRA?", "--exact"));
  await page.goBack();
  await expect(site.field("Loose spellings")).toBeChecked();
});

test("markup in the address stays text", async ({ site, page }) => {
  const markup = `<img src=x>"'`;
  await site.open("blocks", { blocks: "<b>,x\n&", message: "<b>&" });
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

test("a download that fails is told", async ({ page }) => {
  await page.route("**/english-*", (route) => route.fulfill({ status: 404 }));
  await page.goto("");
  await expect(page.locator("#summary")).toContainText(/could not start.*404/);
});
