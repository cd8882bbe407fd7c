// Starts a page: its bar and folds at once, and its engine once the text is showing.
// It loads what else is needed, because a teacher's copy of base.html lists only the scripts that it knew of.
"use strict";
/* global Link, MyWork, Remembered, setUpSearch, land, showProgress, make, note, pick, load, taskSections */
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

/** Says where progress is going, if it is not where a reader would expect. @param {Link} link */
function tellOfKeeping(link) {
  const warn = (/** @type {string} */ words) =>
    document.querySelector("main .opening")?.after(note("notice", words));
  const kept = document.getElementById("_kept") ?? make("p");
  if (Remembered.school) {
    kept.textContent = "Your progress is kept by your school’s system.";
    if (link.isNewer)
      warn(
        "Your earlier work here cannot be read by this package. It is left as it is, and nothing more is reported.",
      );
  } else if (window.nimtutorCourse.isPackage && window === top) {
    warn("This page was opened outside your school’s system, so work here is not reported.");
  } else if (link.isNewer || !Remembered.isKept()) {
    kept.textContent = "";
    warn("This browser is not keeping your progress. Use “Save my work” before you leave a page.");
  }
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
  const shared = [
    "engine.js",
    "start-engine.js",
    "learners.js",
    "link.js",
    "my-work.js",
    "contents.js",
    "tutor.css",
  ];
  const files = [...shared, ...(own?.scripts ?? [])];
  await Promise.all([Remembered.share(), ...files.map(load)]);
  const link = await Link.open(own?.mayBeSlow ?? false);
  new MyWork(link);
  await own?.start(link);
  for (const event of ["storage", "pageshow"]) addEventListener(event, () => showProgress(link));
  await showProgress(link);
  tellOfKeeping(link);
}

setUpBar();
setUpSearch();
document.getElementById("_print")?.addEventListener("click", () => print());
if (window.nimtutorPage?.kind === "lesson") veilAnswers(window.nimtutorPage);
land();
startTutor(window.nimtutorPage)
  .catch((/** @type {Error} */ error) => {
    const cause = error.name === "Error" ? error.message : "WebAssembly would not start";
    const words = `Nothing here moves or keeps score, because ${cause}. Each answer can still be unfolded.`;
    document.querySelector("main .opening")?.after(note("notice", words));
  })
  .finally(() => (document.documentElement.dataset.ready = ""));
