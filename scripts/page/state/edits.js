// The changes that can be made to a maze. Each gives a new maze.
"use strict";

/** @typedef {"wall" | "erase" | "start" | "goal" | "mirror" | "opening"} Tool */
/** @typedef {(places: Place[]) => Maze} Stroke The maze after a drag over those places. */

State.edits = (() => {
  const { Mistake } = Core.words;
  const { MAX_SIDE, isSame, Maze, checkSize } = Core.maze;
  const { LEAST_BOX, openings, entranceOf, withEntrance, followBeam } = Core.rules;

  /**
   * What a drag from `first` draws. The entrance of a maze of mirrors stays the entrance.
   * @param {Maze} maze @param {boolean} hasMirrors @param {Tool} tool @param {Place} first
   * @returns {Stroke}
   */
  function strokeFrom(maze, hasMirrors, tool, first) {
    if (tool === "start") return (places) => withEnd(maze, "S", maze.find("S"), places);
    if (tool === "goal") return (places) => withEnd(maze, "G", maze.find("G"), places);
    if (tool === "opening") return (places) => withOpening(maze, exitsOf(maze), places);

    const entrance = hasMirrors ? entranceOf(maze) : undefined;
    /** @type {(places: Place[], cell: string) => Maze} */
    const paint = (places, cell) => withEntrance(painted(maze, places, cell), entrance);
    if (tool === "mirror") return () => paint([first], maze.cell(first) === "/" ? "`" : "/");
    if (tool === "erase") return (places) => paint(places, ".");
    return (places) =>
      paint(
        places.filter((at) => !maze.isWall(at)),
        "#",
      );
  }

  /**
   * The drag that moves the end or the opening at `first`, if the tool picks that up.
   * @param {Maze} maze @param {Tool} tool @param {Place} first @returns {Stroke | undefined}
   */
  function carrying(maze, tool, first) {
    const cell = maze.cell(first);
    const isStart = cell === "S" && ["wall", "start"].includes(tool);
    const isGoal = cell === "G" && ["wall", "goal"].includes(tool);
    const isOpening =
      cell === "." && maze.edgesAt(first) === 1 && ["mirror", "opening"].includes(tool);
    if (isStart || isGoal) return (places) => withEnd(maze, cell, [first], places);
    return isOpening ? (places) => withOpening(maze, [first], places) : undefined;
  }

  /** @type {(maze: Maze) => Place[]} */
  const exitsOf = (maze) => {
    const entrance = entryOf(maze);
    return openings(maze).filter((at) => !isSame(at, entrance));
  };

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
    if (!to) return maze;
    const movesEntrance = old.length > 0 && isSame(old[0], entryOf(maze));
    return withEntrance(closed.with([[to, "."]]), movesEntrance ? to : entranceOf(maze));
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
    if (height === maze.height && width === maze.width) return maze;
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
  const entryOf = (maze) => entranceOf(maze) ?? [1, 0];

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
    return withEntrance(opened.with([[nearest(end, others), "."]]), entry);
  }

  return { strokeFrom, carrying, cleared, resized, reboxed, boxed, sidesOf, withOpeningsFor };
})();
