// Who works in this browser, and what each one's progress is stored under. `null` is whoever gave no name.
"use strict";
/* global Remembered */
/* exported Learners */

const Learners = (() => {
  /** @param {string} part */
  const keyFor = (part) => `${window.nimtutorCourse.key}:${part}`;

  /** @param {string} part @returns {Record<string, unknown>} */
  function readTable(part) {
    try {
      return { ...JSON.parse(Remembered.read(keyFor(part)) ?? "{}") };
    } catch {
      return {};
    }
  }

  /** @param {string | null} name */
  const keyOf = (name) =>
    name === null ? window.nimtutorCourse.key : keyFor(`learner=${encodeURIComponent(name.toLowerCase())}`);
  const names = () => Object.values(readTable("learners")).map(String);
  /** @param {string[]} all */
  const setNames = (all) =>
    Remembered.write(keyFor("learners"), JSON.stringify(all.sort((a, b) => a.localeCompare(b))));

  return {
    keyOf,
    names,
    current: () =>
      Remembered.school ? Remembered.school.learner || null : Remembered.read(keyFor("current")),
    /** @param {string | null} name */
    setCurrent: (name) => Remembered.write(keyFor("current"), name),
    /** As `tidy_name` has it, in src/session/record.rs. @param {string} typed */
    tidy: (typed) =>
      typed
        .replace(/(?!\t)[\p{Cc}\p{Cs}\u202a-\u202e\u2066-\u2069]/gu, "")
        .replace(/\s+/g, " ")
        .trim()
        .normalize("NFC"),
    /** The name as it is known here, whatever its letter case. @param {string} name */
    add(name) {
      const known = names().find((other) => keyOf(other) === keyOf(name));
      if (!known) setNames([...names(), name]);
      return known ?? name;
    },
    /** @param {string} name */
    remove: (name) => setNames(names().filter((other) => other !== name)),
    /** Notes this book's place, and gives those of different books that have had its course's id. */
    otherBooks() {
      const { edition } = window.nimtutorCourse;
      const books = { ...readTable("books"), [new URL(".", location.href).href]: edition };
      Remembered.write(keyFor("books"), JSON.stringify(books));
      return Object.keys(books).filter((place) => books[place] !== edition);
    },
  };
})();
