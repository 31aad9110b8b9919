// The searches by the names that an address gives them, and what a run of each comes to.
"use strict";

/** @typedef {{search: string, order: string, maze: Maze}} Setup */

Searches.table = (() => {
  const { counted } = Core.words;
  const { brokenRule } = Core.rules;
  const { BREADTH_FIRST } = Searches.breadthFirst;
  const { SHINING, LASER } = Searches.laser;
  const { recursion } = Searches.recursion;
  const { STACK } = Searches.stack;

  /** @type {Record<string, Search>} */
  const SEARCHES = {
    recursion: recursion(false),
    unmark: recursion(true),
    stack: STACK,
    queue: BREADTH_FIRST,
    beam: LASER,
  };

  /** @type {Record<Program, string>} The search that each program runs with no option. */
  const FIRST_SEARCHES = {
    "find-path": "recursion",
    "shortest-path": "queue",
    "mirror-path": "beam",
  };

  /** @type {Record<string, string>} */
  const COMPASS = { N: "north", E: "east", S: "south", W: "west" };

  /** @type {(letters: string) => string[]} */
  const everyOrderOf = (letters) =>
    letters.length === 1
      ? [letters]
      : [...letters].flatMap((first) =>
          everyOrderOf(letters.replace(first, "")).map((rest) => first + rest),
        );
  const ORDERS = everyOrderOf("NESW");

  /** @type {(order: string) => string[]} */
  const waysOf = (order) => Array.from(order, (letter) => COMPASS[letter]);

  /** @param {Setup} setup @returns {Run} */
  function runOf({ search, order, maze }) {
    const fault = brokenRule(SEARCHES[search].program, maze);
    return fault ? { steps: [], answer: "", fault } : SEARCHES[search].run(maze, waysOf(order));
  }

  /** @type {(search: string) => boolean} The other searches all run on a maze of walls. */
  const usesMirrors = (search) => SEARCHES[search] === LASER;

  /** @type {(one: string, other: string) => boolean} */
  const takeTheSameMazes = (one, other) => usesMirrors(one) === usesMirrors(other);

  /** The length of the way that a run found. @param {Search} search @param {Run} run */
  function lengthInWords(search, run) {
    if (search !== LASER) return run.path ? `Path: ${counted(run.path.length, "move")}` : "No path";
    return `Beam: ${counted(run.steps.filter(({ action }) => action.links).length, "cell")}`;
  }

  /** Why a beam is longer than the count of the cells that it visited. @param {Run} run */
  function beamExtrasInWords({ steps }) {
    const turns = steps.filter(({ action }) => action === SHINING.TURN);
    const crossings = steps.filter(({ action }) => action === SHINING.CROSS);
    return `${counted(turns.length, "turn")} and ${counted(crossings.length, "crossing")}`;
  }

  return {
    SEARCHES,
    FIRST_SEARCHES,
    COMPASS,
    ORDERS,
    waysOf,
    runOf,
    usesMirrors,
    takeTheSameMazes,
    lengthInWords,
    beamExtrasInWords,
  };
})();
