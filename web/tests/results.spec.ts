/** Does the page give the program's results, in the program's order? */

import { readFileSync } from "node:fs";
import { CHRISTMAS, expect, printed, shownBy, test } from "./support";

const ON = "1";
const BLOCKS = ["blocks", ...CHRISTMAS].join(" ");

/** The job, its form's values, and the same question on the command line. */
const CASES: [job: string, values: Record<string, string>, command: string][] = [
  ["blocks", { loose: ON, turn: ON }, `${BLOCKS} --loose --turn`],
  [
    "blocks",
    { exact: ON, common: ON, names: "0", sort: "alpha" },
    `${BLOCKS} --exact --common --no-names --sort alpha`,
  ],
  [
    "blocks",
    { quarter_turns: ON, lower_case: ON, in_order: ON },
    `${BLOCKS} --quarter-turns --lettering lower --in-order`,
  ],
  ["blocks", { rules: "v=>f", offensive: ON }, `${BLOCKS} --rule v=>f --offensive show`],
  ["blocks", { blocks: "A,QU\nI,T\n?\nT,-" }, "blocks A,QU I,T ? T,-"],
  ["blocks", { max_words: "2", exact: ON, common: ON }, `${BLOCKS} --max-words 2 --exact --common`],
  ["rack", { rack: "aeinr??", exact: ON, sort: "score" }, "rack aeinr?? --exact --sort score"],
  ["rack", { rack: "BLSAEM[EF]", through: "??G*" }, "rack BLSAEM[EF] --through ??G*"],
  [
    "rack",
    { rack: "QUIZED?", tiles: "wwf", sort: "score" },
    "rack QUIZED? --tiles wwf --sort score",
  ],
  [
    "rack",
    { length: "4..5", fits: "*S", contains: "R", without: "I", regex: "^[^n]" },
    "rack AEINRS? --length 4..5 --pattern *S --contains R --without I --regex ^[^n]",
  ],
  [
    "worn",
    { points: "10 1 1 3", seen: "Z", sort: "chance" },
    "worn 10,1,1,3 --seen Z --words --sort chance",
  ],
  ["worn", { points: "10,1,1,3,0", racks: ON }, "worn 10,1,1,3,0 --all"],
  ["pattern", { pattern: "c[aeiou]t*s", names: ON }, "match c[aeiou]t*s --names"],
  ["anagram", { text: "Merry Christmas!" }, "anagram MerryChristmas"],
  [
    "anagram",
    { text: "snow angels", rare: ON, max_words: "3", include: "low", exclude: "sans" },
    "anagram snowangels --rare --max-words 3 --include low --exclude sans",
  ],
];

test("it opens on the Christmas blocks, with the first laid out", async ({ site }) => {
  await site.open();
  const expected = shownBy("blocks", ...CHRISTMAS);
  await expect(site.field("Your blocks")).toHaveValue(CHRISTMAS.join("\n"));
  await expect(site.total).toHaveText(`${expected.length} words`);
  expect(await site.results()).toEqual(expected);
  await expect(site.picture.getByRole("img")).toHaveAccessibleName(
    `Blocks that spell ${expected[0] ?? ""}`,
  );
});

for (const [job, values, command] of CASES) {
  test(command, async ({ site }) => {
    const expected = shownBy(...command.split(" "));
    expect(expected.length).toBeGreaterThan(3);
    await site.open(job, values);
    await expect(site.total).toHaveText(
      new RegExp(`^${expected.length.toLocaleString("en")} \\w+$`),
    );
    expect(await site.results()).toEqual(expected);
  });
}

test("a chosen word shows its turned faces and its blanks", async ({ site, page }) => {
  await site.open("blocks", { blocks: "W\nO\nW", turn: ON, exact: ON });
  await page.getByRole("option", { name: "MOW" }).click();
  await expect(site.picture.locator("text[transform^='rotate(180']")).toHaveText("W");
  await expect(page.locator("#details")).toContainText("W into M on block");

  await site.open("rack", { rack: "PIZA?", exact: ON });
  await page.getByRole("option", { name: "PIZzA" }).click();
  await expect(site.picture.locator("circle + text")).toHaveText("Z");
  await expect(page.locator("#details")).toContainText("Score15");
});

test("a message is laid out, or refused with the reason", async ({ site }) => {
  await site.open();
  await site.field("Spell a message").fill("Noel!");
  await expect(site.picture.getByRole("img")).toHaveAccessibleName("Blocks that spell NOEL");
  await site.field("Spell a message").fill("oil");
  await expect(site.picture).toContainText("O and I need 2 blocks, but are only on block 2");
});

test("worn tiles show their likeliest rack, and judge another", async ({ site, page }) => {
  await site.open("worn", { points: "10,10,8,5,1" });
  await expect(page.locator("#details")).toContainText("Likeliest rackQZJKE");
  await site.field("Could they be…").fill("QZXKA");
  await expect(site.picture.getByRole("img")).toHaveAccessibleName("The rack QZXKA");
  await site.field("Could they be…").fill("QQJKE");
  await expect(site.picture).toContainText(
    printed("worn", "10,10,8,5,1", "--check", "QQJKE").split("\t")[2] ?? "?",
  );
});

test("a design is the program's, and its blocks spell its targets", async ({ site, page }) => {
  const targets = ["NOEL", "LOVE", "HOPE", "WISH"];
  const json = printed("design", ...targets, "--faces", "3", "--json");
  const { blocks } = JSON.parse(json) as { blocks: string[] };
  await site.open("design", { targets: targets.join("\n"), faces: "3" });
  await expect(page.locator("#summary")).toHaveText("4 blocks spell all 4 targets proved best");
  await expect(page.locator("#painting li")).toHaveText(blocks);

  const saving = page.waitForEvent("download");
  await page.getByRole("link", { name: "Save a sheet to print" }).click();
  expect(readFileSync(await (await saving).path(), "utf8")).toContain("<title>4 blocks spell");

  await page.getByRole("link", { name: "What else do they spell?" }).click();
  await expect(site.field("Your blocks")).toHaveValue(blocks.join("\n"));
  expect(await site.results()).toEqual(expect.arrayContaining(targets));
});

test("too few blocks leave targets out, and say why", async ({ site, page }) => {
  await site.open("design", { targets: "AT\nSNOW", count: "2" });
  await expect(site.total).toHaveText("2 blocks spell 1 of 2 targets");
  await page.getByRole("option", { name: "SNOW left out" }).click();
  await expect(site.picture).toContainText("it needs 4 blocks");
});
