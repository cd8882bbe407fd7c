import { readFileSync } from "node:fs";
import { expect, small, tap, test } from "./reader.js";

// The key and the fixture are promises to readers who already have progress. Neither may change.
const KEY = "nimtutor:f0d954078d384ae7";
const FORMAT_1 = readFileSync(new URL("../fixtures/book-progress/format-1.json", import.meta.url), "utf8");

const score = (page, lesson) => page.locator(`.contents [data-lesson="${lesson}"] .score`);
const stored = (page, key = KEY) => page.evaluate((key) => localStorage.getItem(key), key);

async function openWith(page, text) {
  await page.goto(small("games.html"));
  await page.evaluate(([key, text]) => localStorage.setItem(key, text), [KEY, text]);
  await page.reload();
}

async function answer(page) {
  await tap(page.locator(".question").first(), /second/i);
}

test("progress survives a reload, is shared by tabs, and can be cleared", async ({ page, context }) => {
  await page.goto(small("games.html"));
  const other = await context.newPage();
  await other.goto(small("kinds.html"));
  await answer(page);
  await expect(score(other, "games")).toHaveText("✓ done");
  await answer(other);
  await page.goto(small("index.html"));
  await expect(score(page, "games")).toHaveText("✓ done");
  await expect(score(page, "kinds")).toHaveText("1/16");
  page.once("dialog", (dialog) => dialog.accept());
  await tap(page, "Clear my progress");
  await page.reload();
  await expect(score(page, "games")).toBeEmpty();
});

test("format 1 opens whole", async ({ page }) => {
  await openWith(page, FORMAT_1);
  await expect(score(page, "games")).toHaveText("✓ done");
  await expect(score(page, "kinds")).toHaveText("1/16");
  await answer(page);
  expect(JSON.parse(await stored(page))).toEqual(JSON.parse(FORMAT_1));
});

test("newer progress is left untouched, and damaged progress is set aside", async ({ page }) => {
  await openWith(page, '{"format":99}');
  await answer(page);
  await expect(score(page, "games")).toHaveText("✓ done");
  expect(await stored(page)).toBe('{"format":99}');
  await openWith(page, '{"format":1,"ma');
  await answer(page);
  expect(await stored(page, `${KEY}:damaged`)).toBe('{"format":1,"ma');
  expect(await stored(page)).toContain("solved");
});

test("a browser that refuses storage still teaches", async ({ page }) => {
  await page.addInitScript(() =>
    Object.defineProperty(window, "localStorage", {
      get() {
        throw new DOMException("Refused", "SecurityError");
      },
    }),
  );
  await page.goto(small("games.html"));
  await answer(page);
  await expect(score(page, "games")).toHaveText("✓ done");
  await page.goto(small("index.html"));
  await expect(page.getByText("not keeping your progress")).toBeVisible();
});
