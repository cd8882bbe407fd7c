// A SCORM package from the teachers' page. It is made of the book's own files, which only a hosted page may fetch.
"use strict";
/* global all, download, make, note, pick */
/* exported setUpPackage */

/** @param {string} path */
async function fetchAsset(path) {
  const response = await fetch(path.split("/").map(encodeURIComponent).join("/")).catch(() => null);
  if (!response?.ok) throw new Error(`${path} could not be fetched, so no package was made.`);
  return new Uint8Array(await response.arrayBuffer());
}

/** @param {Engine} engine It is given the sources already. @param {Engine} worker The same, but for that. */
function setUpPackage(engine, worker) {
  const form = /** @type {HTMLFormElement} */ (pick(document, "[data-job=package]"));
  const submit = /** @type {HTMLButtonElement} */ (pick(form, ".main"));
  const say = (/** @type {Node} */ words) => pick(form, "#_packing").replaceChildren(words);
  const chosen = () => new FormData(form).getAll("packed");
  const showCommand = () => {
    const command = make(
      "code",
      "",
      `nimtutor export scorm ${chosen().join(" ")}${form.dataset.flags} --out nim.zip`,
    );
    say(
      note(
        "notice",
        "A page that is opened from a disk may not read the book’s other files. Open this one where the book is hosted, or run ",
        command,
      ),
    );
  };
  pick(form, "#_all").addEventListener("click", () => {
    all(form, "[name=packed]").forEach((box) => Object.assign(box, { checked: true }));
    form.dispatchEvent(new Event("input"));
  });
  if (location.protocol === "file:") {
    submit.hidden = true;
    form.addEventListener("input", showCommand);
    showCommand();
  }
  form.addEventListener("submit", async (event) => {
    event.preventDefault();
    const [lessons, { assets }] = [chosen(), window.nimtutorSources];
    submit.disabled = true;
    say(note("aside", "Making the package…"));
    try {
      const fetched = await Promise.all(assets.map(fetchAsset));
      await Promise.all(assets.map((path, index) => worker("add", path, fetched[index])));
      const name = `${lessons.length === 1 ? lessons[0] : "nim"}-scorm.zip`;
      download(name, await engine("package", JSON.stringify(lessons)));
      say(note("right", `Upload ${name} from your downloads, without unzipping it.`));
    } catch (error) {
      say(note("wrong", /** @type {Error} */ (error).message));
    }
    submit.disabled = false;
  });
}
