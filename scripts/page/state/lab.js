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

  /** @type {(search: string) => Maze} */
  const firstMazeFor = (search) => new Maze(usesMirrors(search) ? FIRST_MIRRORS : FIRST_WALLS);

  /**
   * Tells of each change by an event: "run" for new steps, then "keep" unless the maze is only
   * tried out, "step" and "select".
   */
  class Lab extends EventTarget {
    /** How many steps have been taken. */
    position = 0;
    /** @type {Place | undefined} */
    selected;

    /** @param {Setup} own What the page came with. @param {UndoHistory} history */
    constructor(own, history) {
      super();
      this.own = own;
      this.history = history;
      this.setup = history.now;
      this.run = runOf(this.setup);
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
      this.history.keep(this.setup); // A maze that is being drawn is kept as far as it has come.
      this.history.keep({ search, order, maze: maze ?? this.#latestMazeFor(search) });
      this.#startKept(position);
    }

    /** @param {string} search */
    #latestMazeFor(search) {
      const own = takeTheSameMazes(this.own.search, search) ? this.own.maze : firstMazeFor(search);
      return this.history.latestFor(search)?.maze ?? own;
    }

    undo() {
      this.history.keep(this.setup);
      if (this.history.undo()) this.#startKept(Infinity);
    }

    redo() {
      this.history.keep(this.setup);
      if (this.history.redo()) this.#startKept(Infinity);
    }

    /** Shows the result on a maze that is still being drawn. @param {Maze} maze */
    tryOut(maze) {
      if (!maze.equals(this.maze)) this.#start({ ...this.setup, maze }, Infinity);
    }

    /** Goes back to the maze that was last kept. @param {number} position */
    dropTrial(position) {
      this.#start(this.history.now, position);
    }

    /** @param {number} position */
    #startKept(position) {
      this.#start(this.history.now, position);
      this.dispatchEvent(new Event("keep"));
    }

    /** @param {Setup} setup @param {number} position */ #start(setup, position) {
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

    /** @param {("run" | "keep" | "step" | "select")[]} changes @param {() => void} listener */
    on(changes, listener) {
      for (const change of changes) this.addEventListener(change, listener);
    }
  }

  return { firstMazeFor, Lab };
})();
