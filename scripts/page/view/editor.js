// The editor's panel, and the stroke that is being drawn.
"use strict";

/** @typedef {InstanceType<(typeof View)["editor"]["Editor"]>} Editor */
/** @typedef {Tool | "pan"} Choice */

View.editor = (() => {
  const { isSame } = Core.maze;
  const { range } = Core.numbers;
  const { runOf } = Searches.table;
  const { strokeFrom, cleared, resized, reboxed } = State.edits;
  const { randomWalls, randomCorridors, randomMirrors } = State.random;
  const { byId, typedById, setText, onClicks, dim, notify, attempt } = View.dom;

  /** @type {Record<Choice, string>} */
  const TOOL_HINTS = {
    wall: "Drag to draw walls, or from a wall to erase.",
    erase: "Drag to erase.",
    start: "Choose the cell for the start, or just drag it.",
    goal: "Choose the cell for the goal, or just drag it.",
    mirror: "Choose a cell for a mirror, or a mirror to flip it.",
    opening: "Choose a wall of the boundary, or drag an opening.",
    pan: "Drag to move a maze that is zoomed in.",
  };

  class Editor {
    /** @type {Choice} */
    #tool = "wall";
    /** @type {{stroke: Stroke, places: Place[], position: number} | undefined} */
    #drawing;
    #rows = typedById("rows", HTMLInputElement);
    #columns = typedById("columns", HTMLInputElement);

    /** @param {Lab} lab @param {Panels} panels */
    constructor(lab, panels) {
      this.lab = lab;
      this.panels = panels;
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
        side.addEventListener("change", () => this.#resize());
      }
      let hadMirrors = false;
      lab.on(["run"], () => {
        if (lab.hasMirrors !== hadMirrors) this.#tool = lab.hasMirrors ? "mirror" : "wall";
        hadMirrors = lab.hasMirrors;
        this.#show();
      });
      panels.addEventListener("change", () => this.#show());
    }

    get isOpen() {
      return this.panels.current === "editor";
    }

    get isDrawing() {
      return this.#drawing !== undefined;
    }

    /** Returns whether a drag from there draws. @param {Place} place */
    beginStroke(place) {
      const { lab } = this;
      if (!this.isOpen || this.#tool === "pan" || !lab.maze.spans(place)) return false;
      const stroke = strokeFrom(lab.maze, lab.hasMirrors, this.#tool, place);
      this.#drawing = { stroke, places: [place], position: lab.position };
      lab.tryOut(stroke([place]));
      return true;
    }

    /** A quick pointer skips cells, so the line up to it is filled in. @param {Place} place */
    extendStroke(place) {
      if (!this.#drawing) return;
      const { stroke, places } = this.#drawing;
      const last = places[places.length - 1];
      if (isSame(last, place)) return;
      places.push(...lineAfter(last, place));
      this.lab.tryOut(stroke(places.filter((at) => this.lab.maze.spans(at))));
    }

    /** A whole stroke is one change to undo. */
    endStroke() {
      if (this.#drawing) this.lab.change({ maze: this.lab.maze });
      this.#drawing = undefined;
    }

    /** Goes back to the maze and the step from before the stroke. */
    cancelStroke() {
      if (this.#drawing) this.lab.change({}, this.#drawing.position);
      this.#drawing = undefined;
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
      const { lab } = this;
      const [height, width] = [this.#rows.valueAsNumber, this.#columns.valueAsNumber];
      attempt(() => lab.change({ maze: resized(lab.maze, lab.hasMirrors, height, width) }));
      this.#show();
    }

    /** @param {Choice} tool */
    #choose(tool) {
      this.#tool = tool;
      this.#show();
    }

    #show() {
      const { maze, past, undone, hasMirrors } = this.lab;
      byId("editor").classList.toggle("has-mirrors", hasMirrors);
      byId("board").classList.toggle("draws", this.isOpen && this.#tool !== "pan");
      for (const tool of Object.keys(TOOL_HINTS)) {
        byId(`tool-${tool}`).setAttribute("aria-pressed", String(tool === this.#tool));
      }
      setText("tool-hint", TOOL_HINTS[this.#tool]);
      dim("undo", past.length === 0);
      dim("redo", undone.length === 0);
      [this.#rows.valueAsNumber, this.#columns.valueAsNumber] = [maze.height, maze.width];
    }
  }

  /** The cells of a straight line, but for the first. @param {Place} from @param {Place} to */
  function lineAfter(from, to) {
    const [down, across] = [to[0] - from[0], to[1] - from[1]];
    const cells = Math.max(Math.abs(down), Math.abs(across));
    /** @type {(count: number) => Place} */
    const after = (count) => [
      from[0] + Math.round((down * count) / cells),
      from[1] + Math.round((across * count) / cells),
    ];
    return range(1, cells).map(after);
  }

  return { Editor };
})();
