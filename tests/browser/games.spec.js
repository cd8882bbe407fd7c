import { builtIn, expect, small, tap, test } from "./reader.js";

const game = (page, index) => page.locator(".game").nth(index);
const takeTheRest = async (played) =>
  tap(played, `take ${await played.locator(".count").textContent()}, leaving nothing`);

test("a game is lost, reviewed, taken back and won", async ({ page }) => {
  await page.goto(small("games.html"));
  const played = game(page, 0);
  const said = played.getByRole("status");
  await tap(played, "take 1, leaving 5");
  await expect(said).toContainText("I take 1, leaving 4");
  await tap(played, "take 3, leaving 1");
  await expect(said).toContainText(/I win\.[^]*take 2, leaving 4/);
  await tap(played, "Undo", "Undo", "Hint", "Hint");
  await expect(said).not.toContainText("You can take");
  await tap(played, "Show the answer");
  await expect(said).toContainText("You can take 2, leaving 4");
  await tap(played, "take 2, leaving 4");
  await expect(said).toContainText("I take");
  await takeTheRest(played);
  await expect(said).toContainText("You win.");
});

test("hints come one at a time, and are about the position in hand", async ({ page }) => {
  await page.goto(small("games.html"));
  const played = game(page, 0);
  const said = played.getByRole("status");
  await tap(played, "Hint", "Hint");
  await expect(said).toContainText(/two turns up to 4[^]*Count 6 off in 4s/);
  await expect(said).not.toContainText("working");
  await tap(played, "Hint");
  await expect(said).toContainText("6 = 1 × 4 + 2");
  await expect(played.getByRole("button", { name: "Hint" })).toHaveCount(0);
  await expect(said).toBeFocused();
  await tap(played, "take 1, leaving 5");
  await expect(said).toContainText("I take 1, leaving 4");
  await tap(played, "Hint", "Hint");
  await expect(said).toContainText("Count 4 off in 4s");
  await expect(said).not.toContainText("working");
});

test("the reader may choose who starts", async ({ page }) => {
  await page.goto(small("games.html"));
  const played = game(page, 1);
  await tap(played, "I go second");
  await expect(played.getByRole("status")).toContainText("I take");
  await takeTheRest(played);
  await expect(played.getByRole("status")).toContainText("You win.");
});

test("in misère play the last stone loses", async ({ page }) => {
  await page.goto(small("games.html"));
  const played = game(page, 2);
  await takeTheRest(played);
  await expect(played.getByRole("status")).toContainText("I win.");
  await tap(played, "New game", "take 1, leaving 1");
  await expect(played.getByRole("status")).toContainText("You win.");
});

for (const [reducedMotion, isAnimated] of [
  ["no-preference", true],
  ["reduce", false],
]) {
  test(`stones are animated only when motion is welcome: ${reducedMotion}`, async ({ page }) => {
    await page.emulateMedia({ reducedMotion });
    await page.goto(small("games.html"));
    await page.evaluate(() => addEventListener("animationstart", () => (window.hasMoved = true)));
    await tap(game(page, 0), "take 2, leaving 4");
    await expect(game(page, 0).getByRole("status")).toContainText("I take");
    expect(await page.evaluate(() => window.hasMoved === true)).toBe(isAnimated);
  });
}

test("following the answers wins every game in the playground", async ({ page }) => {
  await page.goto(builtIn("playground.html"));
  const [games, starts] = await page.getByRole("combobox").all();
  const played = page.locator(".choice:visible");
  const said = played.getByRole("status");
  for (const title of await games.locator("option").allTextContents()) {
    await games.selectOption(title);
    await starts.selectOption({ index: 1 });
    while (!/(You|I) win\./.test(await said.textContent())) {
      await tap(played, "Show the answer");
      const move = (await said.textContent()).match(/You can (.*)\./)?.[1];
      if (!move) await tap(played, "Let the computer start");
      else await played.getByLabel(move).first().press("Enter");
      if (await played.locator(".board + .buttons button").count())
        await tap(played.locator(".board + .buttons"), move);
    }
    await expect(said, title).toContainText("You win.");
  }
});

test("the puzzle page takes a guess, then gives the rule and its proof", async ({ page }) => {
  await page.goto(builtIn("puzzles.html"));
  await page.getByLabel("Take").first().selectOption("Up to 4");
  await page.getByLabel("The last move").first().selectOption("loses");
  const puzzle = page.locator(".choice:visible");
  await expect(puzzle).not.toContainText("multiple of 5", { useInnerText: true });
  await tap(puzzle, "1", "6", "11", "16", "Check");
  await expect(puzzle.getByRole("status")).toContainText(
    /one more than a multiple of 5[^]*Why it always holds/,
  );
});
