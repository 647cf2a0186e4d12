/** Where the page is, and which browsers drive it. */

import { existsSync } from "node:fs";
import path from "node:path";
import { fileURLToPath } from "node:url";
import { fail } from "../../js/scripts/tools";

export const WEB = fileURLToPath(new URL("..", import.meta.url));
export const DIST = path.join(WEB, "dist");

/** The program that an environment variable names, or the first of these on the `PATH`. */
function browser(variable: string, names: string[]): { executablePath: string } {
  const folders = process.env.PATH?.split(path.delimiter) ?? [];
  const onPath = names.flatMap((name) => folders.map((folder) => path.join(folder, name)));
  const found = process.env[variable] ?? onPath.find((file) => existsSync(file));
  return { executablePath: found ?? fail(`Install ${names[0] ?? ""}, or set ${variable} to it.`) };
}

export const chromiumOptions = () =>
  browser("CHROMIUM", ["chromium", "chromium-browser", "google-chrome"]);

/** A stock Firefox is driven through WebDriver BiDi, which this channel stands for. */
export const firefoxOptions = () => ({
  ...browser("FIREFOX", ["firefox-esr", "firefox"]),
  channel: "moz-firefox",
});
