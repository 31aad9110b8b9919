// The page's own maze: the one that watch.py put into it, or else the first.
"use strict";

State.given = (() => {
  const { Maze } = Core.maze;
  const { fromRows } = Core.rows;
  const { FIRST_SEARCHES, ORDERS } = Searches.table;
  const { firstMazeFor } = State.lab;

  /**
   * The name is that of the maze's file.
   * @param {string} json @returns {{own: Setup, name: string}}
   */
  function readGiven(json) {
    if (!json) {
      const search = FIRST_SEARCHES["find-path"];
      return { own: { search, order: ORDERS[0], maze: firstMazeFor(search) }, name: "" };
    }
    const { program, rows, search, order, name, answerForm } = JSON.parse(json);
    const own = {
      search: search ?? FIRST_SEARCHES[/** @type {Program} */ (program)],
      order,
      maze: new Maze(fromRows(program, rows).rows, { form: formOf(answerForm?.[0]) }),
    };
    return { own, name };
  }

  /**
   * @param {string | undefined} start What the answer has before its rows.
   * @returns {Form | undefined}
   */
  function formOf(start) {
    if (!start) return undefined;
    return start.startsWith("{") ? "braces" : "counted";
  }

  return { readGiven };
})();
