// A page that fails its test on any console error, and on any request that leaves the disk.
import { readdirSync } from "node:fs";
import { test as base, expect } from "@playwright/test";
import { REPOSITORY, SMALL_BOOK } from "./build.js";

export const BOOK = new URL("book/", REPOSITORY);
export const PAGES = readdirSync(BOOK).filter((name) => name.endsWith(".html"));
export const builtIn = (name) => new URL(name, BOOK).href;
export const small = (name) => new URL(name, SMALL_BOOK).href;

export const test = base.extend({
  origin: ["file:", { option: true }],
  page: async ({ page, origin }, use) => {
    const faults = [];
    page.on("pageerror", (error) => faults.push(error.message));
    page.on("console", (message) => message.type() === "error" && faults.push(message.text()));
    page.on("request", (request) => request.url().startsWith(origin) || faults.push(request.url()));
    await use(page);
    expect(faults).toEqual([]);
  },
});

/** Presses buttons by their names, one after another. */
export async function tap(within, ...names) {
  for (const name of names) await within.getByRole("button", { name, exact: true }).first().click();
}

export { expect };
