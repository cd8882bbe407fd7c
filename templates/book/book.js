// Starts a page: its bar and folds at once, and its engine once the text is showing.
// It loads what else is needed, because a teacher's copy of base.html lists only the scripts that it knew of.
"use strict";
/* global Link, Remembered, setUpSearch, land, showProgress, make, note, pick, load, taskSections */
/* global startLesson, startPractice, startPlayground, startPuzzles */

function setUpBar() {
  const menu = pick(document, "#_menu");
  pick(document, "#_theme").addEventListener("click", () =>
    Remembered.setTheme(document.documentElement.dataset.theme === "dark" ? "light" : "dark"),
  );
  const setOpen = (/** @type {boolean} */ isOpen) => {
    pick(document, "#_contents").classList.toggle("open", isOpen);
    menu.setAttribute("aria-expanded", String(isOpen));
    pick(document, "main").inert = isOpen;
  };
  menu.addEventListener("click", () => setOpen(!pick(document, "main").inert));
  pick(document, "#_find").addEventListener("click", () => setOpen(false));
  addEventListener("resize", () => menu.offsetParent || setOpen(false));
  addEventListener("keydown", ({ key }) => key === "Escape" && setOpen(false));
}

/**
 * Folds away the words that would give an answer: up to the next task or heading, or after a discovery all the rest.
 * @param {LessonPage} page
 */
function veilAnswers({ tasks }) {
  for (const [section, place] of taskSections()) {
    if (!tasks[place].veils) continue;
    const words = tasks[place].veilsRest
      ? "The lesson goes on after your answer, or read on now"
      : "Read on without answering";
    const summary = Object.assign(make("summary", "", words), { lang: "en" });
    const veil = make("details", "veil", summary);
    const waiting = tasks[place].veilsRest ? ":not(.turn)" : ":not(.task, h2, .turn)";
    while (section.nextElementSibling?.matches(waiting)) veil.append(section.nextElementSibling);
    if (veil.children.length > 1) section.after(veil);
    addEventListener("beforeprint", () => (veil.open = true));
  }
}

function setUpKeeping() {
  document.getElementById("_print")?.addEventListener("click", () => print());
  document.getElementById("_clear")?.addEventListener("click", () => {
    if (!confirm("Forget your progress in every lesson?")) return;
    Remembered.write(window.nimtutorCourse.key, null);
    dispatchEvent(new Event("storage"));
    pick(document, "#_kept").textContent = "Your progress has been cleared.";
  });
}

/** @param {Page} page @returns {{ scripts: string[], start: (link: Link) => Promise<void>, mayBeSlow?: boolean }} */
function partsOf(page) {
  switch (page.kind) {
    case "lesson":
      return { scripts: ["lesson.js"], start: (link) => startLesson(link, page) };
    case "practice":
      return { scripts: ["practice.js"], start: (link) => startPractice(link, page) };
    case "playground":
      return { scripts: ["rules.js"], start: (link) => startPlayground(link, page), mayBeSlow: true };
    case "puzzles":
      return {
        scripts: ["rules.js", "puzzle.js"],
        start: (link) => startPuzzles(link, page),
        mayBeSlow: true,
      };
  }
}

/** @param {Page | undefined} page */
async function startTutor(page) {
  // The longest page has nothing to play, so it is spared the engine's weight.
  if (document.body.dataset.page === "print") return;
  if (typeof WebAssembly === "undefined") throw new Error("WebAssembly is turned off in this browser");
  const own = page && partsOf(page);
  const files = [
    "engine.js",
    "start-engine.js",
    "link.js",
    "contents.js",
    ...(own ? ["tutor.css", ...own.scripts] : []),
  ];
  await Promise.all([Remembered.share(), ...files.map(load)]);
  const link = await Link.open(own?.mayBeSlow ?? false);
  await own?.start(link);
  for (const event of ["storage", "pageshow"]) addEventListener(event, () => showProgress(link));
  await showProgress(link);
  const kept = document.getElementById("_kept");
  if (kept && (link.isNewer || !Remembered.isKept())) {
    kept.textContent = "This browser is not keeping your progress. Everything else works.";
  }
}

setUpBar();
setUpSearch();
setUpKeeping();
if (window.nimtutorPage?.kind === "lesson") veilAnswers(window.nimtutorPage);
land();
startTutor(window.nimtutorPage)
  .catch((/** @type {Error} */ error) => {
    const cause = error.name === "Error" ? error.message : "WebAssembly would not start";
    const words = `Nothing here moves or keeps score, because ${cause}. Each answer can still be unfolded.`;
    document.querySelector("main .opening")?.after(note("notice", words));
  })
  .finally(() => (document.documentElement.dataset.ready = ""));
