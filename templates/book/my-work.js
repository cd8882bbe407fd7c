// Shows whose work a page is, and lets them change learner, save their work, load it or clear it.
"use strict";
/* global Learners, Remembered, make, button, note, labelled, fromHtml, download, readBrought */
/* exported MyWork */

class MyWork {
  static LONGEST_NAME = 60;

  dialog = Object.assign(make("dialog", "my-work"), { lang: "en" });
  status = make("div");
  otherBooks = Learners.otherBooks();

  /** @param {Link} link */
  constructor(link) {
    this.link = link;
    this.learner = link.learner;
    this.status.setAttribute("role", "status");
    this.dialog.setAttribute("aria-label", "Whose work this is");
    const who = button(make("bdi", "", this.learner ?? "No name"), () => this.open(), "who");
    who.setAttribute("aria-label", `${who.textContent}: whose work this is`);
    who.setAttribute("aria-haspopup", "dialog");
    document.querySelector(".tools")?.prepend(who);
    document.body.append(this.dialog);
    const save = button("Save my work", () => this.open().then(() => (this.learner === null ? undefined : this.save())));
    const clear = document.getElementById("_clear");
    if (clear) {
      clear.addEventListener("click", () => this.clear());
      clear.hidden = Boolean(Remembered.school);
      clear.before(save);
    } else if (window.nimtutorPage?.kind === "lesson") {
      document
        .querySelector("main .turn")
        ?.before(Object.assign(make("div", "keeping", save), { lang: "en" }));
    }
    for (const event of ["storage", "pageshow"]) {
      addEventListener(event, () => Learners.current() === this.learner || location.reload());
    }
  }

  async hasBegun() {
    return (await this.link.ask({ progress: "standings" })).hasBegun;
  }

  async open() {
    const title =
      this.learner === null ? ["You have not given a name"] : [make("bdi", "", this.learner), "’s work"];
    const picker = Object.assign(make("input"), { type: "file", accept: ".json", hidden: true });
    picker.addEventListener(
      "change",
      () => picker.files?.length && this.load(picker.files[0]).then(() => (picker.value = "")),
    );
    const save = button(this.learner === null ? "Save without a name" : "Save my work", () => this.save());
    const forAnyone = [
      button("Load saved work", () => picker.click()),
      picker,
      button("Clear", () => this.clear()),
    ];
    this.status.replaceChildren();
    this.dialog.replaceChildren(
      make(
        "header",
        "",
        make("h2", "", ...title),
        button("Close", () => this.dialog.close()),
      ),
      ...(Remembered.school ? [] : await this.chooser()),
      make("h3", "", "Hand it in, or carry on elsewhere"),
      make("div", "buttons", save, ...(Remembered.school ? [] : forAnyone)),
      this.status,
    );
    if (!this.dialog.open) this.dialog.showModal();
  }

  /** The other learners, and a field for one more. */
  async chooser() {
    const others = [...Learners.names(), null].filter((name) => name !== this.learner);
    const choices = others.map((name) => button(make("bdi", "", name ?? "No name"), () => this.turnTo(name)));
    const field = Object.assign(make("input"), { autocomplete: "off", maxLength: MyWork.LONGEST_NAME });
    /** @param {boolean} takesWork */
    const add = async (takesWork) => {
      const typed = Learners.tidy(field.value);
      if (!typed) return this.say(note("notice", "Type your name first."));
      const name = Learners.add(typed);
      if (takesWork) {
        const { file } = await this.link.ask({ progress: "save" });
        if (!(await this.addTo(name, file))) return;
        await this.link.ask({ progress: "forget" });
      }
      await this.turnTo(name);
    };
    const isUnclaimed = this.learner === null && (await this.hasBegun());
    const ways = isUnclaimed
      ? [button("This work is mine", () => add(true), "main"), button("Start afresh", () => add(false))]
      : [button("Start", () => add(false), "main")];
    // Enter does not choose between two, since that could take someone else's work.
    field.addEventListener(
      "keydown",
      ({ key }) => key === "Enter" && (isUnclaimed ? setTimeout(() => ways[0].focus()) : add(false)),
    );
    return [
      ...(choices.length ? [make("h3", "", "Change to"), make("div", "buttons", ...choices)] : []),
      labelled(this.learner === null ? "Your name, as your teacher knows it" : "Or add a new name", field),
      make("div", "buttons", ...ways),
    ];
  }

  /** @param {Node[]} notes */
  say(...notes) {
    this.status.replaceChildren(...notes);
  }

  /** A page is one learner's, so it starts again. @param {string | null} name */
  async turnTo(name) {
    Learners.setCurrent(name);
    await Remembered.settled();
    location.reload();
  }

  async save() {
    const { file } = await this.link.ask({ progress: "save" });
    const name = `${this.learner ?? "My work"} - ${window.nimtutorCourse.title}.json`;
    download(name, file);
    this.say(note("right", "Look for “", make("bdi", "", name), "” in your downloads."));
  }

  /** @param {string | null} name @param {string} text */
  async addTo(name, text) {
    const { found } = await this.link.ask({ progress: { load: text } }, name);
    if (found === "newer")
      this.say(note("wrong", "A newer book keeps that learner’s work here, so this one cannot add to it."));
    return found !== "newer";
  }

  /** The work goes to whoever the file names, and never to another learner. @param {File} file */
  async load(file) {
    const text = (await readBrought(file)) ?? "";
    const { error, learner } = await this.link.ask({ progress: { whose: text } });
    if (error)
      return this.say(note("wrong", make("bdi", "", file.name), " was not loaded."), fromHtml(error));
    const name = learner === null ? this.learner : Learners.add(learner);
    if (!(await this.addTo(name, text))) return;
    if (name === this.learner)
      return this.say(note("right", "Loaded. The best mark stands for each question."));
    this.say(
      note("right", "That was ", make("bdi", "", name ?? ""), "’s work, and it is loaded under that name."),
      button(`Carry on as ${name}`, () => this.turnTo(name), "main"),
    );
  }

  async clear() {
    const whose =
      this.learner === null ? "the progress that has no name" : `${this.learner}, and all their progress`;
    const shared = this.otherBooks.map(
      (place) =>
        `\n\nA different book, at ${place}, has the same id. Any question that it shares with this one is cleared there too.`,
    );
    if (!confirm(`Forget ${whose}? Nobody else’s is touched.${shared.join("")}`)) return;
    await this.link.ask({ progress: "forget" });
    if (this.learner !== null) Learners.remove(this.learner);
    await this.turnTo(null);
  }
}
