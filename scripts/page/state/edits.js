// The changes that can be made to a maze. Each gives a new maze.
"use strict";

/** @typedef {"wall" | "erase" | "start" | "goal" | "mirror" | "opening"} Tool */
/** @typedef {(places: Place[]) => Maze} Stroke The maze after a drag over those places. */

State.edits = (() => {
  const { Mistake } = Core.words;
  const { MAX_SIDE, MIRRORS, isSame, Maze, checkSize } = Core.maze;
  const { LEAST_BOX, openings, followBeam } = Core.rules;

  /**
   * What a drag from `first` does. Unless it erases, one that begins on an end moves that end, and
   * one that begins on a mirror flips it.
   * @param {Maze} maze @param {boolean} hasMirrors @param {Tool} tool @param {Place} first
   * @returns {Stroke}
   */
  function strokeFrom(maze, hasMirrors, tool, first) {
    const cell = maze.cell(first);
    const isOpening = hasMirrors && maze.edgesAt(first) === 1 && cell === ".";
    if (tool === "erase") return (places) => painted(maze, places, ".");
    if (cell === "S" || cell === "G") return (places) => withEnd(maze, cell, [first], places);
    if (isOpening) return (places) => withOpening(maze, [first], places);
    if (MIRRORS.includes(cell)) return () => maze.with([[first, cell === "/" ? "`" : "/"]]);
    if (tool === "start") return (places) => withEnd(maze, "S", maze.find("S"), places);
    if (tool === "goal") return (places) => withEnd(maze, "G", maze.find("G"), places);
    if (tool === "opening") return (places) => withOpening(maze, openings(maze).slice(1), places);
    if (tool === "mirror") return () => maze.with([[first, "/"]]);
    return (places) => painted(maze, places, maze.isWall(first) ? "." : "#");
  }

  /**
   * The only start and the only goal are spared.
   * @param {Maze} maze @param {Place[]} places @param {string} cell
   */
  function painted(maze, places, cell) {
    const spared = ["S", "G"].filter((end) => maze.find(end).length === 1);
    const free = places.filter((at) => !spared.includes(maze.cell(at)));
    return maze.with(changesTo(cell, free));
  }

  /** @type {(cell: string, places: Place[]) => [Place, string][]} */
  const changesTo = (cell, places) => places.map((at) => [at, cell]);

  /**
   * An end goes from `old` to the last place of the drag that the other end does not hold.
   * @param {Maze} maze @param {string} end @param {Place[]} old @param {Place[]} places
   */
  function withEnd(maze, end, old, places) {
    const to = places.findLast((at) => maze.cell(at) !== (end === "S" ? "G" : "S"));
    return to ? maze.with([...changesTo(".", old), [to, end]]) : maze;
  }

  /**
   * An opening goes from `old` to the last place of the drag that is a wall of a side.
   * @param {Maze} maze @param {Place[]} old @param {Place[]} places
   */
  function withOpening(maze, old, places) {
    const closed = maze.with(changesTo("#", old));
    const to = places.findLast((at) => maze.edgesAt(at) === 1 && closed.isWall(at));
    return to ? closed.with([[to, "."]]) : maze;
  }

  /** With nothing inside. @param {Maze} maze @param {boolean} hasMirrors */
  function cleared(maze, hasMirrors) {
    const { height, width } = maze;
    if (hasMirrors) {
      const box = boxed(height, width, () => ".");
      return withOpeningsFor(box, entryOf(maze));
    }
    const isEnd = (/** @type {Place} */ at) => ["S", "G"].includes(maze.cell(at));
    return Maze.filled(height, width, (at) => (isEnd(at) ? maze.cell(at) : "."));
  }

  /**
   * The top left corner stays, new cells are open, and an end that would be cut off moves inside.
   * @param {Maze} maze @param {boolean} hasMirrors @param {number} height @param {number} width
   */
  function resized(maze, hasMirrors, height, width) {
    const least = hasMirrors ? LEAST_BOX : 1;
    if (![height, width].every((side) => Number.isInteger(side) && side >= least)) {
      throw new Mistake(`Rows and columns are whole numbers from ${least} to ${MAX_SIDE}.`);
    }
    if (height * width < 2) throw new Mistake("A maze needs two cells or more.");
    checkSize(height, width);
    if (hasMirrors) return reboxed(maze, height, width);
    let result = Maze.filled(height, width, (at) => (maze.spans(at) ? maze.cell(at) || "#" : "."));
    for (const end of ["S", "G"]) {
      const [old] = maze.find(end);
      if (!old || result.find(end).length > 0) continue;
      const free = result.places().filter((at) => result.cell(at) !== (end === "S" ? "G" : "S"));
      if (free.length > 0) result = result.with([[nearest(old, free), end]]);
    }
    return result;
  }

  /**
   * The inside of a maze of mirrors in a new boundary, with an exit for its beam.
   * @param {Maze} maze @param {number} height @param {number} width
   */
  function reboxed(maze, height = maze.height, width = maze.width) {
    const isInside = (/** @type {Place} */ at) => maze.spans(at) && maze.edgesAt(at) === 0;
    const box = boxed(height, width, (at) => (isInside(at) ? maze.cell(at) : "."));
    return withOpeningsFor(box, entryOf(maze));
  }

  /** @param {Place} to @param {Place[]} places */
  function nearest(to, places) {
    const distance = (/** @type {Place} */ [row, column]) =>
      Math.hypot(row - to[0], column - to[1]);
    return places.reduce((best, at) => (distance(at) < distance(best) ? at : best));
  }

  /**
   * Walled all round, and no smaller than a maze of mirrors may be.
   * @param {number} height @param {number} width @param {(at: Place) => string} inside
   */
  function boxed(height, width, inside) {
    const box = Maze.filled(Math.max(LEAST_BOX, height), Math.max(LEAST_BOX, width), () => "#");
    return Maze.filled(box.height, box.width, (at) => (box.edgesAt(at) > 0 ? "#" : inside(at)));
  }

  /** @type {(maze: Maze) => Place} */
  const entryOf = (maze) => openings(maze)[0] ?? [1, 0];

  /** @type {(box: Maze) => Place[]} The cells that can be openings. */
  const sidesOf = (box) => box.places().filter((at) => box.edgesAt(at) === 1);

  /**
   * Opens a box near `wanted`, and as near as can be to where that beam ends.
   * @param {Maze} box @param {Place} wanted
   */
  function withOpeningsFor(box, wanted) {
    const sides = sidesOf(box);
    const entry = nearest(wanted, sides);
    const opened = box.with([[entry, "."]]);
    const { end } = followBeam(opened, entry);
    const others = sides.filter((at) => !isSame(at, entry));
    return opened.with([[nearest(end, others), "."]]);
  }

  return { strokeFrom, cleared, resized, reboxed, boxed, sidesOf, withOpeningsFor };
})();
