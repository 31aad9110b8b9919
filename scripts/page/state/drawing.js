// The edits that take a while: a stroke, and a run of changes to the size.
"use strict";

/** @typedef {InstanceType<(typeof State)["drawing"]["Drawing"]>} Drawing */

State.drawing = (() => {
  const { isSame } = Core.maze;
  const { range } = Core.numbers;
  const { strokeFrom, carrying, resized } = State.edits;

  class Drawing {
    /** @type {{stroke: Stroke, places: Place[], tapped: Maze, position: number} | undefined} */
    #underWay;

    /** @param {Lab} lab */
    constructor(lab) {
      this.lab = lab;
      lab.on(["keep"], () => (this.#underWay = undefined));
    }

    get isUnderWay() {
      return this.#underWay !== undefined;
    }

    /**
     * @param {Tool} tool @param {Place} place
     * @param {boolean} isByPointer Only a pointer picks up an end or an opening.
     */
    begin(tool, place, isByPointer) {
      this.end();
      const { lab } = this;
      const { maze, hasMirrors, position } = lab;
      const carried = isByPointer ? carrying(maze, tool, place) : undefined;
      const stroke = carried ?? strokeFrom(maze, hasMirrors, tool, place);
      const isToggle = tool === "wall" && maze.isWall(place);
      const tapped = (isToggle ? strokeFrom(maze, hasMirrors, "erase", place) : stroke)([place]);
      this.#underWay = { stroke, places: [place], tapped, position };
      lab.tryOut(stroke([place]));
    }

    /** A quick pointer skips cells, so the line up to it is filled in. @param {Place} place */
    extend(place) {
      if (!this.#underWay) return;
      const { stroke, places } = this.#underWay;
      const last = places[places.length - 1];
      if (isSame(last, place)) return;
      places.push(...lineAfter(last, place));
      this.lab.tryOut(stroke(places.filter((at) => this.lab.maze.spans(at))));
    }

    /** A whole stroke is one change to undo. */
    end() {
      if (!this.#underWay) return;
      const { places, tapped } = this.#underWay;
      if (places.length === 1) this.lab.tryOut(tapped);
      this.lab.change({});
    }

    /** What was drawn stays. But a press that has not left its cell was the start of a pinch. */
    interrupt() {
      if (this.#underWay?.places.length !== 1) return this.end();
      this.lab.dropTrial(this.#underWay.position);
      this.#underWay = undefined;
    }

    /**
     * Changes in a row all start from the same maze, so what one cuts off the next can bring back.
     * @param {number} height @param {number} width
     */
    resize(height, width) {
      const { lab } = this;
      const [first, last] = lab.history.resizing;
      const from = last?.maze.equals(lab.maze) ? first : lab.setup;
      const maze = resized(from.maze, lab.hasMirrors, height, width);
      lab.history.resizing = [from, { ...lab.setup, maze }];
      lab.change({ maze });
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

  return { Drawing };
})();
