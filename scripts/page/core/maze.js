// A maze and the places in it. A maze of walls is held in the cells of find-path, whichever search
// runs on it.
"use strict";

/** @typedef {InstanceType<(typeof Core)["maze"]["Maze"]>} Maze */
/** @typedef {[row: number, column: number]} Place */
/** @typedef {"braces" | "counted"} Form TopCoder's list of rows, or online-judge-tools'. */

Core.maze = (() => {
  const { Mistake } = Core.words;

  const MAX_SIDE = 200;
  const OUTSIDE = "";
  const WALLS = ["#", "X", "*"];
  const MIRRORS = ["/", "`", "\\"];

  /** @type {Record<string, Place>} Each direction, in the words of each statement. */
  const WAYS = {
    ...{ north: [-1, 0], east: [0, 1], south: [1, 0], west: [0, -1] },
    ...{ U: [-1, 0], R: [0, 1], D: [1, 0], L: [0, -1] },
    ...{ up: [-1, 0], right: [0, 1], down: [1, 0], left: [0, -1] },
  };

  /** @type {(place: Place, way: string, cells?: number) => Place} */
  const moved = ([row, column], way, cells = 1) => [
    row + WAYS[way][0] * cells,
    column + WAYS[way][1] * cells,
  ];

  /** @type {(place: Place) => number} A key for a Map. It serves one cell outside a maze too. */
  const keyOf = ([row, column]) => (row + 1) * (MAX_SIDE + 2) + column + 1;

  /** @type {(one: Place, other: Place) => boolean} */
  const isSame = (one, other) => one[0] === other[0] && one[1] === other[1];

  /** It never changes: an edit makes a new one. */
  class Maze {
    /**
     * @param {string[]} rows They may differ in length.
     * @param {object} [ofMirrors]
     * @param {Place} [ofMirrors.entrance] Where the beam goes in, if not at the first opening.
     * @param {Form} [ofMirrors.form] How the rows were written, so how the answer is.
     */
    constructor(rows, { entrance, form } = {}) {
      this.rows = rows;
      this.entrance = entrance;
      this.form = form;
      this.height = rows.length;
      this.width = rows.reduce((longest, row) => Math.max(longest, row.length), 0);
    }

    /** @param {number} height @param {number} width @param {(place: Place) => string} cellAt */
    static filled(height, width, cellAt) {
      /** @param {number} row */
      const cells = (row) => Array.from({ length: width }, (_, column) => cellAt([row, column]));
      return new Maze(Array.from({ length: height }, (_, row) => cells(row).join("")));
    }

    /** @param {Place} place */
    cell([row, column]) {
      return this.rows[row]?.[column] ?? OUTSIDE;
    }

    /** @param {Place} place */
    isWall(place) {
      return WALLS.includes(this.cell(place));
    }

    /** @param {Place} place */
    canEnter(place) {
      return this.cell(place) !== OUTSIDE && !this.isWall(place);
    }

    /** In the maze's rectangle, if perhaps past the end of a short row. @param {Place} place */
    spans([row, column]) {
      return row >= 0 && row < this.height && column >= 0 && column < this.width;
    }

    /** On how many edges a place lies: a corner lies on two. @param {Place} place */
    edgesAt([row, column]) {
      const isTopOrBottom = row === 0 || row === this.height - 1;
      const isLeftOrRight = column === 0 || column === this.width - 1;
      return Number(isTopOrBottom) + Number(isLeftOrRight);
    }

    /** Every place, in reading order. @returns {Place[]} */
    places() {
      return this.rows.flatMap((cells, row) =>
        Array.from(cells, (_, column) => /** @type {Place} */ ([row, column])),
      );
    }

    /** @param {string} cell @returns {Place[]} */
    find(cell) {
      return this.rows.flatMap((cells, row) => {
        /** @type {Place[]} */
        const found = [];
        for (let at = cells.indexOf(cell); at >= 0; at = cells.indexOf(cell, at + 1)) {
          found.push([row, at]);
        }
        return found;
      });
    }

    /** A short row is filled out with walls to reach a place. @param {[Place, string][]} changes */
    with(changes) {
      const rows = this.rows.map((row) => [...row]);
      for (const [[row, column], cell] of changes) {
        while (rows[row].length < column) rows[row].push("#");
        rows[row][column] = cell;
      }
      return new Maze(rows.map((cells) => cells.join("")));
    }

    /** @param {Maze} other */
    equals(other) {
      const hasSameRows =
        this.height === other.height && this.rows.every((row, at) => row === other.rows[at]);
      return hasSameRows && String(this.entrance) === String(other.entrance);
    }
  }

  /** @param {number} height @param {number} width */
  function checkSize(height, width) {
    if (Math.max(height, width) > MAX_SIDE) {
      const limit = `${MAX_SIDE} rows and ${MAX_SIDE} columns`;
      throw new Mistake(`A maze of ${height} x ${width} is past the limit of ${limit}.`);
    }
  }

  return { MAX_SIDE, OUTSIDE, MIRRORS, WAYS, moved, keyOf, isSame, Maze, checkSize };
})();
