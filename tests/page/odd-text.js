// A maze as people save it, which sometimes damages it.
"use strict";

const TITLES = ["Maze 3", "# my maze", "7", "S.G", "sf", "12 by 12"];
const STRAYS = [...'  \t\t,.#*/"{}sSfGxo7+\f\u00a0\u200b\ufeff'];

/** @returns {string} */
function savedOddly(random, program) {
  const rows = random.rows(program, 6);
  let lines = FORMS[program](random, rows);
  if (random.chance(0.3)) lines = lines.map((line) => line.replace(/[sgf]/gi, otherCase));
  if (random.chance(0.15)) lines = withBlankLine(random, lines, random.between(0, lines.length));
  if (random.chance(0.4)) lines = [...heading(random, rows), ...lines];
  if (random.chance(0.25)) lines = withBlankLine(random, lines, 0);
  if (random.chance(0.25)) lines = withBlankLine(random, lines, lines.length);

  const ends = random.anyOf([["\n"], ["\n"], ["\r\n"], ["\r"], ["\n", "\r\n"]]);
  let text = lines.map((line) => line + random.anyOf(ends)).join("");
  if (random.chance(0.2)) text = text.replace(/\r?\n$/, "");
  if (random.chance(0.1)) text = text.replaceAll(" ", "\u00a0");
  if (random.chance(0.1)) text = `\ufeff${text}`;
  return random.chance(0.3) ? damaged(random, text) : text;
}

const FORMS = {
  "mirror-path"(random, rows) {
    const gap = () => random.anyOf(["", " ", " ", "\t", "\n  "]);
    const list = rows.map((row) => `${gap()}"${row}"`).join(",") + random.anyOf(["", "", ","]);
    const braces = `${random.anyOf(["", "4. "])}{${list}${gap()}}`;
    const counted = `${rows.length} ${rows.join(random.anyOf([" ", "\n", " \t"]))}`;
    const plain = rows.map((row) => gap() + row + gap()).join("\n");
    return random.anyOf([braces, counted, plain]).split("\n");
  },
  "find-path"(random, rows) {
    const separator = random.anyOf(["", "", "", " ", "\t", ",", ", "]);
    const [indent, trailer] = [random.anyOf(["", "", "  ", "\t"]), random.anyOf(["", "", " "])];
    const isRagged = random.chance(0.2);
    const cells = (row) => [...(isRagged ? row.replace(/#+$/, "") : row)];
    return rows.map((row) => indent + cells(row).join(separator) + trailer);
  },
  "shortest-path"(random, rows) {
    if (random.chance(0.6)) return rows.map((row) => row.trimEnd());
    return rows.map((row) => (random.chance(0.1) ? `${row} ` : row));
  },
};

const otherCase = (letter) => (letter < "a" ? letter.toLowerCase() : letter.toUpperCase());

function withBlankLine(random, lines, at) {
  return [...lines.slice(0, at), random.anyOf(["", "", " ", "   "]), ...lines.slice(at)];
}

function heading(random, rows) {
  const [height, width] = [rows.length + random.anyOf([0, 0, 0, 0, 1, -1]), rows[0].length];
  const size = random.anyOf([`${height} ${width}`, ` ${width}\t${height} `, `${height}`]);
  return random.chance(0.3) ? [random.anyOf(TITLES), size] : [size];
}

/** One character is lost, added or changed. */
function damaged(random, text) {
  const at = random.between(0, text.length - 1);
  const added = random.chance(0.7) ? random.anyOf(STRAYS) : "";
  return text.slice(0, at) + added + text.slice(at + random.between(0, 1));
}

module.exports = { savedOddly };
