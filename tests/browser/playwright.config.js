import { existsSync } from "node:fs";
import { delimiter, join } from "node:path";
import { defineConfig } from "@playwright/test";

const onPath = (...names) =>
  (process.env.PATH ?? "")
    .split(delimiter)
    .flatMap((folder) => names.map((name) => join(folder, name)))
    .find(existsSync);

export const CHROMIUM =
  process.env.NIMTUTOR_BROWSER ?? onPath("chromium", "chromium-browser", "google-chrome");
export const FIREFOX = onPath("firefox-esr", "firefox");

export default defineConfig({
  globalSetup: "./build.js",
  outputDir: "../../target/browser/results",
  forbidOnly: true,
  fullyParallel: true,
  workers: 2,
  timeout: 120_000,
  reporter: "dot",
  use: { reducedMotion: "reduce", actionTimeout: 15_000, launchOptions: { executablePath: CHROMIUM } },
});
