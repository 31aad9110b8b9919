// Pasted text as lines, and the size line that may stand above a maze. It knows no cells.
"use strict";

/**
 * A line without its end, or a part of one, and where it starts in the text, counted from 1.
 * @typedef {{text: string, number: number, column: number}} Line
 */

/** @typedef {{line: Line, rows: number, columns?: number}} Size */

Core.lines = (() => {
  const { Mistake, counted } = Core.words;

  const MAX_TEXT = 1 << 20;

  /** @type {(line: Line) => boolean} */
  const isBlank = ({ text }) => /^[ \t\f]*$/.test(text);

  /** @param {string} text @returns {Line[]} */
  function linesOf(text) {
    if (text.length > MAX_TEXT) throw new Mistake("The text is past the limit of 1 MiB.");
    const typed = text.replaceAll("\u00a0", " ").split(/\r\n?|\n/);
    if (typed.at(-1) === "") typed.pop();
    const lines = typed.map((line, index) => {
      return { text: line.replace(/^\ufeff+/, ""), number: index + 1, column: 1 };
    });
    if (lines.every(isBlank)) throw new Mistake("There are no rows to read.");
    return lines;
  }

  /** @type {(line: Line, start: number, length?: number) => Line} */
  const partOf = ({ text, number, column }, start, length = text.length) => {
    return { text: text.slice(start, start + length), number, column: column + start };
  };

  /** Each match of a pattern with the flag g. @param {Line[]} lines @param {RegExp} pattern */
  function matchesIn(lines, pattern) {
    return lines.flatMap((line) =>
      Array.from(line.text.matchAll(pattern), (match) =>
        partOf(line, match.index, match[0].length),
      ),
    );
  }

  /**
   * What is left of the text from the first match on, on that line.
   * @param {Line[]} lines @param {RegExp} pattern
   */
  function firstMatchIn(lines, pattern) {
    const line = lines.find(({ text }) => pattern.test(text));
    return line && partOf(line, line.text.search(pattern));
  }

  /**
   * The lines that hold more than spaces and tabs, without those round them.
   * @param {Line[]} lines
   */
  const trimmed = (lines) => matchesIn(lines, /[^ \t](.*[^ \t])?/gs);

  /** @type {(line: Line, words: string) => string} */
  const placed = ({ number, column }, words) => `Line ${number}, column ${column}: ${words}.`;

  /**
   * The size line, which may have a title above it, and the lines below it; or else all lines.
   * @param {Line[]} lines @param {RegExp} stray Finds a character that no row may hold.
   * @returns {{size?: Size, body: Line[]}}
   */
  function splitHeading(lines, stray) {
    for (const line of lines.filter((one) => !isBlank(one)).slice(0, 2)) {
      if (!stray.test(line.text)) break;
      const numbers = line.text.match(/^[ \t\f]*(\d+)(?:[ \t\f]+(\d+))?[ \t\f]*$/);
      if (!numbers) continue;
      const columns = numbers[2] === undefined ? undefined : Number(numbers[2]);
      return { size: { line, rows: Number(numbers[1]), columns }, body: lines.slice(line.number) };
    }
    return { body: lines };
  }

  /** COLUMNS ROWS will do too. @param {Size} size @param {number} height @param {number} width */
  function fitsSize({ rows, columns }, height, width) {
    if (columns === undefined) return rows === height;
    return (rows === height && columns === width) || (rows === width && columns === height);
  }

  /** @param {Size | undefined} size @param {number} height @param {number} width */
  function checkSizeLine(size, height, width) {
    if (!size || fitsSize(size, height, width)) return;
    const stated =
      size.columns === undefined ? counted(size.rows, "row") : `${size.rows} x ${size.columns}`;
    const words = `the size line says ${stated}, but the rows are ${height} x ${width}`;
    throw new Mistake(placed(size.line, words));
  }

  return {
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
  };
})();
