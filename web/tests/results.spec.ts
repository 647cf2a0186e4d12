/** The page gives the program's results, in the program's order. */

import { CHRISTMAS, expect, printed, shownBy, test } from "./support";

const ON = "1";
const BLOCKS = ["blocks", ...CHRISTMAS].join(" ");
const EIGHT = ["HML", "AEO", "PRT", "PRV", "YEO", "JNU", "OIS", "YW"];
const MANY = ["blocks", ...EIGHT].join(" ");
const blocks = EIGHT.join("\n");

/** How many results of each are compared. */
const MOST = 300;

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
  ["blocks", { rules: "v=>f", offensive: "show" }, `${BLOCKS} --rule v=>f --offensive show`],
  ["blocks", { blocks: "A,QU\nI,T\n?\nT,-" }, "blocks A,QU I,T ? T,-"],
  ["blocks", { sounds: ON, respelled_only: ON }, `${BLOCKS} --sounds --respelled-only`],
  ["blocks", { blocks, find: "sayings" }, `${MANY} --sayings`],
  ["blocks", { blocks, find: "sayings", theme: "love", near: ON }, `${MANY} --theme love --near`],
  ["blocks", { blocks, find: "messages", include: "joy" }, `${MANY} --phrases --include joy`],
  ["blocks", { blocks, find: "cheeky" }, `${MANY} --cheeky`],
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
  ["pattern", { find: "misprint", misprint: "wrold" }, "match wrold --distance 2"],
  ["pattern", { find: "equation", equation: "A~A" }, "solve A~A"],
  ["anagram", { text: "Merry Christmas!" }, "anagram Merry Christmas"],
  [
    "anagram",
    { text: "snow angels", rare: ON, max_words: "3", include: "low", exclude: "sans" },
    "anagram snow angels --rare --max-words 3 --include low --exclude sans",
  ],
];

test("it opens on the Christmas blocks, with the first laid out @firefox", async ({
  site,
  page,
}) => {
  await site.open();
  const expected = shownBy("blocks", ...CHRISTMAS, "--turn");
  await expect(site.field("Your blocks")).toHaveValue(CHRISTMAS.join("\n"));
  await expect(site.total).toHaveText(`${expected.length} words`);
  expect(await site.results()).toEqual(expected);
  await expect(site.picture.getByRole("img")).toHaveAccessibleName(
    `Blocks that spell ${expected[0] ?? ""}`,
  );
  await expect(page.locator("#key")).toContainText("↻ means turned");
});

for (const [job, values, command] of CASES) {
  test(command, async ({ site }) => {
    const expected = shownBy(...command.split(" "), "--limit", String(MOST));
    expect(expected.length).toBeGreaterThan(3);
    await site.open(job, values);
    expect(await site.results(MOST)).toEqual(expected);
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
  await site.field("Or spell your own").fill("Noel!");
  await expect(site.picture.getByRole("img")).toHaveAccessibleName("Blocks that spell NOEL");
  await site.field("Or spell your own").fill("oil");
  await expect(site.picture).toContainText("O and I need 2 blocks, but are only on block 2");
});

test("worn tiles show their likeliest rack, and judge another", async ({ site }) => {
  await site.open("worn", { points: "10,10,8,5,1" });
  await expect(site.picture).toContainText("The likeliest rack");
  await expect(site.picture.getByRole("img")).toHaveAccessibleName("The rack QZJKE");
  await site.field("Could they be…").fill("QZXKA");
  await expect(site.picture.getByRole("img")).toHaveAccessibleName("The rack QZXKA");
  await expect(site.picture).toContainText("Yes, they can");
  await site.field("Could they be…").fill("QQJKE");
  await expect(site.picture).toContainText(
    printed("worn", "10,10,8,5,1", "--check", "QQJKE").split("\t")[2] ?? "?",
  );
});

test("racks have no word filters, and a chosen one shows its words", async ({ site, page }) => {
  await site.open("worn", { points: "10,1,1", racks: ON, length: "9" });
  await expect(page.getByText("More options")).toBeHidden();
  await expect(page.locator("#aside")).toHaveText("each with its chance");
  await page.getByRole("option", { name: "ZAE" }).click();
  await expect(page.locator("#details")).toContainText(shownBy("rack", "ZAE").join(", "));
});

test("a tap on an anagram's word keeps it, and shows what is left @firefox", async ({ site }) => {
  await site.open("anagram", { text: "dormitory" });
  await site.field("Find in the results").fill("dirty room");
  await site.button("Keep ROOM").click();
  await expect(site.field("With the words")).toHaveValue("room");
  await expect(site.pieces()).toHaveText(["D", "I", "T", "R", "Y"]);
  await site.list.locator(".word", { hasText: "ROOM" }).first().click();
  await expect(site.field("With the words")).toHaveValue("");
});

test("a pattern with a space finds a phrase", async ({ site }) => {
  await site.open("pattern", { pattern: "?a??y ?i?????y" });
  expect(await site.results(1)).toEqual(["HAPPY BIRTHDAY"]);
});

test("a design can start from a theme", async ({ site, page }) => {
  await site.open("design", { targets: "", theme: "christmas", count: "8", steps: "20" });
  await expect(site.total).toHaveText(/^8 blocks spell \d+ of \d+$/);
  await expect(page.locator("#painting li")).toHaveCount(8);
});

test("a design is the program's, and its blocks spell its targets", async ({ site, page }) => {
  const targets = ["NOEL", "LOVE", "HOPE", "WISH"];
  const json = printed("design", ...targets, "--faces", "3", "--json");
  const { blocks } = JSON.parse(json) as { blocks: string[] };
  await site.open("design", { targets: targets.join("\n"), faces: "3" });
  await expect(page.locator("#summary")).toHaveText("4 blocks spell all 4 proved best");
  await expect(page.locator("#painting li")).toHaveText(blocks);

  await page.getByRole("link", { name: "What else do they spell?" }).click();
  await expect(site.field("Your blocks")).toHaveValue(blocks.join("\n"));
  expect(await site.results()).toEqual(expect.arrayContaining(targets));
});

test("too few blocks leave targets out, and say why", async ({ site, page }) => {
  await site.open("design", { targets: "AT\nSNOW", count: "2" });
  await expect(site.total).toHaveText("2 blocks spell 1 of 2");
  await page.getByRole("option", { name: "SNOW left out" }).click();
  await expect(site.picture).toContainText("it needs 4 blocks");
});
