// The teachers' page, as a teacher uses it.
import { readFileSync, writeFileSync } from "node:fs";
import { nimtutor } from "./build.js";
import { builtIn, dropOn, expect, open, tap, test } from "./reader.js";

const CLASS = "Name\tLevel\nAda <b>Okafor</b>\thard\nChloé Müller\teasy\nBen Li\t\n";
const field = (page, name) => page.locator(`[name=${name}]`);
const status = (page) => page.locator("#_status");
const preview = (page) => page.frameLocator("#_preview");

async function shown(page, tab) {
  await expect(page.locator("#_print")).toBeEnabled();
  await tap(page, tab);
  await expect(page.locator("#_print")).toBeEnabled();
  return page.locator("#_preview").getAttribute("srcdoc");
}

test.beforeEach(({ page }) => open(page, builtIn("teachers.html")));

const ORDERS = {
  "1 xor --level mixed": async (page) => {
    await page.locator("[name=lessons][value=xor]").check();
    await field(page, "level").selectOption("mixed");
    return ["Sheets", "Key", "Plan"];
  },
  "1 --test --questions 4 --versions 2 --paper letter --duplex --large-print": async (page) => {
    await page.getByLabel("A test, with marks").check();
    await field(page, "questions").fill("4");
    await field(page, "versions").selectOption("2");
    await field(page, "paper").selectOption("letter");
    for (const name of ["duplex", "largePrint"]) await field(page, name).check();
    return ["Sheets", "Key", "Solutions"];
  },
  "--game kayles": async (page) => {
    await page.getByLabel("My own rules").check();
    await field(page, "game").fill("kayles");
    return ["Sheets", "Key", "Plan"];
  },
};

for (const [flags, choose] of Object.entries(ORDERS)) {
  test(`the same seed gives the same pack as: handout ${flags}`, async ({ page }, info) => {
    writeFileSync(info.outputPath("class.tsv"), CLASS);
    const files = ["--roster", info.outputPath("class.tsv"), "--out", info.outputPath("pack")];
    nimtutor("handout", ...flags.split(" "), "--seed", "77", ...files);
    await field(page, "pasted").fill(CLASS);
    await field(page, "seed").fill("77");
    for (const tab of await choose(page)) {
      expect(await shown(page, tab)).toBe(
        readFileSync(info.outputPath(`pack/${tab.toLowerCase()}.html`), "utf8"),
      );
    }
  });
}

test("names are shown as they were read, stay text, and are not kept", async ({ page }) => {
  await field(page, "pasted").fill(CLASS);
  await expect(page.locator("#_names li")).toHaveText([
    "Ada <b>Okafor</b>hard",
    "Chloé Müllereasy",
    "Ben Licore",
  ]);
  await expect(preview(page).locator(".name").first()).toContainText("Ada <b>Okafor</b>");
  expect(
    await page.evaluate(() => JSON.stringify([localStorage, sessionStorage, location.href])),
  ).not.toContain("Ada");
});

test("a dropped file is read in its own encoding, and can be removed", async ({ page }) => {
  await dropOn(page, { "class.csv": Buffer.from("Prénom;Nom\r\nChloé;Müller\r\nRené;Côté\r\n", "latin1") });
  await expect(page.locator("#_names bdi")).toHaveText(["Chloé Müller", "René Côté"]);
  await tap(page, "Remove class.csv");
  await expect(status(page)).toContainText("1 sheet.");
});

test("what cannot be made is explained, and nothing stale can be printed", async ({ page }) => {
  const refuses = async (words) => {
    await expect(status(page)).toContainText(words);
    await expect(page.locator("#_print")).toBeDisabled();
  };
  await field(page, "copies").fill("1500");
  await refuses("limit of 1,000");
  await field(page, "copies").fill("lots");
  await refuses("Give a whole number");
  await field(page, "copies").fill("2");
  await field(page, "lessons").first().uncheck();
  await refuses("Choose at least one lesson");
  await page.getByLabel("My own rules").check();
  await field(page, "game").fill("add 1 or take 2 until 9");
  await refuses("end");
});

test("printing prints the page that is shown, and not the form", async ({ page }) => {
  await shown(page, "Key");
  await preview(page).getByRole("link", { name: "S3" }).click();
  await expect(preview(page).locator("#s3")).toBeInViewport();
  await page.evaluate(() => {
    const { contentWindow } = document.querySelector("#_preview");
    contentWindow.print = () => (window.printed = contentWindow.document.title);
  });
  await tap(page, "Print the key");
  expect(await page.evaluate(() => window.printed)).toContain("Answer key");
});
