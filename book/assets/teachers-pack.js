// Class packs on the teachers' page: hands the form to the engine after each change, and shows the pack that comes back.
"use strict";
/* global all, button, fromHtml, make, note, pick */
/* exported PackMaker */

class PackMaker {
  /** @type {Record<string, string>} */
  static PAGES = { sheets: "Sheets", key: "Key", solutions: "Solutions", plan: "Plan" };
  /** Just past the engine's limit, so that a huge file is refused without being read whole. */
  static MOST_READ = (5 << 20) + 1;
  static PAUSE = 250;

  form = /** @type {HTMLFormElement} */ (pick(document, "#_order"));
  preview = /** @type {HTMLIFrameElement} */ (pick(document, "#_preview"));
  print = /** @type {HTMLButtonElement} */ (pick(document, "#_print"));
  /** @type {Uint8Array | null} A class list that came as a file. */
  file = null;
  /** @type {Map<string, string>} */
  pages = new Map();
  shown = "sheets";
  isBusy = false;
  isStale = false;
  timer = 0;

  /** @param {Engine} engine It is given the sources already. */
  constructor(engine) {
    this.engine = engine;
  }

  start() {
    const picker = /** @type {HTMLInputElement} */ (pick(document, "#_file"));
    this.field("seed").value = String(Math.floor(Math.random() * 9000) + 1000);
    this.form.addEventListener("submit", (event) => event.preventDefault());
    this.form.addEventListener("input", ({ target }) => {
      if (target === this.field("pasted")) this.setFile(null, "");
      if (target !== picker) this.changed();
    });
    pick(document, "#_choose").addEventListener("click", () => picker.click());
    picker.addEventListener("change", () => this.take(picker.files).then(() => (picker.value = "")));
    pick(document, "#_forget").addEventListener("click", () => {
      this.setFile(null, "");
      this.changed();
    });
    this.preview.addEventListener("load", () => (this.print.disabled = this.isStale || !this.pages.size));
    this.preview.addEventListener("load", () => this.followLinksInPreview());
    this.print.addEventListener("click", () => this.preview.contentWindow?.print());
    const frame = pick(document, "#_window");
    new ResizeObserver(() => {
      frame.style.setProperty("--zoom", String(Math.min(1, frame.clientWidth / this.preview.offsetWidth)));
    }).observe(frame);
    this.showFields();
    return this.refresh();
  }

  /** The preview has this page's address, so a link within it would load this page there. */
  followLinksInPreview() {
    const shown = this.preview.contentDocument ?? document;
    for (const link of all(shown, "a[href]")) {
      link.addEventListener("click", (event) => {
        event.preventDefault();
        shown.getElementById(link.getAttribute("href")?.slice(1) ?? "")?.scrollIntoView();
      });
    }
  }

  /** @param {string} name */
  field(name) {
    return /** @type {HTMLInputElement} */ (this.form.elements.namedItem(name));
  }

  /** @param {FileList | null} files */
  async take(files) {
    if (!files?.length) return;
    if (files.length > 1) return this.say(note("wrong", "Give one class list at a time."));
    const [file] = files;
    const bytes = await file
      .slice(0, PackMaker.MOST_READ)
      .arrayBuffer()
      .catch(() => null);
    if (!bytes?.byteLength) return this.say(note("wrong", `${file.name} is empty, or could not be read.`));
    this.field("pasted").value = this.field("nameColumn").value = "";
    this.setFile(new Uint8Array(bytes), file.name);
    this.changed();
  }

  /** @param {Uint8Array | null} bytes @param {string} name */
  setFile(bytes, name) {
    this.file = bytes;
    Object.assign(pick(document, "#_forget"), { hidden: !bytes, textContent: `Remove ${name}` });
  }

  classList() {
    const pasted = this.field("pasted").value;
    return this.file ?? new TextEncoder().encode(pasted.trim() && pasted);
  }

  showFields() {
    for (const part of all(this.form, "[data-when]")) {
      const [name, value] = (part.dataset.when ?? "").split("=");
      part.hidden = this.field(name).value !== value;
    }
    const hasList = this.classList().length > 0;
    pick(document, "#_copies").hidden = hasList;
    pick(document, "#_read").hidden = !hasList;
  }

  changed() {
    this.showFields();
    this.isStale = this.print.disabled = true;
    clearTimeout(this.timer);
    this.timer = setTimeout(() => this.refresh(), PackMaker.PAUSE);
  }

  order() {
    const data = new FormData(this.form);
    return {
      ...Object.fromEntries(data),
      lessons: data.getAll("lessons"),
      game: data.get("subject") === "game" ? data.get("game") : null,
      questions: data.get("purpose") === "test" ? data.get("questions") : null,
      largePrint: data.has("largePrint"),
      duplex: data.has("duplex"),
    };
  }

  async refresh() {
    if (this.isBusy) return;
    [this.isBusy, this.isStale] = [true, false];
    this.say(note("aside", "Making the pack…"));
    const reply = await this.engine("prepare", JSON.stringify(this.order()), this.classList()).then(
      JSON.parse,
      () => null,
    );
    this.isBusy = false;
    if (this.isStale) await this.refresh();
    else if (reply) this.show(reply);
    else this.say(note("wrong", "WebAssembly would not run, and this page needs it. Try another browser."));
  }

  /** @param {Node[]} notes */
  say(...notes) {
    pick(document, "#_status").replaceChildren(...notes);
  }

  /** @param {Prepared} reply */
  show({ names, aboutNames, pages, sheets, remarks }) {
    const listed = names.map(([name, level]) => make("li", "", make("bdi", "", name), make("i", "", level)));
    pick(document, "#_names").replaceChildren(...listed);
    pick(document, "#_about-names").replaceChildren(fromHtml(aboutNames));
    const made = `${sheets} ${sheets === 1 ? "sheet" : "sheets"}. To keep a page, print it and choose “Save as PDF”.`;
    this.say(fromHtml(remarks), ...(pages.length ? [note("aside", made)] : []));
    this.pages = new Map(pages);
    const tabs = pages.map(([name]) => button(PackMaker.PAGES[name], () => this.turnTo(name)));
    pick(document, "#_pages").replaceChildren(...tabs);
    this.turnTo(this.pages.has(this.shown) || !pages.length ? this.shown : "sheets");
  }

  /** @param {string} name */
  turnTo(name) {
    this.shown = name;
    for (const tab of all(document, "#_pages button")) {
      tab.setAttribute("aria-pressed", String(tab.textContent === PackMaker.PAGES[name]));
    }
    Object.assign(this.print, { disabled: true, textContent: `Print the ${name}` });
    this.preview.srcdoc = this.pages.get(name) ?? "";
  }
}
