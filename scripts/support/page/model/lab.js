// What is on the bench: the maze, the search, the order and the step. It knows nothing of the page.
"use strict";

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

/** A maze, with the ones before it and the ones that were undone. */
class Versions {
  /** @param {Maze} maze */
  constructor(maze) {
    this.now = maze;
    /** @type {Maze[]} */
    this.past = [];
    /** @type {Maze[]} */
    this.undone = [];
  }

  /** @param {Maze} maze */
  add(maze) {
    if (maze.equals(this.now)) return;
    this.past.push(this.now);
    [this.now, this.undone] = [maze, []];
  }

  undo() {
    return this.#move(this.past, this.undone);
  }

  redo() {
    return this.#move(this.undone, this.past);
  }

  /** @param {Maze[]} from @param {Maze[]} to */
  #move(from, to) {
    const maze = from.pop();
    if (!maze) return false;
    to.push(this.now);
    this.now = maze;
    return true;
  }
}

/** Tells of each change by an event: "run" for new steps, "step" and "select". */
class Lab extends EventTarget {
  /** @param {Setup} setup */
  constructor(setup) {
    super();
    const isBeam = usesMirrors(setup.search);
    // Each kind of maze waits here while the other is in use.
    this.walls = new Versions(isBeam ? new Maze(FIRST_WALLS) : setup.maze);
    this.mirrors = new Versions(isBeam ? setup.maze : new Maze(FIRST_MIRRORS));
    this.setup = setup;
    this.run = runOf(setup);
    /** How many steps have been taken. */
    this.position = 0;
    this.scene = replay(this.search, this.run, 0);
    /** @type {Place | undefined} */
    this.selected = undefined;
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

  get versions() {
    return this.versionsFor(this.setup.search);
  }

  get isAtEnd() {
    return this.position === this.run.steps.length;
  }

  /** @param {string} search */
  versionsFor(search) {
    return usesMirrors(search) ? this.mirrors : this.walls;
  }

  /**
   * Runs another search, order or maze. A new maze can be undone.
   * @param {Partial<Setup>} changes @param {number} position By default the end, for the result.
   */
  change({ search = this.setup.search, order = this.setup.order, maze }, position = Infinity) {
    const versions = this.versionsFor(search);
    if (maze) versions.add(maze);
    if (versions !== this.versions) this.selected = undefined;
    this.#start({ search, order, maze: versions.now }, position);
  }

  undo() {
    if (this.versions.undo()) this.change({});
  }

  redo() {
    if (this.versions.redo()) this.change({});
  }

  /** Shows the result on a maze that is still being drawn. @param {Maze} maze */
  tryOut(maze) {
    if (!maze.equals(this.maze)) this.#start({ ...this.setup, maze }, Infinity);
  }

  /** @param {Setup} setup @param {number} position */
  #start(setup, position) {
    [this.setup, this.run] = [setup, runOf(setup)];
    if (this.selected && !setup.maze.spans(this.selected)) this.selected = undefined;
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
