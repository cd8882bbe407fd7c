// Brings a page to life: its questions and games, the menus, and the progress in the contents.
"use strict";
/* global Game, Question, Remembered, setUpSearch, make, pick */

/** @param {ParentNode} parent @param {string} selector */
function all(parent, selector) {
  return /** @type {HTMLElement[]} */ ([...parent.querySelectorAll(selector)]);
}

function showProgress() {
  const markOf = Remembered.marks();
  const isSettled = (/** @type {Mark | undefined} */ mark) => mark === "solved" || mark === "hinted";
  for (const entry of all(document, "[data-lesson]")) {
    const lesson = entry.dataset.lesson ?? "";
    const required = window.nimtutorCourse.required[lesson] ?? [];
    const settled = required.filter((question) => isSettled(markOf(lesson, question))).length;
    pick(entry, ".score").textContent =
      settled === 0 ? "" : settled === required.length ? "✓ done" : `${settled}/${required.length}`;
  }
  for (const score of all(document, ".score[data-id]")) {
    score.textContent = isSettled(markOf(document.body.dataset.page ?? "", score.dataset.id ?? ""))
      ? "✓ done"
      : "";
  }
}

/** Two menus that choose which one of a page's games or puzzles is shown. @param {HTMLElement} menus */
function setUpMenus(menus) {
  const choices = all(document, ".choice");
  const [first, second] = [make("select"), make("select")];
  /** @param {HTMLSelectElement} menu @param {(string | undefined)[]} names */
  const fill = (menu, names) => {
    const before = menu.value;
    menu.replaceChildren(
      ...[...new Set(names)].map((name) => new Option(name, name, false, name === before)),
    );
  };
  const show = () => {
    fill(
      second,
      choices.filter((choice) => choice.dataset.first === first.value).map((choice) => choice.dataset.second),
    );
    for (const choice of choices)
      choice.hidden = choice.dataset.first !== first.value || choice.dataset.second !== second.value;
  };
  fill(
    first,
    choices.map((choice) => choice.dataset.first),
  );
  first.value = menus.dataset.start ?? first.value;
  menus.append(
    make("label", "", menus.dataset.first ?? "", first),
    make("label", "", menus.dataset.second ?? "", second),
  );
  menus.addEventListener("change", show);
  all(document, ".choice > .static").forEach((heading) => heading.remove());
  show();
}

function setUpBar() {
  const [theme, menu] = [pick(document, "#_theme"), pick(document, "#_menu")];
  const isDark = () => document.documentElement.dataset.theme === "dark";
  theme.setAttribute("aria-pressed", String(isDark()));
  theme.addEventListener("click", () => {
    Remembered.setTheme(isDark() ? "light" : "dark");
    theme.setAttribute("aria-pressed", String(isDark()));
  });
  menu.addEventListener("click", () => {
    const isOpen = pick(document, "#_contents").classList.toggle("open");
    menu.setAttribute("aria-expanded", String(isOpen));
    pick(document, "main").hidden = isOpen;
  });
}

for (const section of all(document, "[data-question]")) {
  new Question(
    section,
    /** @type {Asked} */ (window.nimtutorPage?.widgets[Number(section.dataset.question)]),
  );
}
for (const section of all(document, "[data-game]")) {
  new Game(section, /** @type {Graph} */ (window.nimtutorPage?.widgets[Number(section.dataset.game)]));
}
all(document, ".menus").forEach(setUpMenus);
setUpBar();
setUpSearch();
showProgress();
addEventListener("storage", showProgress);
document.getElementById("_print")?.addEventListener("click", () => print());
document.getElementById("_clear")?.addEventListener("click", () => {
  if (!confirm("Forget your progress in every lesson?")) return;
  Remembered.clear();
  pick(document, "#_kept").textContent = "Your progress has been cleared.";
});
if (document.getElementById("_kept") && !Remembered.isKept()) {
  pick(document, "#_kept").textContent = "This browser is not keeping your progress. Everything else works.";
}
