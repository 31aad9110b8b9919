// A phone shows no scroll bars, so a box that scrolls gets a sign of where there is more.
"use strict";

View.overflow = (() => {
  /** The sign is drawn by the parent of each box of the class "scrolls". */
  function setUpOverflowSigns() {
    const boxes = /** @type {HTMLElement[]} */ ([...document.querySelectorAll(".scrolls")]);
    let frameRequest = 0;
    const update = () => {
      frameRequest ||= requestAnimationFrame(() => {
        frameRequest = 0;
        boxes.forEach(showSign);
      });
    };
    const resizes = new ResizeObserver(update);
    const changes = new MutationObserver(update);
    for (const box of boxes) {
      resizes.observe(box);
      changes.observe(box, { subtree: true, childList: true, attributes: true });
      box.addEventListener("scroll", update);
      box.addEventListener("input", update);
    }
  }

  /** @param {HTMLElement} box */
  function showSign(box) {
    const arrows = arrowsOf(box);
    box.parentElement?.setAttribute("data-more", arrows);
    if (arrows) box.parentElement?.style.setProperty("--box-top", `${box.offsetTop}px`);
  }

  /** @param {Element} box */
  function arrowsOf(box) {
    const hiddenPixels = {
      "\u2190": box.scrollLeft,
      "\u2191": box.scrollTop,
      "\u2193": box.scrollHeight - box.clientHeight - box.scrollTop,
      "\u2192": box.scrollWidth - box.clientWidth - box.scrollLeft,
    };
    const sides = Object.entries(hiddenPixels).filter(([, pixels]) => pixels > 1);
    return sides.map(([arrow]) => arrow).join("");
  }

  return { setUpOverflowSigns };
})();
