// Starts the teachers' page: its engine, its three jobs, and the files that are dropped on it.
"use strict";
/* global PackMaker, ClassView, setUpPackage, startEngineInWorker, all */

function showJob() {
  const jobs = all(document, "[data-job]");
  const shown = jobs.find((job) => `#${job.dataset.job}` === location.hash) ?? jobs[0];
  for (const job of jobs) job.hidden = job !== shown;
  for (const link of all(document, ".jobs a")) {
    link.setAttribute("aria-current", String(link.getAttribute("href") === `#${shown.dataset.job}`));
  }
}

function startTeachersPage() {
  const [worker, sources] = [startEngineInWorker(), JSON.stringify(window.nimtutorSources)];
  /** @type {Engine} */
  const engine = (method, ...values) => worker(method, sources, ...values);
  const [pack, results] = [new PackMaker(engine), new ClassView(engine)];
  setUpPackage(engine, worker);

  /** A file that is dropped and not taken would replace the page. @param {DragEvent} event */
  function dragged(event) {
    if (!event.dataTransfer?.types.includes("Files")) return;
    event.preventDefault();
    if (event.type !== "drop") return;
    const { files } = event.dataTransfer;
    const isWork = location.hash === "#results" || [...files].some(({ name }) => /\.json$/i.test(name));
    location.hash = isWork ? "results" : "pack";
    (isWork ? results : pack).take(files);
  }
  for (const name of /** @type {const} */ (["dragover", "drop"])) {
    addEventListener(name, dragged);
    pack.preview.addEventListener("load", () => pack.preview.contentWindow?.addEventListener(name, dragged));
  }
  addEventListener("hashchange", showJob);
  showJob();
  return pack.start();
}

startTeachersPage().finally(() => (document.documentElement.dataset.ready = ""));
