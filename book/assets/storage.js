// What the browser remembers. It loads first, so that the page never flashes in the wrong theme.
"use strict";
/* exported Remembered */

const Remembered = (() => {
  const THEME = "nimtutor:theme";
  const school = findSchool();
  /** @type {Map<string, string | null>} What this page holds in place of the browser's own store. */
  const held = school?.store ?? new Map();
  /** @type {Window | null} */
  let sharedStore = null;
  let isRefused = false;
  /** How many writes the shared store has been sent. */
  let writes = 0;
  /** @type {(() => void)[]} */
  const awaitingStore = [];

  /** In a school's system the browser's store is left alone, or pupils would inherit each other's marks. */
  function findSchool() {
    try {
      return parent.nimtutorSchool;
    } catch {
      return undefined;
    }
  }

  /** @param {string} key */
  function readOwn(key) {
    if (school) return null;
    try {
      return localStorage.getItem(key);
    } catch {
      isRefused = true;
      return null;
    }
  }

  /** @param {string} key @param {string | null} value */
  function writeOwn(key, value) {
    if (school) return void held.set(key, value);
    try {
      if (value === null) localStorage.removeItem(key);
      else localStorage.setItem(key, value);
    } catch {
      isRefused = true;
      held.set(key, value);
    }
  }

  /** @param {string} key */
  const read = (key) => (sharedStore || held.has(key) ? (held.get(key) ?? null) : readOwn(key));

  /** @param {string} key @param {string | null} value */
  function write(key, value) {
    if (sharedStore || held.has(key)) held.set(key, value);
    if (sharedStore) sharedStore.postMessage({ key, value, writes: ++writes }, "*");
    else writeOwn(key, value);
  }

  function showTheme() {
    const dark = matchMedia("(prefers-color-scheme: dark)").matches;
    const theme = read(THEME) ?? (dark ? "dark" : "light");
    document.documentElement.dataset.theme = theme;
    document.getElementById("_theme")?.setAttribute("aria-pressed", String(theme === "dark"));
  }

  /** Firefox gives each file on a disk a store of its own, so there every page uses the store of one file. */
  function share() {
    if (school || location.protocol !== "file:" || !navigator.userAgent.includes("Firefox"))
      return Promise.resolve();
    const frame = Object.assign(document.createElement("iframe"), { hidden: true, src: "assets/store.htm" });
    const prefixes = [THEME, window.nimtutorCourse.key];
    const ask = () => frame.contentWindow?.postMessage({ prefixes }, "*");
    addEventListener("pageshow", ask);
    frame.addEventListener("load", ask);
    document.body.append(frame);
    return new Promise((resolve) => {
      setTimeout(() => resolve((isRefused ||= !sharedStore)), 5000);
      addEventListener("message", ({ source, data }) => {
        // What it told before the latest write reached it would undo that write here.
        if (source !== frame.contentWindow || data.writes < writes) return;
        sharedStore = frame.contentWindow;
        isRefused ||= data.isRefused;
        if (!isRefused) held.clear();
        for (const [key, value] of data.entries) if (!held.has(key)) held.set(key, value);
        awaitingStore.splice(0).forEach((go) => go());
        writeOwn(THEME, read(THEME));
        dispatchEvent(new Event("storage"));
        resolve(undefined);
      });
    });
  }

  showTheme();
  // Typefaces that come after the text has been laid out would have it all laid out again.
  document.fonts.forEach((face) => face.load().catch(() => {}));
  document.documentElement.classList.add("scripted");
  for (const event of ["DOMContentLoaded", "pageshow", "storage"]) addEventListener(event, showTheme);

  /** Resolves once all that has been written is in the shared store, so that the page may be left. */
  function settled() {
    if (!sharedStore) return Promise.resolve();
    sharedStore.postMessage({}, "*");
    return new Promise((resolve) => awaitingStore.push(() => resolve(undefined)));
  }

  return {
    school,
    settled,
    read,
    write,
    share,
    /** @param {string} theme */
    setTheme(theme) {
      write(THEME, theme);
      writeOwn(THEME, theme);
      showTheme();
    },
    /** What this page has stored apart from the others. @param {string} key */
    readUnshared: (key) => (sharedStore ? readOwn(key) : null),
    /** @param {string} key */
    forgetUnshared: (key) => sharedStore && writeOwn(key, null),
    isKept() {
      writeOwn("nimtutor:trial", "");
      writeOwn("nimtutor:trial", null);
      return !isRefused;
    },
  };
})();
