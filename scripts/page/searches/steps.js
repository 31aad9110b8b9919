// What a search yields, and the scene that its first steps leave behind.
"use strict";

/**
 * How a cell is drawn.
 * @typedef {"waiting" | "visited" | "trail" | "dead-end" | "unmarked" | "path" | "beam"} Look
 */

/**
 * A kind of step. In its sentence, a name in braces stands for a field of the Step.
 * @typedef {object} Action
 * @property {string} sentence
 * @property {string} line The name of the algorithm's line to light, or {way}.
 * @property {string} [also] Another line that the step runs, which is lit faintly.
 * @property {Look | "plain"} [look] How the cell looks afterwards, if that changes.
 * @property {boolean} [marks] The cell counts as visited, and gets the step's number.
 * @property {boolean} [isGoal] But a goal never counts, since not every search marks it.
 * @property {boolean} [links] The step is how the search came to the cell.
 * @property {boolean} [adds] The step joins the list: the calls, the stack or the queue.
 * @property {boolean} [removes] After that, the list loses its top, or a queue its front.
 * @property {boolean} [leaves] Its way leads out of the cell, and not into it.
 * @property {boolean} [isAside] It is no part of its cell's story.
 */

/**
 * @typedef {object} Step
 * @property {Action} action
 * @property {Place} at
 * @property {Place} [source] The neighbour that the step comes from.
 * @property {string} [way] The direction, in the statement's words.
 * @property {number} [number]
 * @property {boolean} [isEvent] The jump to the next event stops here.
 * @property {string} [fate] What comes of the step later, for its cell's story.
 */

/**
 * @typedef {object} Run
 * @property {Step[]} steps
 * @property {string} answer What the program prints.
 * @property {Step[]} [path] The moves from the start to the goal, if there is a way.
 * @property {Fault} [fault] The rule that the maze breaks.
 */

/**
 * @typedef {object} Search
 * @property {string} title
 * @property {Program} program
 * @property {string} opening The sentence before the first step.
 * @property {(ways: string[]) => Record<string, string>} lines The algorithm, by name.
 * @property {Partial<Record<Look | "copy", string>>} legend
 * @property {string} [numbers] What the numbers in the maze are.
 * @property {string} event What the jump to the next event finds.
 * @property {string} listTitle
 * @property {string} entry How the list shows a step, with names in braces as in an Action.
 * @property {boolean} [isQueue]
 * @property {(maze: Maze, ways: string[]) => Run} run
 */

/**
 * @typedef {object} Drawn A cell that the search has touched.
 * @property {Place} at
 * @property {Look} [look]
 * @property {Step[]} links
 * @property {number} [number]
 * @property {boolean} [hasCopy] It was visited, and still waits on the stack.
 */

/**
 * @typedef {object} Scene
 * @property {Map<number, Drawn>} cells
 * @property {Step[]} list The next to leave comes first.
 * @property {number} visited
 * @property {Step} [step] The latest.
 * @property {Step} [removed] What that step took off the list.
 */

Searches.steps = (() => {
  const { written } = Core.words;
  const { keyOf } = Core.maze;

  /**
   * What is shown depends on the number of steps alone, so going back is as easy as going on.
   * @param {Search} search @param {Run} run @param {number} count @returns {Scene}
   */
  function replay(search, run, count) {
    /** @type {Map<number, Drawn>} */
    const cells = new Map();
    /** @param {Place} at */
    const cellAt = (at) => {
      let cell = cells.get(keyOf(at));
      if (!cell) cells.set(keyOf(at), (cell = { at, links: [] }));
      return cell;
    };
    /** @type {Step[]} */
    const added = [];
    let [front, visited] = [0, 0];
    let removed;
    for (const step of run.steps.slice(0, count)) {
      const { look, marks, isGoal, links, adds, removes } = step.action;
      if (look) {
        const cell = cellAt(step.at);
        cell.look = look === "plain" ? undefined : look;
        if (links && step.source) cell.links.push(step);
        // A beam marks a crossing twice, and only the first time counts.
        if (marks && cell.number === undefined) {
          cell.number = step.number;
          if (!isGoal) visited += 1;
        }
      }
      if (adds) added.push(step);
      removed = undefined;
      if (removes) removed = search.isQueue ? added[front++] : added.pop();
    }
    const list = search.isQueue ? added.slice(front) : added.reverse();
    if (count === run.steps.length) {
      for (const { source, at } of run.path ?? []) {
        cellAt(source ?? at).look = cellAt(at).look = "path";
      }
    }
    if (search.legend.copy) {
      for (const { at } of list) cellAt(at).hasCopy = cellAt(at).look !== "waiting";
    }
    return { cells, list, visited, removed, step: run.steps[count - 1] };
  }

  /**
   * The moves by which a search of walls came from the start to the cell of `last`.
   * @param {Step[]} steps @param {Step} last
   */
  function movesTo(steps, last) {
    const links = steps.filter((step) => step.action.links);
    const arrivals = new Map(links.map((step) => [keyOf(step.at), step]));
    const moves = [];
    /** @type {Step | undefined} */
    let step = last;
    for (; step?.source; step = arrivals.get(keyOf(step.source))) moves.push(step);
    return moves.reverse();
  }

  /** @param {string} words @param {Step} step */
  function fillIn(words, step) {
    return words.replace(/\{(at|source|way|number)\}/g, (_, /** @type {keyof Step} */ name) => {
      const value = step[name];
      return Array.isArray(value) ? written(value) : String(value);
    });
  }

  /**
   * What find-path prints.
   * @param {Maze} maze @param {boolean} isFound @param {[Place, string][]} marks
   */
  function findPathAnswer(maze, isFound, marks) {
    const drawn = maze.with(marks.filter(([at]) => maze.cell(at) !== "S"));
    return [isFound ? "FOUND" : "NO PATH", ...drawn.rows, ""].join("\n");
  }

  return { replay, movesTo, fillIn, findPathAnswer };
})();
