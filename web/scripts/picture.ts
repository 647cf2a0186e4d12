/** `npm run picture`: takes the README's picture of the built page. */

import path from "node:path";
import { chromium } from "@playwright/test";
import { serve } from "./server";
import { ROOT, browserOptions } from "./tools";

const { url, server } = await serve();
const browser = await chromium.launch(browserOptions());
const page = await browser.newPage({ viewport: { width: 1080, height: 680 } });
await page.goto(`${url}#blocks?loose=1`);
await page.getByRole("option", { name: "NOVL" }).click();
await page.getByRole("img", { name: "NOVL" }).waitFor();
await page.screenshot({ path: path.join(ROOT, "docs", "images", "page.png") });
await browser.close();
server.close();
