// Search. The index is a script of its own, fetched the first time that it is wanted.
"use strict";
/* global make, pick */
/* exported setUpSearch */

function setUpSearch() {
  const MOST_RESULTS = 30;
  const dialog = /** @type {HTMLDialogElement} */ (pick(document, "#_search"));
  const query = /** @type {HTMLInputElement} */ (pick(document, "#_query"));
  /** Without case or accents, so that "misere" finds "misère". @param {string} text */
  const plain = (text) => text.normalize("NFD").replace(/\p{M}/gu, "").toLowerCase();

  function search() {
    const words = plain(query.value).split(/\s+/).filter(Boolean);
    const hasAll = (/** @type {string} */ text) =>
      words.length > 0 && words.every((word) => plain(text).includes(word));
    const found = (window.nimtutorSearch ?? []).filter(([, heading, text]) => hasAll(`${heading} ${text}`));
    found.sort((a, b) => Number(hasAll(b[1])) - Number(hasAll(a[1])));
    const results = found.slice(0, MOST_RESULTS).map(([address, heading, text]) => {
      const link = make("a", "", heading);
      link.href = address;
      link.addEventListener("click", () => {
        dialog.close();
        // On a phone the open menu stands in place of the text.
        const menu = pick(document, "#_menu");
        if (menu.getAttribute("aria-expanded") === "true") menu.click();
      });
      const sentence = text.split(/(?<=[.?!]) /).find((sentence) => plain(sentence).includes(words[0]));
      return make("li", "", link, make("p", "", (sentence ?? text).slice(0, 200)));
    });
    pick(document, "#_results").replaceChildren(...results);
    pick(document, "#_count").textContent = words.length === 0 ? "" : `${found.length} found`;
  }

  function open() {
    if (!window.nimtutorSearch) {
      const index = make("script");
      index.src = "assets/search-index.js";
      index.addEventListener("load", search);
      document.head.append(index);
    }
    dialog.showModal();
    query.focus();
  }

  query.addEventListener("input", search);
  pick(document, "#_find").addEventListener("click", open);
}
