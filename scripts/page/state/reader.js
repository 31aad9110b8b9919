// Reads a pasted maze as the three programs do. testdata/input.md gives the rules.
"use strict";

/**
 * What one program makes of a text: a maze, which may still break a rule, or else a refusal.
 * @typedef {object} Reading
 * @property {Program} program
 * @property {Maze} [maze]
 * @property {Error} [refusal]
 */

State.reader = (() => {
  const { Mistake, quoted } = Core.words;
  const {
    MAX_TEXT,
    isBlank,
    linesOf,
    partOf,
    matchesIn,
    firstMatchIn,
    trimmed,
    placed,
    splitHeading,
    fitsSize,
    checkSizeLine,
  } = Core.lines;
  const { Maze, checkSize } = Core.maze;
  const { CELLS, fromRows, isEven } = Core.rows;
  const { brokenRule } = Core.rules;
  const { ORDERS, runOf } = Searches.table;

  /** The reader gave up at a character, and not after the last one. */
  class StoppedAt extends Mistake {
    /** @param {Line} line @param {string} words */
    constructor(line, words) {
      super(placed(line, words));
      this.line = line;
    }
  }

  /** @type {Record<Program, RegExp>} Finds a character that has no place in a line of rows. */
  const STRAYS = {
    "mirror-path": /[^#./`\\ \t]/,
    "find-path": /[^#X*.SGsg \t,]/,
    "shortest-path": /[^* sfSF]/,
  };
  const READERS = {
    "mirror-path": readMirrors,
    "find-path": readFindPath,
    "shortest-path": readShortestPath,
  };

  /**
   * The program that accepts the text has it. If none does, the one that got furthest has the say:
   * it throws its refusal, or gives a maze that breaks a rule, which the user can see and mend.
   * @param {string} text @param {Program} inUse It wins a tie.
   * @returns {{program: Program, maze: Maze}}
   */
  function readMaze(text, inUse) {
    const lines = linesOf(text);
    const programs = /** @type {Program[]} */ ([...new Set([inUse, ...Object.keys(READERS)])]);
    const readings = programs.map((program) => readAs(program, lines));
    const furthest = readings.reduce((best, one) => (progress(one) > progress(best) ? one : best));
    const { program, maze, refusal } = readings.find(isAccepted) ?? furthest;
    if (!maze) throw refusal;
    return { program, maze };
  }

  /** @param {Program} program @param {Line[]} lines @returns {Reading} */
  function readAs(program, lines) {
    try {
      const { size, body } = splitHeading(lines, STRAYS[program]);
      return { program, maze: READERS[program](body, size) };
    } catch (refusal) {
      if (!(refusal instanceof Mistake)) throw refusal;
      return { program, refusal };
    }
  }

  /** @type {(reading: Reading) => boolean} */
  const isAccepted = ({ program, maze }) => maze !== undefined && !brokenRule(program, maze);

  /** A number that grows with the place at which the reader gave up. @param {Reading} reading */
  function progress({ refusal }) {
    if (!(refusal instanceof StoppedAt)) return Infinity;
    return refusal.line.number * MAX_TEXT + refusal.line.column;
  }

  /** @param {Program} program @param {Line[]} lines */
  function checkCells(program, lines, pattern = STRAYS[program]) {
    const stray = firstMatchIn(lines, pattern);
    if (!stray) return;
    const [character] = stray.text;
    const words = `${quoted(character)} is not a cell of ${program}: ${CELLS[program].names}`;
    throw new StoppedAt(stray, words);
  }

  /** @type {(lines: Line[]) => string[]} */
  const textsOf = (lines) => lines.map(({ text }) => text);

  /** @type {(lines: Line[]) => number} */
  const longest = (lines) => new Maze(textsOf(lines)).width;

  /** @param {Program} program @param {string[]} rows @param {Size} [size] */
  function mazeOf(program, rows, size) {
    checkSizeLine(size, rows.length, new Maze(rows).width);
    return fromRows(program, rows);
  }

  // mirror-path: plain rows, or a list of them.

  /** @param {Line[]} body @param {Size} [size] */
  function readMirrors(body, size) {
    const { form, rows } = mirrorRows(trimmed(body));
    checkCells("mirror-path", rows, /[^#./`\\]/);
    const odd = rows.find(({ text }) => text.length !== rows[0].text.length);
    if (odd) {
      const lengths = `length ${odd.text.length}, but the first has ${rows[0].text.length}`;
      throw new Mistake(
        placed(odd, `this row has ${lengths}; mirror-path needs them equally long`),
      );
    }
    return new Maze(mazeOf("mirror-path", textsOf(rows), size).rows, { form });
  }

  /** @param {Line[]} lines @returns {{form?: Form, rows: Line[]}} */
  function mirrorRows(lines) {
    const [first, ...others] = lines;
    // The statement numbers its examples: 1. { ...
    const opening = first?.text.match(/^(\d+\. )?\{/);
    if (opening) {
      return {
        form: "braces",
        rows: rowsInBraces([partOf(first, opening[0].length - 1), ...others]),
      };
    }
    if (first && /^\d+[ \t]/.test(first.text)) return { form: "counted", rows: countedRows(lines) };
    return { rows: lines };
  }

  /** As in { "#.#", "#.#", "#.#" }, with no escapes. @param {Line[]} lines */
  function rowsInBraces(lines) {
    const [brace, ...tokens] = matchesIn(lines, /"[^"]*"|[^ \t]/gu);
    const rows = [];
    let last = "{";
    for (const token of tokens) {
      const mark = token.text[0];
      if (last === "}") throw new StoppedAt(token, "there is text after the closing '}'");
      if (last === '"' && !",}".includes(mark)) {
        throw new StoppedAt(token, "a row must be followed by ',' or '}'");
      }
      if (last !== '"' && mark !== "}") {
        const isRow = mark === '"' && token.text.length > 1;
        if (!isRow) throw new StoppedAt(token, "a row must stand in double quotes, on one line");
        rows.push(partOf(token, 1, token.text.length - 2));
      }
      last = mark;
    }
    if (last !== "}") throw new Mistake(placed(brace, "this '{' is never closed"));
    return rows;
  }

  /** As in 3 #.# #.# #.# @param {Line[]} lines */
  function countedRows(lines) {
    const [count, ...rows] = matchesIn(lines, /[^ \t]+/g);
    checkCells("mirror-path", rows);
    if (Number(count.text) === rows.length) return rows;
    throw new Mistake(
      placed(count, `the count is ${count.text}, but the rows number ${rows.length}`),
    );
  }

  // find-path: rows that may be indented, with a separator between their cells.

  const SEPARATORS = [", ", ",", " ", "\t"];

  /** @param {Line[]} body @param {Size} [size] */
  function readFindPath(body, size) {
    checkCells("find-path", body);
    const lines = body.filter((line) => !isBlank(line));
    const rows = trimmed(lines);
    checkIndents(lines);
    checkSeparators(rows);
    // Unless the cells are separated, a line of spaces may be a row too.
    if (!firstMatchIn(rows, /\./)) refuseSpaces(firstMatchIn(rows, /[, \t]/) ? lines : body);
    return mazeOf(
      "find-path",
      textsOf(rows).map((row) => withoutSpacing(row).toUpperCase()),
      size,
    );
  }

  /** @type {(row: string) => string} */
  const withoutSpacing = (row) => row.replace(/[ \t,]/g, "");

  /** @param {Line[]} lines */
  function checkIndents(lines) {
    const indentOf = (/** @type {Line} */ { text }) => text.slice(0, text.search(/[^ \t]/));
    const odd = lines.find((line) => indentOf(line) !== indentOf(lines[0]));
    if (!odd) return;
    const advice = "indent all rows alike, and write an open cell as '.'";
    throw new Mistake(
      placed(odd, `this row is not indented like line ${lines[0].number}; ${advice}`),
    );
  }

  /** The first row of more than one character shows the separator, if any. @param {Line[]} rows */
  function checkSeparators(rows) {
    /** @type {(row: Line, separator: string) => string} */
    const spaced = ({ text }, separator) => [...withoutSpacing(text)].join(separator);
    const model = rows.find(({ text }) => text.length > 1);
    const separator = SEPARATORS.find((one) => model && model.text === spaced(model, one)) ?? "";
    const odd = rows.find((row) => row.text !== spaced(row, separator));
    if (!odd) return;
    const wanted = spaced(odd, separator);
    const at = [...odd.text].findIndex((character, index) => character !== wanted[index]);
    const words = "space all cells alike or not at all, and write an open cell as '.'";
    throw new Mistake(placed(partOf(odd, at < 0 ? odd.text.length : at), words));
  }

  /** A maze with no open cell was probably drawn with spaces for them. @param {Line[]} lines */
  function refuseSpaces(lines) {
    const space = matchesIn(lines, /,? /g).find(({ text }) => text === " ");
    if (!space) return;
    throw new Mistake(placed(space, "a space in a maze with no '.'; write an open cell as '.'"));
  }

  // shortest-path: a space is a cell and editors strip spaces, so the size can be in doubt.

  /** @param {Line[]} body @param {Size} [size] */
  function readShortestPath(body, size) {
    checkCells("shortest-path", body);
    if (size) return readUnderSize(body, size);
    const typed = fromFirstToLast(body, isTyped);
    if (isWhole(typed)) return filledOut(typed, longest(typed));
    const sure = fromFirstToLast(body, (line) => !isBlank(line));
    const [above, below] = [sure[0] !== body[0], sure.at(-1) !== body.at(-1)];
    if (!above && !below && isSquare(sure)) return filledOut(sure, sure.length);
    // Uneven rows were stripped, and an open last row may have gone with the spaces.
    return sureCells(sure, above, below || !isEven(textsOf(sure)));
  }

  /** @param {Line[]} body @param {Size} size */
  function readUnderSize(body, size) {
    const [rows, width] = rowsUnderSize(body, size);
    if (size.columns !== undefined) return filledOut(rows, width);
    if (isWhole(rows) || isSquare(rows)) return filledOut(rows, longest(rows));
    return sureCells(rows, false, false);
  }

  /**
   * The first reading that fits: an exact rectangle, stripped rows, or uneven rows as typed.
   * @param {Line[]} body @param {Size} size @returns {[rows: Line[], width: number]}
   */
  function rowsUnderSize(body, size) {
    const rectangle = body.filter(isTyped);
    const width = longest(body);
    const isExact = isEven(textsOf(rectangle)) && fitsSize(size, rectangle.length, width);
    if (isExact) return [rectangle, width];

    // A line of spaces is a row too many only if it ends an unbroken rectangle.
    const typed = body.slice(0, body.findLastIndex(isTyped) + 1);
    const needed = isEven(textsOf(typed))
      ? typed.length
      : body.findLastIndex((line) => !isBlank(line)) + 1;
    const { rows, columns = width } = size;
    const heightFits = needed <= rows && rows <= body.length;
    if (heightFits && usedWidth(body) <= columns) return [body.slice(0, rows), columns];

    checkSizeLine(size, typed.length, width);
    return [typed, width];
  }

  /**
   * The cells that every reading has, unless open cells that may be lost would change the answer.
   * @param {Line[]} rows @param {boolean} above @param {boolean} below A row may be lost there.
   */
  function sureCells(rows, above, below) {
    const maze = filledOut(rows, usedWidth(rows));
    const margin = (/** @type {boolean} */ isLost) => (isLost ? [""] : []);
    const withMargin = [...margin(above), ...maze.rows, ...margin(below)];
    const widest = new Maze(withMargin.map((row) => row.padEnd(maze.width + 1, ".")));
    const { path = [] } = runOf({ search: "queue", order: ORDERS[0], maze: widest });
    const top = Number(above);
    const leaving = path.find(({ at }) => !maze.spans([at[0] - top, at[1]]))?.source;
    if (!leaving) return maze;
    const words =
      "the shortest path goes on through spaces that an editor may have stripped, " +
      `so put a size line (ROWS COLUMNS, such as ${maze.height} ${maze.width}) above the rows`;
    throw new Mistake(placed(partOf(rows[leaving[0] - top], leaving[1]), words));
  }

  /** @param {Line[]} rows @param {number} width */
  function filledOut(rows, width) {
    checkSize(rows.length, width);
    const cells = textsOf(rows).map((row) => row.slice(0, width).padEnd(width).toLowerCase());
    return fromRows("shortest-path", cells);
  }

  /**
   * Rows of one length are whole if they are square, or show that nothing was stripped.
   * @param {Line[]} rows
   */
  function isWhole(rows) {
    const keepsSpaces = rows.some(({ text }) => text.endsWith(" "));
    return isEven(textsOf(rows)) && (rows.length === longest(rows) || keepsSpaces);
  }

  /** @type {(rows: Line[]) => boolean} Once they are filled out. */
  const isSquare = (rows) => longest(rows) === rows.length && usedWidth(rows) === rows.length;

  /** @type {(lines: Line[]) => number} Up to the last column that holds more than spaces. */
  const usedWidth = (lines) => new Maze(textsOf(lines).map((text) => text.trimEnd())).width;

  /** @type {(line: Line) => boolean} */
  const isTyped = ({ text }) => text !== "";

  /** @type {(lines: Line[], isWanted: (line: Line) => boolean) => Line[]} */
  const fromFirstToLast = (lines, isWanted) =>
    lines.slice(lines.findIndex(isWanted), lines.findLastIndex(isWanted) + 1);

  return { readMaze };
})();
