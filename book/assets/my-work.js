// Shows whose work a page is, and lets them change learner, save their work, load it or clear it.
"use strict";
/* global Learners, Remembered, make, button, note, labelled, fromHtml, download, readBrought */
/* exported MyWork */

class MyWork {
  static LONGEST_NAME = 60;

  who = button("", () => this.open(false), "who");
  dialog = Object.assign(make("dialog", "my-work"), { lang: "en" });
  status = make("div");
  otherBooks = Learners.otherBooks();

  /** @param {Link} link */
  constructor(link) {
    this.link = link;
    this.status.setAttribute("role", "status");
    this.dialog.setAttribute("aria-label", "Whose work this is");
    this.who.setAttribute("aria-haspopup", "dialog");
    this.showName();
    document.querySelector(".tools")?.prepend(this.who);
    document.body.append(this.dialog);
    const save = button("Save my work", () => this.open(true));
    const clear = document.getElementById("_clear");
    if (clear) {
      clear.addEventListener("click", () => this.clear());
      clear.hidden = Boolean(Remembered.school);
      clear.before(save);
    } else if (window.nimtutorPage?.kind === "lesson") {
      const row = Object.assign(make("div", "keeping", save), { lang: "en" });
      document.querySelector("main .turn")?.before(row);
    }
    for (const event of ["storage", "pageshow"]) {
      addEventListener(event, () => Learners.current() === link.learner || location.reload());
    }
  }

  showName() {
    const name = this.link.learner ?? "No name";
    this.who.replaceChildren(make("bdi", "", name));
    this.who.setAttribute("aria-label", `${name}: whose work this is`);
  }

  /** @param {boolean} toSave Work without a name waits for one, so that a teacher can tell whose it is. */
  async open(toSave) {
    const { learner } = this.link;
    const title = learner === null ? ["You have not given a name"] : [make("bdi", "", learner), "’s work"];
    const close = button("Close", () => this.dialog.close());
    const save = button(learner === null ? "Save without a name" : "Save my work", () => this.save());
    const picker = Object.assign(make("input"), { type: "file", accept: ".json", hidden: true });
    picker.addEventListener("change", async () => {
      if (picker.files?.length) await this.load(picker.files[0]);
      picker.value = "";
    });
    const more = [
      button("Load saved work", () => picker.click()),
      picker,
      button("Clear", () => this.clear()),
    ];
    this.say();
    this.dialog.replaceChildren(
      make("header", "", make("h2", "", ...title), close),
      ...(Remembered.school ? [] : await this.chooser(toSave)),
      make("h3", "", "Hand it in, or carry on elsewhere"),
      make("div", "buttons", save, ...(Remembered.school ? [] : more)),
      this.status,
    );
    if (this.dialog.open) close.focus();
    else this.dialog.showModal();
    if (toSave && learner !== null) await this.save();
  }

  /** The other learners, and a field for one more. @param {boolean} toSave */
  async chooser(toSave) {
    const { learner } = this.link;
    const others = [...Learners.names(), null].filter((name) => name !== learner);
    const choices = others.map((name) => button(make("bdi", "", name ?? "No name"), () => this.turnTo(name)));
    const field = Object.assign(make("input"), { autocomplete: "off", maxLength: MyWork.LONGEST_NAME });
    /** @param {(name: string) => void} act */
    const withName = (act) => () => {
      const typed = Learners.tidy(field.value);
      if (typed) act(Learners.add(typed));
      else this.say(note("notice", "Type your name first."));
    };
    const [start, claim] = [
      withName((name) => this.turnTo(name)),
      withName((name) => this.claim(name, toSave)),
    ];
    const isUnclaimed = learner === null && (await this.link.ask({ progress: "standings" })).hasBegun;
    const ways = isUnclaimed
      ? [button("This work is mine", claim, "main"), button("Start afresh", start)]
      : [button("Start", start, "main")];
    field.addEventListener("keydown", (event) => {
      if (event.key !== "Enter") return;
      event.preventDefault();
      // Enter does not choose between two, since that could take someone else's work.
      if (!isUnclaimed) return start();
      ways[0].focus();
      this.say(note("notice", "Is the work so far yours? Choose one of the two buttons."));
    });
    return [
      ...(choices.length ? [make("h3", "", "Change to"), make("div", "buttons", ...choices)] : []),
      labelled(learner === null ? "Your name, as your teacher knows it" : "Or add a new name", field),
      make("div", "buttons", ...ways),
    ];
  }

  /** @param {Node[]} notes */
  say(...notes) {
    this.status.replaceChildren(...notes);
  }

  /** Makes this page someone's as it stands, and tells whether the browser has kept all. @param {string | null} name */
  async become(name) {
    this.link.learner = name;
    Learners.setCurrent(name);
    this.showName();
    await Remembered.settled();
    return Remembered.isKept();
  }

  /** The page starts again for them, unless that would lose what only it holds. @param {string | null} name */
  async turnTo(name) {
    if (await this.become(name)) location.reload();
    else await this.open(false).then(() => dispatchEvent(new Event("storage")));
  }

  /** Puts a name on the work that has none. @param {string} name @param {boolean} toSave */
  async claim(name, toSave) {
    const { file } = await this.link.ask({ progress: "save" });
    if (!(await this.addTo(name, file))) return;
    if (await this.become(name)) await this.link.ask({ progress: "forget" }, null);
    await this.open(toSave);
  }

  async save() {
    const { file } = await this.link.ask({ progress: "save" });
    const name = `${this.link.learner ?? "My work"} - ${window.nimtutorCourse.title}.json`;
    download(name, file);
    this.say(note("right", "Look for “", make("bdi", "", name), "” in your downloads."));
  }

  /** @param {string | null} name @param {string} text */
  async addTo(name, text) {
    const isNewer = (await this.link.ask({ progress: { load: text } }, name)).found === "newer";
    if (isNewer)
      this.say(note("wrong", "A newer book keeps that learner’s work, so this one cannot add to it."));
    return !isNewer;
  }

  /** The work goes to whoever the file names, or if it names nobody to this page's learner. @param {File} file */
  async load(file) {
    const text = (await readBrought(file)) ?? "";
    const { error, learner } = await this.link.ask({ progress: { whose: text } });
    if (error)
      return this.say(note("wrong", make("bdi", "", file.name), " was not loaded."), fromHtml(error));
    const name = learner === null ? this.link.learner : Learners.add(learner);
    if (!(await this.addTo(name, text))) return;
    if (name === this.link.learner)
      return this.say(note("right", "Loaded. The best mark stands for each question."));
    this.say(
      note("right", "That was ", make("bdi", "", name ?? ""), "’s work, and it is loaded under that name."),
      button(`Carry on as ${name}`, () => this.turnTo(name), "main"),
    );
  }

  async clear() {
    const { learner } = this.link;
    const whose = learner === null ? "the progress that has no name" : `${learner}, and all their progress`;
    const shared = this.otherBooks.map(
      (place) =>
        `\n\nA different book, at ${place}, has the same id. Any question that it shares with this one is cleared there too.`,
    );
    if (!confirm(`Forget ${whose}? Nobody else’s is touched.${shared.join("")}`)) return;
    const { found, isEmpty } = await this.link.ask({ progress: "forget" });
    if (isEmpty && found !== "newer") Remembered.write(Learners.keyOf(learner), null);
    if (learner !== null) Learners.remove(learner);
    await this.turnTo(null);
  }
}
