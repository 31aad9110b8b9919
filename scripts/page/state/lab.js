// What is on the bench: the maze, the search, the order and the step. It knows nothing of the page.
"use strict";

/** @typedef {InstanceType<(typeof State)["lab"]["Lab"]>} Lab */
State.lab = (() => {
  const { Maze } = Core.maze;
  const { within } = Core.numbers;
  const { replay } = Searches.steps;
  const { SEARCHES, runOf, usesMirrors, takeTheSameMazes } = Searches.table;

  // The recursion, the stack and the queue each find another path here.
  const FIRST_WALLS = [
    "S..#......",
    ".#.#.####.",
    ".#...#..#.",
    ".#.###.##.",
    "...#......",
    ".#...#.###",
    "...#...G..",
  ];
  const FIRST_MIRRORS = [
    "##########",
    "#../...`.#",
    "......`..#",
    "#.#......#",
    "#..`../..#",
    "#/.....`..",
    "##########",
  ];

  /** Tells of each change by an event: "run" for new steps, "step" and "select". */
  class Lab extends EventTarget {
    /** @type {Setup[]} The mazes before this one, each with its last search. */
    past = [];
    /** @type {Setup[]} */
    undone = [];
    /** How many steps have been taken. */
    position = 0;
    /** @type {Place | undefined} */
    selected;
    /** What a maze that is only tried out stands in for. */
    #kept;

    /** @param {Setup} own What the page shows if its address says nothing. */
    constructor(own) {
      super();
      this.own = this.setup = this.#kept = own;
      this.run = runOf(own);
      this.scene = replay(this.search, this.run, 0);
    }

    get search() {
      return SEARCHES[this.setup.search];
    }

    get maze() {
      return this.setup.maze;
    }

    get hasMirrors() {
      return usesMirrors(this.setup.search);
    }

    get isAtEnd() {
      return this.position === this.run.steps.length;
    }

    /**
     * Runs another search, order or maze. A new maze can be undone.
     * @param {Partial<Setup>} changes @param {number} position By default the end, for the result.
     */
    change({ search = this.setup.search, order = this.setup.order, maze }, position = Infinity) {
      maze ??= this.#latestMazeFor(search);
      if (!maze.equals(this.#kept.maze)) {
        this.past.push(this.#kept);
        this.undone = [];
      }
      this.#kept = { search, order, maze };
      this.#start(this.#kept, position);
    }

    /** @param {string} search */
    #latestMazeFor(search) {
      const setups = [this.own, ...this.past, this.#kept];
      const latest = setups.findLast((setup) => takeTheSameMazes(setup.search, search));
      return latest?.maze ?? new Maze(usesMirrors(search) ? FIRST_MIRRORS : FIRST_WALLS);
    }

    undo() {
      this.#bringBack(this.past, this.undone);
    }

    redo() {
      this.#bringBack(this.undone, this.past);
    }

    /** The search stays, if it can run on that maze. @param {Setup[]} from @param {Setup[]} to */
    #bringBack(from, to) {
      const [now, then] = [this.#kept, from.pop()];
      if (!then) return;
      to.push(now);
      this.#kept = takeTheSameMazes(now.search, then.search) ? { ...now, maze: then.maze } : then;
      this.#start(this.#kept, Infinity);
    }

    /** Shows the result on a maze that is still being drawn. @param {Maze} maze */
    tryOut(maze) {
      if (!maze.equals(this.maze)) this.#start({ ...this.setup, maze }, Infinity);
    }

    /** @param {Setup} setup @param {number} position */
    #start(setup, position) {
      const isSameKind = takeTheSameMazes(this.setup.search, setup.search);
      if (this.selected && !(isSameKind && setup.maze.spans(this.selected)))
        this.selected = undefined;
      [this.setup, this.run] = [setup, runOf(setup)];
      this.#replayTo(position);
      this.dispatchEvent(new Event("run"));
    }

    /** @param {number} position */
    goTo(position) {
      this.#replayTo(position);
      this.dispatchEvent(new Event("step"));
    }

    /** @param {number} position */
    #replayTo(position) {
      this.position = within(position, 0, this.run.steps.length);
      this.scene = replay(this.search, this.run, this.position);
    }

    /** The next event, or the one before. Either end counts as one. @param {1 | -1} way */
    eventFromHere(way) {
      const { steps } = this.run;
      let position = this.position + way;
      while (steps[position - 1] && !steps[position - 1].isEvent) position += way;
      return position;
    }

    /** @param {Place | undefined} place */
    select(place) {
      this.selected = place && this.maze.spans(place) ? place : undefined;
      this.dispatchEvent(new Event("select"));
    }

    /** @param {("run" | "step" | "select")[]} changes @param {() => void} listener */
    on(changes, listener) {
      for (const change of changes) this.addEventListener(change, listener);
    }
  }

  return { FIRST_WALLS, Lab };
})();
