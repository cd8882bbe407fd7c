// The main path in Firefox, from a disk, where each file has a store of its own.
import { expect, open, ready, small, tap, test } from "./reader.js";

test("a lesson is played, and its marks and theme reach the contents", async ({ page }) => {
  await open(page, small("games.html"));
  const game = page.locator(".game").first();
  await tap(game, "take 2");
  await expect(game.getByRole("status")).toContainText("I take");
  await tap(page, "Dark", /second player/i);
  await expect(page.locator(".question .score")).toHaveText("✓ done");
  await open(page, small("index.html"));
  await expect(page.locator('.lessons [data-lesson="games"] .score')).toHaveText("✓ done");
  await expect(page.locator("html")).toHaveAttribute("data-theme", "dark");
  await expect(page.getByText("Your progress is kept")).toBeVisible();
});

test("marks that the first release left with one page reach the contents", async ({ page }) => {
  await open(page, small("kinds.html"));
  await page.evaluate(() =>
    localStorage.setItem(window.nimtutorCourse.key, '{"format":1,"marks":{"kinds/move":"solved"}}'),
  );
  await page.reload();
  await ready(page);
  await open(page, small("index.html"));
  await expect(page.locator('.lessons [data-lesson="kinds"] .score')).toHaveText("1/16");
});

test("the playground's engine runs", async ({ page }) => {
  await open(page, small("playground.html#game=nim&at=15+17+19"));
  await tap(page, "take 3 from A");
  await expect(page.locator(".stage").getByRole("status")).toContainText("I take");
});
