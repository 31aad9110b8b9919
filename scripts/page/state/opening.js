// What the page opens with: the maze that its address names, or else the one from last time.
"use strict";

/**
 * @typedef {object} Opening
 * @property {UndoHistory} history What it has now is the setup to show.
 * @property {number} step
 * @property {boolean} [isResumed] The maze is from last time, and not the page's own.
 * @property {Setup} [displaced] The maze from last time, if the address names another.
 * @property {string} [mistake] Why the address cannot be used.
 */

State.opening = (() => {
  const { Mistake } = Core.words;
  const { readAddress } = State.address;
  const { firstMazeFor } = State.lab;
  const { UndoHistory } = State.history;

  /** @param {string} hash @param {Setup} own @param {Store} store @returns {Opening} */
  function openingOf(hash, own, store) {
    const saved = store.load();
    let link;
    try {
      link = readAddress(hash, own);
    } catch (error) {
      if (!(error instanceof Mistake)) throw error;
      return { history: saved?.history ?? new UndoHistory(own), step: 0, mistake: error.message };
    }
    const { setup, step, namesMaze } = link;
    if (!saved) return { history: new UndoHistory(setup), step };

    const { history, isOfThisMaze } = saved;
    const isResumed = !namesMaze && isOfThisMaze && !history.now.maze.equals(own.maze);
    if (isResumed) return { history, step, isResumed };

    const last = history.latestFor(setup.search);
    const unmissed = [setup.maze, own.maze, firstMazeFor(setup.search)];
    const isDisplaced = last && !unmissed.some((maze) => maze.equals(last.maze));
    history.keep(setup);
    return { history, step, displaced: isDisplaced ? last : undefined };
  }

  return { openingOf };
})();
