/** Drives the built page, and asks the program the same question. */

import { spawnSync } from "node:child_process";
import { type Locator, type Page, test as base, expect } from "@playwright/test";
import { program } from "../../js/scripts/tools";
import { serve } from "../scripts/server";

export { expect };

export const CHRISTMAS = ["NHLW", "OI", "EPVS", "LEH"];
export const TABS = ["Blocks", "Rack", "Anagram", "Pattern", "Worn", "Design"];

/** What the program prints. */
export function printed(...args: string[]): string {
  const env = { ...process.env, SPELLABLE_DICT: undefined };
  const done = spawnSync(program(), args, { encoding: "utf8", env, maxBuffer: 1 << 28 });
  expect(done.status, done.stderr).toBeLessThan(2);
  return done.stdout.trimEnd();
}

/** The first column of what the program prints. */
export function shownBy(...args: string[]): string[] {
  return printed(...args).match(/^[^\t\n]+/gm) ?? [];
}

export class Site {
  readonly list: Locator;
  readonly total: Locator;
  readonly picture: Locator;

  constructor(readonly page: Page) {
    this.list = page.getByRole("listbox");
    this.total = page.locator("#total");
    this.picture = page.locator("#pieces");
  }

  async open(job = "", values: Record<string, string> = {}): Promise<void> {
    await this.page.goto(job && `#${job}?${new URLSearchParams(values).toString()}`);
    await this.settled();
  }

  async settled(): Promise<void> {
    await expect(this.page.locator("#list")).toHaveAttribute("aria-busy", "false");
  }

  field(label: string): Locator {
    return this.page.getByLabel(label, { exact: true }).filter({ visible: true });
  }

  button(name: string): Locator {
    return this.page.getByRole("button", { name, exact: true });
  }

  async goTo(tab: string): Promise<void> {
    await this.page.getByRole("link", { name: tab, exact: true }).click();
  }

  /** The faces of each piece that is shown under a field. */
  pieces(): Locator {
    return this.page.locator("#form .pieces li");
  }

  async errorBeside(label: string): Promise<string> {
    await expect(this.field(label)).toHaveAttribute("aria-invalid", "true");
    return this.field(label).locator("+ .error").innerText();
  }

  async chooseList(name: string, buffer: Buffer): Promise<void> {
    await this.page
      .getByLabel("Your own word list")
      .setInputFiles({ name, mimeType: "text/plain", buffer });
    await expect(this.page.locator("#in-use")).toContainText(name);
  }

  /** Scrolls through the list as a reader would, up to `most` results. */
  async results(most = Infinity): Promise<string[]> {
    await this.settled();
    return this.list.evaluate(async (list, most) => {
      const seen: string[] = [];
      for (let size = Infinity; seen.length < Math.min(size, most);) {
        const cells = [...list.querySelectorAll("[role=option]")];
        if (list.scrollTop === 0 && cells.length === 0) break;
        for (const cell of cells) {
          if (Number(cell.ariaPosInSet) !== seen.length + 1) continue;
          seen.push(cell.querySelector(".shown")?.textContent ?? "");
          if (cell.ariaSetSize !== "-1") size = Number(cell.ariaSetSize);
        }
        const last = cells.find((cell) => Number(cell.ariaPosInSet) === seen.length);
        if (last)
          list.scrollTop += last.getBoundingClientRect().top - list.getBoundingClientRect().top;
        await new Promise(requestAnimationFrame);
      }
      list.scrollTop = 0;
      return seen.slice(0, most);
    }, most);
  }
}

/** Every test also checks that the page reports no error, and only fetches its own files. */
export const test = base.extend<{ site: Site }, { origin: string }>({
  origin: [
    // eslint-disable-next-line no-empty-pattern -- Playwright reads the pattern
    async ({}, use) => {
      const { url, server } = await serve();
      await use(url);
      server.close();
    },
    { scope: "worker" },
  ],
  baseURL: ({ origin }, use) => use(origin),
  site: async ({ page, origin }, use) => {
    const faults: string[] = [];
    page.on("pageerror", (error) => faults.push(error.message));
    page.on("console", (message) => message.type() === "error" && faults.push(message.text()));
    page.on("request", (request) => {
      const url = new URL(request.url());
      const isOwnFile = `${url.origin}/` === origin && request.method() === "GET" && !url.search;
      if (!isOwnFile) faults.push(`${request.method()} ${url.href}`);
    });
    await use(new Site(page));
    expect(faults).toEqual([]);
  },
});
