// The puzzle page: any rules, a guess at which positions lose, and then the proof.
"use strict";
/* global RulesForm, Task, make, note, fromHtml, labelled */
/* exported startPuzzles */

/** @param {string} heading @param {(Node | string)[]} children */
function step(heading, ...children) {
  return Object.assign(make("section", "task", make("h2", "label", heading), ...children), { lang: "en" });
}

/** @param {Link} link @param {string} game */
function ruleTester(link, game) {
  const field = Object.assign(make("input"), { autocomplete: "off", required: true });
  const words = "Say in your own words which positions lose, and the solver will test it";
  const form = make("form", "typed", labelled(words, field), make("button", "main", "Test"));
  const finding = make("div", "feedback");
  finding.setAttribute("role", "status");
  form.addEventListener("submit", async (event) => {
    event.preventDefault();
    finding.replaceChildren(note("aside working", "Working…"));
    const { html, error } = await link.ask({ guess: { game, rule: field.value } });
    finding.replaceChildren(fromHtml(error ?? html));
    finding.scrollIntoView({ block: "nearest" });
  });
  return step("Test a rule", form, finding);
}

/** @param {Link} link @param {string} game */
function proofFold(link, game) {
  const proof = make("div", "solution", note("aside working", "Working…"));
  const fold = make("details", "", make("summary", "", "Show the answer, and why it holds"), proof);
  const fill = async () => {
    const { html, error } = await link.ask({ proof: { game } });
    proof.replaceChildren(fromHtml(error ?? html));
  };
  fold.addEventListener("toggle", fill, { once: true });
  return step("The proof", fold);
}

/** @param {Link} link @param {ExamplesPage} page */
async function startPuzzles(link, { examples }) {
  const stage = make("div");
  const usual = { title: "Take up to 5", game: "take 1-5", at: "" };
  const startless = [usual, ...examples].map((example) => ({ ...example, at: "" }));
  /** @type {RulesForm} */
  const rules = new RulesForm(startless, async (address) => {
    const asked = address.get("game") ?? usual.game;
    const { game, rules: summary, screen, error } = await link.ask({ puzzle: { game: asked } });
    stage.replaceChildren();
    if (error) return rules.reflect(asked, fromHtml(error));
    rules.reflect(game);
    const first = step(screen ? "Your guess" : "The rules", note("aside", summary));
    if (screen) new Task(first, (input) => link.ask({ act: { place: 0, input } })).draw(screen);
    stage.append(first, ruleTester(link, game), proofFold(link, game));
  });
  rules.status.after(stage);
  await rules.refresh();
}
