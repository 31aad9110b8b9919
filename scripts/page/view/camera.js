// Which part of the maze is in sight, and how large. Sizes on the screen are in CSS pixels.
"use strict";

/** @typedef {InstanceType<(typeof View)["camera"]["Camera"]>} Camera */
/** @typedef {{x: number, y: number}} Point */
/** @typedef {{left: number, top: number, width: number, height: number}} Room */

/**
 * @typedef {object} Shot
 * @property {number} pixels The side of a cell.
 * @property {number} row What lies in the middle of the room, with its fraction.
 * @property {number} column
 */

View.camera = (() => {
  const { Maze } = Core.maze;
  const { within } = Core.numbers;

  const LARGEST_CELL = 120;
  /** Beside a whole maze, in cells, for a step just outside it. */
  const SPARE_CELLS = 0.6;
  /** The part of the room in which a cell that is followed stays. */
  const FOLLOWED_SHARE = 0.6;
  const GLIDE_MS = 70;

  class Camera {
    /** @type {Room} */
    room = { left: 0, top: 0, width: 1, height: 1 };
    maze = new Maze(["."]);
    /** @type {Shot} */
    shown = { pixels: 1, row: 0, column: 0 };
    /** @type {Shot} Where it is gliding to. */
    target = this.shown;

    /** The side of a cell when the whole maze is in sight. */
    get wholePixels() {
      /** @param {number} length @param {number} margin @param {number} cells */
      const fit = (length, margin, cells) =>
        Math.min(length / cells, (length + 2 * margin) / (cells + 2 * SPARE_CELLS));
      const { room, maze } = this;
      const across = fit(room.width, room.left, maze.width);
      return within(Math.min(across, fit(room.height, room.top, maze.height)), 0.1, LARGEST_CELL);
    }

    get isWhole() {
      return this.target.pixels <= this.wholePixels;
    }

    get isStill() {
      return this.shown === this.target;
    }

    /** As near as can be without leaving the maze. @param {Partial<Shot>} changes */
    aim(changes) {
      const wanted = { ...this.target, ...changes };
      const pixels = within(wanted.pixels, this.wholePixels, LARGEST_CELL);
      /** @param {number} middle @param {number} length @param {number} cells */
      const inside = (middle, length, cells) => {
        const half = Math.min(length / pixels, cells) / 2;
        return within(middle, half, cells - half);
      };
      this.target = {
        pixels,
        row: inside(wanted.row, this.room.height, this.maze.height),
        column: inside(wanted.column, this.room.width, this.maze.width),
      };
    }

    /** Moves no more than it takes to have a cell well in sight. @param {Place} place */
    follow([row, column]) {
      /** @param {number} middle @param {number} length @param {number} at */
      const near = (middle, length, at) => {
        const reach = (FOLLOWED_SHARE * length) / this.target.pixels / 2;
        return within(middle, at + 0.5 - reach, at + 0.5 + reach);
      };
      this.aim({
        row: near(this.target.row, this.room.height, row),
        column: near(this.target.column, this.room.width, column),
      });
    }

    /**
     * Pans and zooms at once: what lay under one point comes to lie under the other.
     * @param {Point} from @param {Point} to @param {number} factor
     */
    drag(from, to, factor) {
      const [row, column] = this.under(from);
      const pixels = within(this.shown.pixels * factor, this.wholePixels, LARGEST_CELL);
      const { x, y } = this.middle;
      this.aim({ pixels, row: row - (to.y - y) / pixels, column: column - (to.x - x) / pixels });
      this.arrive();
    }

    /** @param {number} milliseconds */
    glide(milliseconds) {
      const { shown, target } = this;
      const share = 1 - Math.exp(-milliseconds / GLIDE_MS);
      /** @param {keyof Shot} part */
      const gap = (part) => target[part] - shown[part];
      const pixelsAway = Math.hypot(gap("row"), gap("column")) * target.pixels;
      if (pixelsAway < 1 && Math.abs(gap("pixels")) < 0.1) return this.arrive();
      this.shown = {
        pixels: shown.pixels + share * gap("pixels"),
        row: shown.row + share * gap("row"),
        column: shown.column + share * gap("column"),
      };
    }

    arrive() {
      this.shown = this.target;
    }

    /** @returns {Point} */
    get middle() {
      const { left, top, width, height } = this.room;
      return { x: left + width / 2, y: top + height / 2 };
    }

    /** The top left corner of a cell. @param {Place} place @returns {Point} */
    cornerOf([row, column]) {
      const { shown, middle } = this;
      return {
        x: middle.x + (column - shown.column) * shown.pixels,
        y: middle.y + (row - shown.row) * shown.pixels,
      };
    }

    /** The row and the column, with their fractions. @param {Point} point @returns {Place} */
    under({ x, y }) {
      const { shown, middle } = this;
      return [
        shown.row + (y - middle.y) / shown.pixels,
        shown.column + (x - middle.x) / shown.pixels,
      ];
    }

    /** @param {Point} point @returns {Place} */
    placeUnder(point) {
      const [row, column] = this.under(point);
      return [Math.floor(row), Math.floor(column)];
    }

    /** The first and the last row and column in sight. */
    get sight() {
      const { room, maze } = this;
      const first = this.placeUnder({ x: room.left, y: room.top });
      const last = this.placeUnder({ x: room.left + room.width, y: room.top + room.height });
      return {
        top: Math.max(0, first[0]),
        left: Math.max(0, first[1]),
        bottom: Math.min(maze.height - 1, last[0]),
        right: Math.min(maze.width - 1, last[1]),
      };
    }
  }

  return { LARGEST_CELL, Camera };
})();
