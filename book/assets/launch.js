// The launcher of a SCORM 1.2 package. It alone talks to the school's system, for the pages in its frame.
"use strict";

/** @param {Window | null} start @returns {Scorm | null} */
function findApi(start) {
  for (let at = start; at; at = at === at.parent ? null : at.parent) {
    try {
      if (at.API) return at.API;
    } catch {
      // A frame from another site cannot be looked into, but one above it may be ours.
    }
  }
  return null;
}

/** @param {string} words @param {string} label @param {() => void} act */
function showTrouble(words, label, act) {
  const banner = /** @type {HTMLElement} */ (document.getElementById("_trouble"));
  banner.children[0].textContent = words;
  Object.assign(banner.children[1], { textContent: label, onclick: act });
  banner.hidden = false;
}

function hideTrouble() {
  /** @type {HTMLElement} */ (document.getElementById("_trouble")).hidden = true;
}

/** Some systems throw where the standard has them answer "false". @param {() => unknown} call */
function succeeds(call) {
  try {
    return String(call()) === "true";
  } catch {
    return false;
  }
}

class School {
  /** @type {Map<string, string | null>} What the pages remember, in place of the browser's own store. */
  store = new Map();
  /** @type {Record<string, string>} What the system has yet to commit. */
  unsent = { "cmi.core.exit": "suspend" };
  began = Date.now();

  /** @param {Scorm} api */
  constructor(api) {
    this.api = api;
    const read = (/** @type {string} */ name) => String(api.LMSGetValue(name) ?? "");
    this.learner = read("cmi.core.student_name").replace(/^([^,]+), *([^,]+)$/, "$2 $1");
    this.state = read("cmi.suspend_data");
    // A read that fails gives nothing too, and work that is not known must not be written over.
    if (Number(api.LMSGetLastError()) && read("cmi.core.entry") !== "ab-initio") this.state = "unknown";
    this.location = read("cmi.core.lesson_location");
    // Moodle would turn "not attempted" into "completed".
    if (read("cmi.core.lesson_status") === "not attempted") {
      this.unsent["cmi.core.lesson_status"] = "incomplete";
    }
    this.commit();
    addEventListener("pagehide", () => this.finish(), { once: true });
    // A page that Back restores has finished with the system, and must start again.
    addEventListener("pageshow", ({ persisted }) => persisted && location.reload());
  }

  /** @param {SchoolReport} report @param {string} address Where to carry on. */
  report({ state, score, isComplete }, address) {
    if (state === this.state) return;
    this.state = state;
    Object.assign(
      this.unsent,
      { "cmi.suspend_data": state, "cmi.core.lesson_location": address },
      { "cmi.core.lesson_status": isComplete ? "completed" : "incomplete" },
      score !== null && {
        "cmi.core.score.min": "0",
        "cmi.core.score.max": "100",
        "cmi.core.score.raw": String(score),
      },
    );
    this.commit();
  }

  commit() {
    const taken = Object.entries(this.unsent).map(([name, value]) =>
      succeeds(() => this.api.LMSSetValue(name, value)),
    );
    if (succeeds(() => this.api.LMSCommit("")) && taken.every(Boolean)) {
      this.unsent = { "cmi.core.exit": "suspend" };
      return hideTrouble();
    }
    const words =
      "Your school’s system has not saved your latest work. If this goes on, use “Save my work” before you leave.";
    showTrouble(words, "Try again", () => this.commit());
  }

  finish() {
    const seconds = Math.max(0, Math.round((Date.now() - this.began) / 1000));
    const parts = [Math.floor(seconds / 3600), Math.floor(seconds / 60) % 60, seconds % 60];
    this.unsent["cmi.core.session_time"] = parts.map((part) => String(part).padStart(2, "0")).join(":");
    this.commit();
    succeeds(() => this.api.LMSFinish(""));
  }
}

function launch() {
  const api = findApi(window) ?? findApi(window.top?.opener ?? null);
  if (api && !succeeds(() => api.LMSInitialize(""))) {
    const words =
      "Your school’s system did not start these lessons. Close them, and open them again from your course.";
    return showTrouble(words, "Try again", () => location.reload());
  }
  const school = api ? new School(api) : undefined;
  window.nimtutorSchool = school;
  if (!school) {
    const words =
      "No school system answered, so no score will reach your teacher. Your progress is kept in this browser.";
    showTrouble(words, "Close", hideTrouble);
  }
  const frame = /** @type {HTMLIFrameElement} */ (document.querySelector("iframe"));
  const { first = "", lessons = "" } = frame.dataset;
  const isOurs = lessons.split(" ").some((id) => school?.location.split("#")[0] === `${id}.html`);
  frame.src = school && isOurs ? school.location : first;
}

launch();
