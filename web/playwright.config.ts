import { defineConfig } from "@playwright/test";
import { browserOptions, program } from "./scripts/tools";

// Built once here, and then known to every test process.
program();

export default defineConfig({
  testDir: "tests",
  outputDir: "target/test-results",
  reporter: "list",
  forbidOnly: true,
  timeout: 120_000,
  expect: { timeout: 30_000 },
  use: { launchOptions: browserOptions(), viewport: { width: 1280, height: 800 } },
});
