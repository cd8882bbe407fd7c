// The class view on the teachers' page: gathers files of saved work, and shows the engine's report on them.
"use strict";
/* global all, download, fromHtml, make, note, pick, readBrought */
/* exported ClassView */

class ClassView {
  /** @type {[name: string, text: string | null][]} */
  files = [];
  csv = "";

  /** @param {Engine} engine It is given the sources already. */
  constructor(engine) {
    this.engine = engine;
    for (const [id, webkitdirectory] of /** @type {const} */ ([
      ["#_add-files", false],
      ["#_add-folder", true],
    ])) {
      const picker = Object.assign(make("input"), {
        type: "file",
        multiple: true,
        hidden: true,
        webkitdirectory,
      });
      picker.addEventListener("change", () => this.take(picker.files).then(() => (picker.value = "")));
      pick(document, id).addEventListener("click", () => picker.click());
      pick(document, id).after(picker);
    }
    pick(document, "#_csv").addEventListener("click", () => download("results.csv", this.csv));
    pick(document, "#_afresh").addEventListener("click", () => {
      this.files = [];
      this.take(null);
    });
  }

  /** @param {FileList | null} files */
  async take(files) {
    const status = pick(document, "#_gathered");
    status.replaceChildren(note("aside", "Reading…"));
    for (const file of [...(files ?? [])].filter(({ name }) => !name.startsWith("."))) {
      this.files.push([file.webkitRelativePath || file.name, await readBrought(file)]);
    }
    const count = this.files.length;
    try {
      /** @type {Results} */
      const { remarks, report, csv } = JSON.parse(await this.engine("results", JSON.stringify(this.files)));
      this.csv = csv;
      status.replaceChildren(
        count ? note("aside", `${count} ${count === 1 ? "file" : "files"} given.`) : "",
        fromHtml(remarks),
      );
      pick(document, "#_report").replaceChildren(
        ...(report ?? []).map((part) => make("div", "", fromHtml(part))),
      );
      // Leaving this page would lose the files.
      all(document, "#_report a").forEach((link) => link.setAttribute("target", "_blank"));
      pick(document, "#_csv").hidden = !report;
    } catch (error) {
      status.replaceChildren(
        note("wrong", `The files were not read: ${/** @type {Error} */ (error).message}.`),
      );
    }
    pick(document, "#_afresh").hidden = !count;
  }
}
