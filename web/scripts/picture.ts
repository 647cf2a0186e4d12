/** `npm run picture`: takes the README's picture of the built page. */

import path from "node:path";
import { chromium } from "@playwright/test";
import { ROOT } from "../../js/scripts/tools";
import { serve } from "./server";
import { chromiumOptions } from "./tools";

const { url, server } = await serve();
const browser = await chromium.launch(chromiumOptions());
const page = await browser.newPage({ viewport: { width: 1080, height: 850 } });
await page.goto(url);
await page.getByRole("link", { name: "mantel set" }).click();
await page.getByRole("option", { name: /^MERRY CHRISTMAS/i }).click();
await page.getByRole("img", { name: /MERRY CHRISTMAS/i }).waitFor();
await page.screenshot({ path: path.join(ROOT, "docs", "images", "page.png") });
await browser.close();
server.close();
