import { fileURLToPath } from "node:url";
import { BOOK, PAGES, builtIn, expect, tap, test } from "./reader.js";

test("every link and search result leads to a page and a place on it", async ({ page }) => {
  const [places, links] = [new Set(), new Set()];
  for (const name of PAGES) {
    await page.goto(builtIn(name));
    const ids = await page.locator("[id]").evaluateAll((found) => found.map((element) => element.id));
    expect(new Set(ids).size, `${name} repeats an id`).toBe(ids.length);
    [page.url(), ...ids.map((id) => new URL(`#${id}`, page.url()).href)].forEach((place) =>
      places.add(place),
    );
    const targets = await page.locator("a").evaluateAll((found) => found.map((link) => link.href));
    targets.forEach((link) => links.add(link));
  }
  await page.addScriptTag({ url: "assets/search-index.js" });
  (await page.evaluate(() => window.nimtutorSearch)).forEach(([address]) => links.add(builtIn(address)));
  expect(links.size).toBeGreaterThan(100);
  expect([...links].filter((link) => !places.has(link))).toEqual([]);
});

test("the theme is remembered from page to page", async ({ page }) => {
  await page.goto(builtIn("index.html"));
  await tap(page, "Dark");
  await page.getByRole("link", { name: "Begin with lesson 1" }).click();
  await page.getByRole("link", { name: /^Next/ }).click();
  await expect(page).toHaveURL(/multiples-of-four/);
  await expect(page.locator("html")).toHaveCSS("color-scheme", "dark");
});

test.describe("under a sub-path", () => {
  const origin = "http://localhost/school/maths/";
  test.use({ origin });

  test("search finds a word without its accent", async ({ page }) => {
    await page.route("**", (route) =>
      route.fulfill({ path: fileURLToPath(new URL(route.request().url().replace(origin, ""), BOOK)) }),
    );
    await page.goto(`${origin}index.html`);
    await tap(page, "Search");
    await page.keyboard.type("misere");
    await page.getByRole("link", { name: "Glossary: Misère" }).click();
    await expect(page.locator(":target")).toHaveText("Misère");
  });
});

test("on a phone, a search result closes the menu, and the playground's games are found", async ({
  page,
}) => {
  await page.setViewportSize({ width: 360, height: 700 });
  await page.goto(builtIn("hackenbush.html"));
  await tap(page, "Lessons", "Search");
  await page.keyboard.type("stalk");
  await page.locator('#_results a[href="hackenbush.html#recap"]').click();
  await expect(page.locator("#recap")).toBeInViewport();
  await tap(page, "Search");
  await page.locator("#_query").fill("dawson");
  await expect(page.locator("#_results a")).toHaveText(["Playground"]);
});
