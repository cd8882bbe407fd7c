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

export default defineConfig({
  globalSetup: "./build.js",
  forbidOnly: true,
  fullyParallel: true,
  workers: 2,
  timeout: 120_000,
  reporter: "dot",
  use: { actionTimeout: 15_000 },
  projects: [
    {
      name: "chromium",
      testIgnore: "firefox.spec.js",
      use: { reducedMotion: "reduce", launchOptions: { executablePath: CHROMIUM } },
    },
    {
      name: "firefox",
      testMatch: "firefox.spec.js",
      use: {
        browserName: "firefox",
        channel: "moz-firefox",
        // Firefox cannot be told what its reader prefers.
        colorScheme: null,
        contextOptions: { reducedMotion: null, forcedColors: null, contrast: null },
        launchOptions: {
          executablePath: onPath("firefox-esr", "firefox"),
          // Automation turns off the separate stores that readers have.
          firefoxUserPrefs: { "security.fileuri.strict_origin_policy": true },
        },
      },
    },
  ],
});
