// What the browser remembers: the theme, and progress. It loads first, so that the page never flashes.
"use strict";
/* exported Remembered */

const Remembered = (() => {
  const FORMAT = 1;
  const THEME = "nimtutor:theme";
  /** @type {Mark[]} From worst to best. */
  const MARKS = ["revealed", "hinted", "solved"];
  /** @type {Map<string, string | null>} Stands in, for this page, when the browser refuses. */
  const refused = new Map();

  /** @param {string} key */
  function read(key) {
    try {
      return refused.has(key) ? refused.get(key) : localStorage.getItem(key);
    } catch {
      return null;
    }
  }

  /** @param {string} key @param {string | null} value */
  function write(key, value) {
    try {
      if (value === null) localStorage.removeItem(key);
      else localStorage.setItem(key, value);
    } catch {
      refused.set(key, value);
    }
  }

  /** @returns {Saved} Read afresh each time, so that two tabs keep each other's work. */
  function saved() {
    const key = window.nimtutorCourse.key;
    const text = read(key);
    const fresh = { format: FORMAT, marks: {} };
    if (!text) return fresh;
    try {
      const found = JSON.parse(text);
      if (found.format === FORMAT && found.marks.constructor === Object) return found;
      if (found.format > FORMAT) {
        refused.set(key, null);
        return fresh;
      }
    } catch {
      // Whatever it is, it is set aside below.
    }
    write(`${key}:damaged`, text);
    write(key, null);
    return fresh;
  }

  const dark = matchMedia("(prefers-color-scheme: dark)").matches;
  document.documentElement.dataset.theme = read(THEME) ?? (dark ? "dark" : "light");
  document.documentElement.classList.add("scripted");

  return {
    /** @param {string} theme */
    setTheme(theme) {
      document.documentElement.dataset.theme = theme;
      write(THEME, theme);
    },
    /** @returns {(lesson: string, question: string) => Mark | undefined} */
    marks() {
      const { marks } = saved();
      return (lesson, question) => marks[`${lesson}/${question}`];
    },
    /** The best mark stands. @param {string} lesson @param {string} question @param {Mark} mark */
    mark(lesson, question, mark) {
      const progress = saved();
      const name = `${lesson}/${question}`;
      if (MARKS.indexOf(mark) > MARKS.indexOf(progress.marks[name])) progress.marks[name] = mark;
      const [key, text] = [window.nimtutorCourse.key, JSON.stringify(progress)];
      if (refused.has(key)) refused.set(key, text);
      else write(key, text);
      dispatchEvent(new Event("storage"));
    },
    clear() {
      refused.clear();
      write(window.nimtutorCourse.key, null);
      dispatchEvent(new Event("storage"));
    },
    isKept() {
      write("nimtutor:trial", null);
      saved();
      return refused.size === 0;
    },
  };
})();
