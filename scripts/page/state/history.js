// The mazes that the user has had, each with its last search, for Undo and Redo.
"use strict";

/** @typedef {InstanceType<(typeof State)["history"]["UndoHistory"]>} UndoHistory */

State.history = (() => {
  const { takeTheSameMazes } = Searches.table;

  class UndoHistory {
    /** @type {Setup[]} What the latest run of changes to the size began and ended with, if any. */
    resizing = [];

    /** @param {Setup} now @param {Setup[]} past @param {Setup[]} undone The nearest comes last. */
    constructor(now, past = [], undone = []) {
      this.now = now;
      this.past = past;
      this.undone = undone;
    }

    /** @param {Setup} setup */
    keep(setup) {
      const isSameKind = takeTheSameMazes(setup.search, this.now.search);
      if (!isSameKind || !setup.maze.equals(this.now.maze)) {
        this.past.push(this.now);
        // A look at the other kind of maze is no edit, and an edit ends only its own kind's Redo.
        if (isSameKind) {
          this.undone = this.undone.filter(({ search }) => !takeTheSameMazes(search, setup.search));
        }
      }
      this.now = setup;
    }

    undo() {
      return this.#bringBack(this.past, this.undone);
    }

    redo() {
      return this.#bringBack(this.undone, this.past);
    }

    /**
     * Returns whether there was a maze to bring back. The search stays, if it can run on that maze.
     * @param {Setup[]} from @param {Setup[]} to
     */
    #bringBack(from, to) {
      const [now, then] = [this.now, from.pop()];
      if (!then) return false;
      to.push(now);
      this.now = takeTheSameMazes(now.search, then.search) ? { ...now, maze: then.maze } : then;
      return true;
    }

    /** The latest whose maze a search can run on. @param {string} search */
    latestFor(search) {
      return [...this.past, this.now].findLast((setup) => takeTheSameMazes(setup.search, search));
    }

    /**
     * Takes in the mazes that only another history has, as its oldest.
     * @param {UndoHistory} other
     */
    merge(other) {
      const own = [...this.past, this.now, ...this.undone];
      const isNew = (/** @type {Setup} */ { maze }) =>
        !own.some((setup) => setup.maze.equals(maze));
      this.past = [...other.past, other.now].filter(isNew).concat(this.past);
    }
  }

  return { UndoHistory };
})();
