// Small tools for the document. Words are only ever set as text, never as HTML.
"use strict";

View.dom = (() => {
  /** @param {string} id */
  const byId = (id) => typedById(id, HTMLElement);

  /** @template {HTMLElement} T @param {string} id @param {new () => T} type */
  function typedById(id, type) {
    const element = document.getElementById(id);
    if (!(element instanceof type)) throw new Error(`#${id} is not a ${type.name}`);
    return element;
  }

  /**
   * @template {keyof HTMLElementTagNameMap} Tag
   * @param {Element} parent @param {Tag} tag
   */
  function add(parent, tag, text = "", className = "") {
    const element = parent.appendChild(document.createElement(tag));
    element.textContent = text;
    if (className) element.className = className;
    return element;
  }

  /** A screen reader is not made to say the same again. @param {string} id @param {string} text */
  function setText(id, text) {
    if (byId(id).textContent !== text) byId(id).textContent = text;
  }

  /** @param {Record<string, () => void>} actions By the id of the button. */
  function onClicks(actions) {
    for (const [id, act] of Object.entries(actions))
      byId(id).addEventListener("click", () => act());
  }

  /** Unlike a disabled button, it keeps the focus. @param {string} id @param {boolean} isIdle */
  function dim(id, isIdle) {
    byId(id).setAttribute("aria-disabled", String(isIdle));
  }

  const isDialogOpen = () => document.querySelector("dialog[open]") !== null;

  /** Whether it worked: a page that came by plain http has no clipboard. @param {string} text */
  async function copy(text) {
    try {
      await navigator.clipboard.writeText(text);
      return true;
    } catch {
      return false;
    }
  }

  return { byId, typedById, add, setText, onClicks, dim, isDialogOpen, copy };
})();
