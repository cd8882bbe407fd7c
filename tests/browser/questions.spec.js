import { PAGES, builtIn, expect, small, tap, test } from "./reader.js";

const question = (page, index) => page.locator(".question").nth(index);

// Each row: the question's place on the page, wrong taps, what they earn, and right taps.
const KINDS = {
  "winning-move": [1, ["take 3"], /I take 3, leaving 4[^]*as many as you could/, ["take 2"]],
  "all-winning-moves": [2, ["take 2 from C"], /3 5 5/, ["take 1 from A", "take 1 from B", "take 1 from C"]],
  "losing-positions": [3, ["4", "5", "Check"], /5/, ["5", "8", "12", "Check"]],
  rule: [4, ["Multiples of 4"], /counting in fours/, ["Multiples of 6"]],
  groups: [5, ["8", "Check"], /8/, ["4", "1", "Check"]],
  "nim-sum": [6, ["6"], /carr/, ["0"]],
  value: [7, ["5"], /size of the heap/, ["3"]],
  "missing-heap": [8, ["3"], /1 4 3/, ["5"]],
  choice: [10, ["1907"], /Not that/, ["1901"]],
  "a square": [12, ["take 1 from B"], /7 from both/, ["take 6 from both"]],
  "an edge": [13, ["cut c"], /cut a/, ["cut b"]],
  pins: [
    14,
    [/, or /, "take 1 from the end of the row"],
    /leaving 5/,
    [/into 1 and 4/, "take 1 and split the row into 1 and 4"],
  ],
  "a total": [15, ["say 9"], /12/, ["say 12"]],
};

for (const [kind, [index, wrong, refutation, right]] of Object.entries(KINDS)) {
  test(`${kind}, wrongly and then rightly`, async ({ page }) => {
    await page.goto(small("kinds.html"));
    const asked = question(page, index);
    const said = asked.getByRole("status");
    await tap(asked, ...wrong);
    await expect(said.locator(".wrong")).toBeVisible();
    await expect(said).toContainText(refutation);
    await expect(asked.locator(".score")).toBeEmpty();
    await tap(asked, ...right);
    await expect(said.locator(".right")).toBeVisible();
    await expect(asked.locator(".score")).toHaveText("✓ done");
  });
}

test("who-wins, where the other of two choices earns nothing until the next visit", async ({ page }) => {
  await page.goto(small("kinds.html"));
  const asked = question(page, 0);
  await tap(asked, /first/i);
  await expect(asked.getByRole("status")).toContainText("first player always");
  await tap(asked, "Try it again", /second/i);
  await expect(asked.getByRole("status")).toContainText("only choice left");
  await expect(asked.locator(".score")).toBeEmpty();
  await page.reload();
  await tap(asked, "Show the answer", "Try it again", /second/i);
  await expect(asked.locator(".score")).toBeEmpty();
  await page.reload();
  await tap(asked, /second/i);
  await expect(asked.locator(".score")).toHaveText("✓ done");
});

test("exactly one move of a game is the blunder", async ({ page }) => {
  const verdicts = [];
  await page.goto(small("kinds.html"));
  const asked = question(page, 9);
  for (const option of await asked.locator(".form button").all()) {
    await page.reload();
    await option.click();
    verdicts.push(await asked.locator(".feedback .note").first().getAttribute("class"));
  }
  expect(verdicts.filter((verdict) => verdict === "note right")).toHaveLength(1);
  expect(verdicts).toContain("note wrong");
});

test("hints come one at a time, and a shown answer earns nothing", async ({ page }) => {
  await page.goto(small("kinds.html"));
  const asked = question(page, 1);
  for (const count of [1, 2, 3]) {
    await tap(asked, "Hint");
    await expect(asked.locator(".hint")).toHaveCount(count);
  }
  await tap(asked, "Show the answer");
  await expect(asked.getByRole("status")).toContainText("take 2, leaving 8");
  await expect(asked.locator(".score")).toBeEmpty();
  await tap(question(page, 11), "Show the answer");
  await expect(question(page, 11)).toContainText("Because of the pairs.");
});

test("the words after a fixed question wait for an answer", async ({ page }) => {
  await page.goto(small("kinds.html"));
  await expect(page.getByText("The words that wait")).toBeHidden();
  await tap(question(page, 0), /second/i);
  await expect(page.getByText("The words that wait")).toBeVisible();
});

test("a drawn question has eight variants, and wants as many as the lesson says", async ({ page }) => {
  await page.goto(small("kinds.html"));
  const asked = question(page, 16);
  const piles = new Set();
  for (let round = 0; round < 8; round++) {
    const pile = Number(await asked.locator(".count").textContent());
    piles.add(pile);
    await expect(asked.locator(".score")).toHaveText(round < 2 ? "" : "✓ done");
    await tap(asked, `take ${pile % 4}`);
    await expect(asked.locator(".right")).toBeVisible();
    await tap(asked, "Another one");
  }
  expect(piles.size).toBe(8);
});

test("every variant in the built-in book can be answered by tapping", async ({ page }) => {
  let answered = 0;
  for (const name of PAGES) {
    await page.goto(builtIn(name));
    const results = await page.evaluate(() =>
      [...document.querySelectorAll("[data-question]")].flatMap((section) => {
        const press = (selector, test) =>
          [...section.querySelectorAll(selector)].find(test)?.dispatchEvent(new MouseEvent("click"));
        const named = (words) => press("button:enabled", (button) => button.textContent === words);
        const variants = window.nimtutorPage.widgets[section.dataset.question].variants;
        return variants
          .filter(({ form }) => form.kind !== "reading")
          .map(({ form }) => {
            if (form.kind === "options") named(form.options.find(([, [grade]]) => grade === "right")[0]);
            if (form.kind === "set")
              [...form.items.filter(([, stray]) => !stray), ["Check"]].map(([label]) => named(label));
            const wins = form.moves?.filter(([, , [grade]]) => grade !== "wrong");
            if (wins?.length === 0) named("No move wins");
            for (const [words] of wins ?? []) {
              press("[data-piece][aria-label]", (piece) => piece.ariaLabel.split(", or ").includes(words));
              named(words);
            }
            const isRight = Boolean(
              section.querySelector(".feedback .right") && section.querySelector(".form :disabled"),
            );
            named("Another one");
            return isRight || section.textContent;
          });
      }),
    );
    expect(
      results.filter((result) => result !== true),
      name,
    ).toEqual([]);
    answered += results.length;
  }
  expect(answered).toBeGreaterThan(400);
});
