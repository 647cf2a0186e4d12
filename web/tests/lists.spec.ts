/** Users can bring their own words and tiles. */

import { writeFileSync } from "node:fs";
import { gzipSync } from "node:zlib";
import { expect, printed, shownBy, test } from "./support";

const WORDS = "cat\nact\ntac\nat\ndog\n";

test("a dropped list redoes the results, until it is put away", async ({ site, page }) => {
  await site.open("rack", { rack: "TAC" });
  const dataTransfer = await page.evaluateHandle((words) => {
    const transfer = new DataTransfer();
    transfer.items.add(new File([words], "mine.txt"));
    return transfer;
  }, WORDS);
  await page.dispatchEvent("main", "drop", { dataTransfer });
  await expect(site.total).toHaveText("4 words");
  expect(await site.results()).toEqual(["ACT", "CAT", "TAC", "AT"]);

  await site.field("Add it to the built-in words").check();
  expect(await site.results()).toEqual(expect.arrayContaining(["TAC", "TA"]));
  await page.getByRole("button", { name: "Go back to the built-in words" }).click();
  expect(await site.results()).toEqual(shownBy("rack", "TAC"));
});

test("a list gives the same words however it was saved @firefox", async ({ site }, info) => {
  const [list, index] = [info.outputPath("list.txt"), info.outputPath("list.index")];
  writeFileSync(list, WORDS);
  printed("dict", "build", list, "-o", index);
  const forms = {
    "windows.txt": Buffer.from(`\uFEFF${WORDS.replaceAll("\n", "\r\n")}`, "utf16le"),
    "packed.txt.gz": gzipSync(WORDS.toUpperCase()),
    "sheet.csv": Buffer.from(`word;note\n${WORDS.replaceAll("\n", ";\n")}`),
  };
  await site.open("rack", { rack: "TAC" });
  for (const [name, bytes] of Object.entries(forms)) {
    await site.chooseList(name, bytes);
    expect(await site.results(), name).toEqual(["ACT", "CAT", "TAC", "AT"]);
  }
  await site.field("Your own word list").setInputFiles(index);
  await expect(site.page.locator("#in-use")).toHaveText("list.index");
  expect(await site.results()).toEqual(["ACT", "CAT", "TAC", "AT"]);
});

test("a list borrows commonness, and is never filtered unasked", async ({ site }) => {
  const offensive = shownBy("match", "???", "--offensive", "only")[0] ?? "";
  await site.open("pattern", { pattern: "*" });
  await site.chooseList("mine.txt", Buffer.from(`house\nzzzyx\n${offensive.toLowerCase()}\n`));
  expect(await site.results()).toEqual(["HOUSE", "ZZZYX", offensive]);
  await site.field("Everyday words").check();
  expect(await site.results(2)).not.toContain("ZZZYX");
  expect(await site.results(1)).toEqual(["HOUSE"]);
});

test("another alphabet asks for a list, and then reads its tiles", async ({ site, page }) => {
  await site.open("rack", { rack: "CHOÑAM" });
  await page.getByText("Words and tiles", { exact: false }).first().click();
  await site.field("Tile set").selectOption("spanish");
  expect(await site.errorBeside("Tile set")).toContain("word list");

  await site.chooseList("es.txt", Buffer.from("año\nmacho\ncama\nhola\n", "latin1"));
  await expect(page.locator("#dictionary")).toContainText("“Encoding");
  await site.field("Encoding").fill("latin1");
  expect(await site.results()).toEqual(["MACHO", "AÑO"]);
  await expect(site.picture.locator("text[transform]")).toHaveText(["M", "A", "CH", "O"]);

  // The encoding belongs to that file, and the tiles to the list.
  await site.chooseList("otra.txt", Buffer.from("moño\naño\n"));
  await expect(site.field("Encoding")).toHaveValue("");
  await page.evaluate(() => (location.hash = "#rack?rack=A%C3%91O"));
  await expect(site.field("Your tiles")).toHaveValue("AÑO");
  await expect(site.field("Tile set")).toHaveValue("spanish");
  expect(await site.results()).toEqual(["AÑO"]);
});

test("a file that is corrected and chosen again is read again", async ({ site, page }, info) => {
  const list = info.outputPath("list.txt");
  await site.open("rack", { rack: "TAC" });
  for (const words of ["cat\n", "cat\nact\n"]) {
    writeFileSync(list, words);
    await page.getByLabel("Your own word list").setInputFiles(list);
    await expect(site.total).toHaveText(words === "cat\n" ? "1 word" : "2 words");
    // A browser tells of no change while the control still holds the file.
    await expect(site.field("Your own word list")).toHaveValue("");
  }
});

test("skipped lines are told, and a file's text stays text", async ({ site, page }) => {
  const markup = "<img src=x>";
  await site.open("rack", { rack: "CAT" });
  await site.chooseList(
    `${markup}.txt`,
    Buffer.from(`cat\t${markup}\ndog\tpet\nhen\tbird\n<b>\tbold\n`),
  );
  await expect(page.locator("#details")).toContainText(`Means${markup}`);
  await expect(page.locator("#list-notice")).toContainText("<b>");
  await expect(page.locator("main img, main b")).toHaveCount(0);
});
