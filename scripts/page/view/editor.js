// The editor's panel.
"use strict";

/** @typedef {InstanceType<(typeof View)["editor"]["Editor"]>} Editor */
/** @typedef {Tool | "pan"} Choice */

View.editor = (() => {
  const { runOf } = Searches.table;
  const { cleared, reboxed } = State.edits;
  const { Drawing } = State.drawing;
  const { randomWalls, randomCorridors, randomMirrors } = State.random;
  const { byId, typedById, setText, onClicks, dim } = View.dom;
  const { notify, attempt } = View.notice;

  /** @type {Record<Choice, string>} */
  const TOOL_HINTS = {
    wall: "Drag to draw walls. A tap on a wall erases it.",
    erase: "Drag to erase.",
    start: "Choose the cell for the start, or just drag it.",
    goal: "Choose the cell for the goal, or just drag it.",
    mirror: "Choose a cell for a mirror, or a mirror to flip it.",
    opening: "Choose a wall for the exit, or drag an opening.",
    pan: "Drag to move a maze that is zoomed in.",
  };

  class Editor {
    /** @type {Choice} */
    #tool = "wall";
    /** A size field holds typing that has not changed the maze yet. */
    isTyping = false;
    #rows = typedById("rows", HTMLInputElement);
    #columns = typedById("columns", HTMLInputElement);

    /** @param {Lab} lab @param {Panels} panels */
    constructor(lab, panels) {
      this.lab = lab;
      this.panels = panels;
      this.drawing = new Drawing(lab);
      for (const tool of /** @type {Choice[]} */ (Object.keys(TOOL_HINTS))) {
        onClicks({ [`tool-${tool}`]: () => this.#choose(tool) });
      }
      /** @param {(maze: Maze) => Maze} make */
      const making = (make) => () => lab.change({ maze: make(lab.maze) });
      onClicks({
        undo: () => lab.undo(),
        redo: () => lab.redo(),
        corridors: making(randomCorridors),
        scatter: making(randomWalls),
        "random-mirrors": making(randomMirrors),
        "fit-exit": () => this.#fitExit(),
        clear: making((maze) => cleared(maze, lab.hasMirrors)),
      });
      for (const side of [this.#rows, this.#columns]) {
        side.addEventListener("input", () => (this.isTyping = true));
        side.addEventListener("blur", () => (this.isTyping = false));
        side.addEventListener("change", () => this.#resize());
      }
      let hadMirrors = false;
      lab.on(["run"], () => {
        if (lab.hasMirrors !== hadMirrors) this.#tool = lab.hasMirrors ? "mirror" : "wall";
        hadMirrors = lab.hasMirrors;
        this.#show();
      });
      panels.addEventListener("change", () => this.#show());
      addEventListener("pagehide", () => this.drawing.interrupt());
    }

    get isOpen() {
      return this.panels.current === "editor";
    }

    /**
     * Returns whether a drag from there draws.
     * @param {Place} place @param {boolean} isByPointer
     */
    beginStroke(place, isByPointer) {
      if (!this.isOpen || this.#tool === "pan" || !this.lab.maze.spans(place)) return false;
      this.drawing.begin(this.#tool, place, isByPointer);
      return true;
    }

    /** Returns whether that changed the maze, as a size that was typed there does. */
    leaveSizeFields() {
      const before = this.lab.maze;
      this.#rows.blur();
      this.#columns.blur();
      return this.lab.maze !== before;
    }

    #fitExit() {
      const { lab } = this;
      const maze = reboxed(lab.maze);
      const { fault } = runOf({ ...lab.setup, maze });
      if (fault) notify(`No exit would help. ${fault.words}`, true);
      else lab.change({ maze });
    }

    #resize() {
      this.isTyping = false;
      const [height, width] = [this.#rows.valueAsNumber, this.#columns.valueAsNumber];
      attempt(() => this.drawing.resize(height, width));
      this.#show();
    }

    /** @param {Choice} tool */
    #choose(tool) {
      this.#tool = tool;
      this.#show();
    }

    #show() {
      const { maze, history, hasMirrors } = this.lab;
      byId("editor").classList.toggle("has-mirrors", hasMirrors);
      byId("board").classList.toggle("draws", this.isOpen && this.#tool !== "pan");
      for (const tool of Object.keys(TOOL_HINTS)) {
        byId(`tool-${tool}`).setAttribute("aria-pressed", String(tool === this.#tool));
      }
      setText("tool-hint", TOOL_HINTS[this.#tool]);
      dim("undo", history.past.length === 0);
      dim("redo", history.undone.length === 0);
      [this.#rows.valueAsNumber, this.#columns.valueAsNumber] = [maze.height, maze.width];
    }
  }

  return { Editor };
})();
