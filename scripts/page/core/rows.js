// A maze as plain rows, in the cells of any of the three programs.
"use strict";

Core.rows = (() => {
  const { Mistake, written, counted, quoted } = Core.words;
  const { Maze, checkSize } = Core.maze;
  const { brokenRule } = Core.rules;

  const MAX_TEXT = 1 << 20;
  const SIZE_LINE = /^\s*(\d+)(?:[ \t]+(\d+))?[ \t]*\n/;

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
  const PROGRAMS = /** @type {Program[]} */ (Object.keys(CELLS));

  /** @type {(row: string, from: string, to: string) => string} */
  const translated = (row, from, to) => Array.from(row, (cell) => to[from.indexOf(cell)]).join("");

  /** What the program would read as this maze. @param {Program} program @param {Maze} maze */
  function asRows(program, maze) {
    const rows =
      program === "shortest-path"
        ? maze.rows.map((row) => translated(row.padEnd(maze.width, "#"), "#X*.SG", "*** sf"))
        : maze.rows;
    return rows.join("\n") + "\n";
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
    const empty = maze.rows.indexOf("");
    const short = maze.rows.findIndex((row) => row.length < maze.width);
    if (empty >= 0) throw new Mistake(`Row ${empty} (from 0) is empty.`);
    if (short >= 0 && program !== "find-path") {
      const lengths = `${counted(maze.rows[short].length, "cell")}, and another has ${maze.width}`;
      const hint = " A space is a cell. A size line (ROWS COLUMNS) on top fills out short rows.";
      const words = `Row ${short} (from 0) has ${lengths}.`;
      throw new Mistake(program === "shortest-path" ? words + hint : words);
    }
  }

  /**
   * Pasted rows, perhaps under a size line, as a maze of the program whose cells they hold. Rows of
   * only # and . are taken for mirror-path if they keep its rules, and else for the program in use.
   * @param {string} text @param {Program} inUse @returns {{program: Program, maze: Maze}}
   */
  function readRows(text, inUse) {
    if (text.length > MAX_TEXT) throw new Mistake("The text is past the limit of 1 MiB.");
    const tidy = text
      .replace(/^\ufeff/, "")
      .replaceAll("\u00a0", " ")
      .replace(/\r\n?/g, "\n");
    const [sizeLine = "", ...numbers] = tidy.match(SIZE_LINE) ?? [];
    const size = numbers.filter(Boolean).map(Number);
    const body = tidy.slice(sizeLine.length);
    if (!body.trim()) throw new Mistake("There are no rows to read.");
    const lines = body.replace(/\n$/, "").split("\n");

    const programs = [inUse, ...PROGRAMS.filter((program) => program !== inUse)];
    const readings = programs.map((program) => {
      const rows = rowsAmong(lines, program, size);
      return { program, rows, strays: straysIn(program, rows) };
    });
    const clean = readings.filter(({ strays }) => strays.count === 0);
    if (clean.length === 0) {
      // The program that knows most of the characters has the most useful thing to say.
      const [{ program, strays }] = readings.sort((a, b) => a.strays.count - b.strays.count);
      throw new Mistake(`${strays.first} is not a cell of ${program}: ${CELLS[program].names}.`);
    }
    const keepsItsRules = clean.find(({ program, rows }) => {
      return program === "mirror-path" && isEven(rows) && !brokenRule(program, new Maze(rows));
    });
    const { program, rows } = keepsItsRules ?? clean[0];
    const maze = fromRows(program, rows);
    const [height = maze.height, width = maze.width] = size;
    if (height !== maze.height || width !== maze.width) {
      const found = `${maze.height} x ${maze.width}`;
      throw new Mistake(`The size line says ${size.join(" x ")}, but the rows are ${found}.`);
    }
    return { program, maze };
  }

  /**
   * Editors strip the spaces that are cells of shortest-path, so a size line brings them back.
   * @param {string[]} lines @param {Program} program @param {number[]} size
   */
  function rowsAmong(lines, program, [height, width]) {
    if (program === "shortest-path" && width !== undefined) {
      const count = Math.max(height, lines.findLastIndex(Boolean) + 1);
      checkSize(count, width);
      return lines.slice(0, count).map((row) => row.padEnd(width));
    }
    const all = program === "shortest-path" ? lines : lines.map((line) => line.trimEnd());
    return all.slice(all.findIndex(Boolean), all.findLastIndex(Boolean) + 1);
  }

  /** @type {(rows: string[]) => boolean} */
  const isEven = (rows) => rows.every((row) => row.length === rows[0].length);

  /** The characters that are not its cells. @param {Program} program @param {string[]} rows */
  function straysIn(program, rows) {
    let [count, first] = [0, ""];
    for (const [row, cells] of rows.entries()) {
      for (const [column, cell] of [...cells].entries()) {
        if (CELLS[program].typed.includes(cell)) continue;
        count += 1;
        first ||= `${quoted(cell)} at ${written([row, column])}`;
      }
    }
    return { count, first };
  }

  return { MAX_TEXT, CELLS, translated, asRows, fromRows, readRows, isEven, straysIn };
})();
