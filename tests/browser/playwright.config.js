import { existsSync } from "node:fs";
import { delimiter, join } from "node:path";
import { defineConfig } from "@playwright/test";

const onPath = (process.env.PATH ?? "")
  .split(delimiter)
  .flatMap((folder) => ["chromium", "chromium-browser", "google-chrome"].map((name) => join(folder, name)));

export default defineConfig({
  globalSetup: "./build.js",
  forbidOnly: true,
  fullyParallel: true,
  workers: 2,
  timeout: 120_000,
  reporter: "dot",
  use: {
    reducedMotion: "reduce",
    actionTimeout: 15_000,
    launchOptions: { executablePath: process.env.NIMTUTOR_BROWSER ?? onPath.find(existsSync) },
  },
});
