// The main path in Firefox, from a disk, where each file has a store of its own.
// Puppeteer drives it, because Playwright needs a Firefox of its own making.
import { expect, test as base } from "@playwright/test";
import puppeteer from "puppeteer-core";
import { FIREFOX } from "./playwright.config.js";
import { small } from "./reader.js";

const test = base.extend({
  reader: async ({ actionTimeout }, use) => {
    const browser = await puppeteer.launch({
      browser: "firefox",
      executablePath: FIREFOX,
      // Automation would turn off the separate stores that readers have.
      extraPrefsFirefox: { "security.fileuri.strict_origin_policy": true },
    });
    const page = await browser.newPage();
    await use({
      page,
      async open(name) {
        await page.goto(small(name));
        await page.waitForSelector("html[data-ready]");
      },
      sees: (selector, words) =>
        expect
          .poll(() => page.$eval(selector, (element) => element.textContent), { timeout: actionTimeout })
          .toContain(words),
    });
    await browser.close();
  },
});

test("a lesson is played, and its marks and theme reach the contents", async ({
  reader: { page, open, sees },
}) => {
  await open("games.html");
  await page.click('.game [aria-label="take 2"]');
  await sees(".game [role=status]", "I take");
  await page.click("#_theme");
  await page.click(".question .options button:last-child");
  await sees(".question .score", "✓ done");
  await open("index.html");
  await sees('.lessons [data-lesson="games"] .score', "✓ done");
  await sees("#_kept", "Your progress is kept");
  expect(await page.$eval("html", (root) => root.dataset.theme)).toBe("dark");
  expect(await page.evaluate(() => localStorage.getItem(window.nimtutorCourse.key))).toBeNull();

  await open("playground.html#game=nim&at=15+17+19");
  await page.click('[aria-label="take 3 from A"]');
  await sees(".stage [role=status]", "I take");
});

test("marks that the first release left with one page reach the contents", async ({
  reader: { page, open, sees },
}) => {
  await open("kinds.html");
  await page.evaluate(() =>
    localStorage.setItem(window.nimtutorCourse.key, '{"format":1,"marks":{"kinds/move":"solved"}}'),
  );
  await open("index.html");
  await open("kinds.html");
  await open("index.html");
  await sees('.lessons [data-lesson="kinds"] .score', "1/16");
});

test("the teachers' page makes a pack", async ({ reader: { page, open, sees } }) => {
  await open("teachers.html");
  await page.type("textarea", "Ada\nBen");
  await sees("#_status", "2 sheets");
  expect(await page.$eval("#_preview", (frame) => frame.srcdoc)).toContain("<bdi>Ben</bdi>");
});

test("a learner who is added on one page has their marks on the next", async ({
  reader: { page, open, sees },
}) => {
  await open("games.html");
  await page.click(".question .options button:last-child");
  await sees(".question .score", "✓ done");
  await page.click(".who");
  await page.locator(".my-work .field input").fill("Ada");
  await page.click(".my-work .main");
  await sees(".my-work h2", "Ada’s work");
  await open("index.html");
  await sees(".who", "Ada");
  await sees('.lessons [data-lesson="games"] .score', "✓ done");
  await page.click(".who");
  await Promise.all([page.waitForNavigation(), page.locator(".my-work .buttons button").click()]);
  await open("index.html");
  await sees(".who", "No name");
  await sees(".begin", "Begin with");
});
