// The rules that each statement sets for a maze, and the way of a beam.
"use strict";

/** @typedef {"find-path" | "shortest-path" | "mirror-path"} Program */
/** @typedef {{words: string, at?: Place}} Fault */

Core.rules = (() => {
  const { written } = Core.words;
  const { MIRRORS, moved, isSame, Maze } = Core.maze;

  /** The least side of a maze of mirrors. */
  const LEAST_BOX = 3;

  /**
   * The first rule that the maze breaks. Where a beam ends is left to its search, which shows it.
   * @param {Program} program @param {Maze} maze @returns {Fault | undefined}
   */
  function brokenRule(program, maze) {
    if (program === "mirror-path") return brokenRuleOfMirrors(maze);
    const [starts, goals] = [maze.find("S"), maze.find("G")];
    const goal = program === "find-path" ? "goal" : "finish";
    if (starts.length === 0) return { words: "The maze has no start." };
    if (starts.length > 1) return faultAt(starts[1], "is a second start; a maze has only one");
    if (goals.length === 0) return { words: `The maze has no ${goal}.` };
    if (goals.length > 1 && program === "shortest-path") {
      return faultAt(goals[1], "is a second finish; breadth-first search takes only one");
    }
    return undefined;
  }

  /** @param {Maze} maze @returns {Fault | undefined} */
  function brokenRuleOfMirrors(maze) {
    if (Math.min(maze.height, maze.width) < LEAST_BOX) {
      return {
        words: `The maze is too small; it needs ${LEAST_BOX} rows and ${LEAST_BOX} columns.`,
      };
    }
    const gaps = openings(maze);
    const corner = gaps.find((at) => maze.edgesAt(at) === 2);
    const mirror = gaps.find((at) => maze.cell(at) !== ".");
    const rule = "the boundary must have two";
    if (corner) return faultAt(corner, "is a corner, and a corner must be a wall");
    if (mirror) return faultAt(mirror, "is on the boundary, where no mirror may stand");
    if (gaps.length === 0) return { words: `The maze has no opening; ${rule}.` };
    if (gaps.length === 1) return faultAt(gaps[0], `is the only opening; ${rule}`);
    if (gaps.length > 2) return faultAt(gaps[2], `is a third opening; ${rule}`);
    return undefined;
  }

  /** @type {(at: Place, words: string) => Fault} */
  const faultAt = (at, words) => ({ words: `${written(at)} ${words}.`, at });

  /** The cells of the boundary that are not walls, in reading order. @param {Maze} maze */
  function openings(maze) {
    return maze.places().filter((at) => maze.edgesAt(at) > 0 && !maze.isWall(at));
  }

  /** @type {(maze: Maze) => Place | undefined} */
  const entranceOf = (maze) => maze.entrance ?? openings(maze)[0];

  /**
   * With its beam going in at a place, if that is an opening.
   * @param {Maze} maze @param {Place | undefined} place
   */
  function withEntrance(maze, place) {
    const entrance =
      place &&
      openings(maze)
        .slice(1)
        .find((at) => isSame(at, place));
    return new Maze(maze.rows, { entrance, form: maze.form });
  }

  /** @type {Record<string, string>} */ const TURNS_AT_SLASH = {
    up: "right",
    right: "up",
    down: "left",
    left: "down",
  };
  /** @type {Record<string, string>} */
  const TURNS_AT_BACKQUOTE = { up: "left", left: "up", down: "right", right: "down" };

  /**
   * Each cell that a beam passes, with its heading afterwards, and the wall or outside place at
   * which it ends. Reflection is reversible, so a beam that came in from outside cannot loop.
   * @param {Maze} maze @param {Place} entry
   */
  function followBeam(maze, entry) {
    /** @type {{at: Place, source: Place, way: string}[]} */
    const passes = [];
    let [at, way] = [entry, inwards(maze, entry)];
    while (maze.canEnter(at)) {
      const source = moved(at, way, -1);
      if (MIRRORS.includes(maze.cell(at))) {
        way = (maze.cell(at) === "/" ? TURNS_AT_SLASH : TURNS_AT_BACKQUOTE)[way];
      }
      passes.push({ at, source, way });
      at = moved(at, way);
    }
    return { passes, end: at };
  }

  /** @param {Maze} maze @param {Place} opening */
  function inwards(maze, [row, column]) {
    if (row === 0) return "down";
    if (row === maze.height - 1) return "up";
    return column === 0 ? "right" : "left";
  }

  return { LEAST_BOX, brokenRule, faultAt, openings, entranceOf, withEntrance, followBeam };
})();
