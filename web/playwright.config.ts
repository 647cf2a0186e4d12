import { defineConfig } from "@playwright/test";
import { program } from "../js/scripts/tools";
import { chromiumOptions, firefoxOptions } from "./scripts/tools";

// Built once here, and then known to every test process.
program();

const { channel, ...firefox } = firefoxOptions();

export default defineConfig({
  testDir: "tests",
  outputDir: "target/test-results",
  reporter: "list",
  forbidOnly: true,
  fullyParallel: true,
  workers: 2,
  timeout: 120_000,
  expect: { timeout: 30_000 },
  use: { viewport: { width: 1280, height: 800 } },
  projects: [
    { name: "chromium", use: { launchOptions: chromiumOptions() } },
    // These cover each feature of a browser that the page depends on.
    {
      name: "firefox",
      grep: /@firefox/,
      use: { browserName: "firefox", channel, launchOptions: firefox },
    },
  ],
});
