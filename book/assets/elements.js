// Small makers of page elements.
"use strict";
/* exported make, button, note, blocks, pick, symbol */

/**
 * @template {keyof HTMLElementTagNameMap} Tag
 * @param {Tag} tag @param {string} [className] @param {(Node | string)[]} children
 */
function make(tag, className, ...children) {
  const element = document.createElement(tag);
  if (className) element.className = className;
  element.append(...children);
  return element;
}

/** @param {string} label @param {() => void} act @param {string} [className] */
function button(label, act, className) {
  const element = make("button", className, label);
  element.type = "button";
  element.addEventListener("click", act);
  return element;
}

/** @param {string} tone @param {(Node | string)[]} words */
function note(tone, ...words) {
  return make("p", `note ${tone}`, ...words);
}

/** Blocks of HTML, whose text was escaped when the book was built. @param {Doc} doc */
function blocks(doc) {
  const holder = make("template");
  holder.innerHTML = doc.map((index) => window.nimtutorPage?.blocks[index]).join("");
  return holder.content;
}

/** One of the page's symbols, as a picture of its own. @param {string} name */
function symbol(name) {
  const holder = make("template");
  holder.innerHTML = `<svg viewBox="0 0 30 30" aria-hidden="true"><use href="#_${name}"/></svg>`;
  return holder.content;
}

/** An element that the templates are known to have. @param {ParentNode} parent @param {string} selector */
function pick(parent, selector) {
  return /** @type {HTMLElement} */ (parent.querySelector(selector));
}
