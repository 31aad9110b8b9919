// A maze as plain rows, in the cells of any of the three programs.
"use strict";

Core.rows = (() => {
  const { Mistake, counted } = Core.words;
  const { Maze, checkSize } = Core.maze;

  /** @type {Record<Program, {typed: string, held: string, names: string}>} */
  const CELLS = {
    "find-path": { typed: "#X*.SG", held: "#X*.SG", names: "# wall, . open, S start, G goal" },
    "shortest-path": {
      typed: "* sf",
      held: "#.SG",
      names: "* wall, space open, s start, f finish",
    },
    "mirror-path": { typed: "#./`\\", held: "#./`\\", names: "# wall, . open, / and ` mirrors" },
  };

  /** @type {(row: string, from: string, to: string) => string} */
  const translated = (row, from, to) => Array.from(row, (cell) => to[from.indexOf(cell)]).join("");

  /**
   * What the program would read as this maze. A size line keeps shortest-path's spaces safe.
   * @param {Program} program @param {Maze} maze
   */
  function asRows(program, maze) {
    if (program !== "shortest-path") return inForm(maze.rows);
    const rows = maze.rows.map((row) =>
      translated(row.padEnd(maze.width, "#"), "#X*.SG", "*** sf"),
    );
    return inForm([`${maze.height} ${maze.width}`, ...rows]);
  }

  /** @param {string[]} rows @param {Form} [form] By default, a row a line. */
  function inForm(rows, form) {
    if (form === "braces") return `{"${rows.join('", "')}" }\n`;
    if (form === "counted") return `${rows.length} ${rows.join(" ")}\n`;
    return `${rows.join("\n")}\n`;
  }

  /** @param {Program} program @param {string[]} rows Each holds only the program's cells. */
  function fromRows(program, rows) {
    const { typed, held } = CELLS[program];
    const maze = new Maze(rows.map((row) => translated(row, typed, held)));
    checkShape(program, maze);
    return maze;
  }

  /** @param {Program} program @param {Maze} maze */
  function checkShape(program, maze) {
    checkSize(maze.height, maze.width);
    if (maze.height === 0) throw new Mistake("There are no rows to read.");
    const empty = maze.rows.indexOf("");
    const short = maze.rows.findIndex((row) => row.length < maze.width);
    if (empty >= 0) throw new Mistake(`Row ${empty} (from 0) is empty.`);
    if (short >= 0 && program !== "find-path") {
      const lengths = `${counted(maze.rows[short].length, "cell")}, and another has ${maze.width}`;
      throw new Mistake(`Row ${short} (from 0) has ${lengths}.`);
    }
  }

  /** @type {(rows: string[]) => boolean} */
  const isEven = (rows) => rows.every((row) => row.length === rows[0].length);

  return { CELLS, translated, asRows, inForm, fromRows, isEven };
})();
