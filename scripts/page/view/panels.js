// The panels that open beside the maze, one at a time: the searches, the editor and a cell's story.
"use strict";

/** @typedef {InstanceType<(typeof View)["panels"]["Panels"]>} Panels */
/** @typedef {"searches" | "editor" | "story"} Panel */

View.panels = (() => {
  const { byId, onClicks } = View.dom;

  /** Tells of each change by the event "change". */
  class Panels extends EventTarget {
    /** @type {Panel | undefined} */
    current;

    /** @param {Lab} lab */
    constructor(lab) {
      super();
      this.lab = lab;
      onClicks({
        "searches-toggle": () => this.#toggle("searches"),
        "editor-toggle": () => this.#toggle("editor"),
        "story-close": () => lab.select(undefined),
      });
      lab.on(["run", "select"], () => {
        // In the editor, the selected cell is where the keys draw.
        if (lab.selected && this.current !== "editor") this.#show("story");
        if (!lab.selected && this.current === "story") this.#show(undefined);
      });
    }

    close() {
      this.#show(undefined);
      this.lab.select(undefined);
    }

    /** @param {Panel} panel */
    #toggle(panel) {
      const wasOpen = this.current === panel;
      this.close();
      if (!wasOpen) this.#show(panel);
    }

    /** @param {Panel | undefined} panel */
    #show(panel) {
      if (panel === this.current) return;
      this.current = panel;
      for (const id of ["searches", "editor", "story"]) {
        byId(id).hidden = id !== panel;
        document
          .getElementById(`${id}-toggle`)
          ?.setAttribute("aria-expanded", String(id === panel));
      }
      document.body.dataset.panel = panel ?? "";
      if (panel) byId(panel).querySelector(".scrolls")?.scrollTo(0, 0);
      this.dispatchEvent(new Event("change"));
    }
  }

  return { Panels };
})();
