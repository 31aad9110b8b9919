// Pasted text gets the answer that the program gives, or is refused as the program refuses it.
"use strict";

const assert = require("node:assert/strict");
const { readFileSync } = require("node:fs");
const path = require("node:path");
const { test } = require("node:test");
const { Core, Searches, State, ROOT, answerOf, casesIn, readText } = require("./harness.js");
const { savedOddly } = require("./odd-text.js");
const { Random } = require("./random.js");

const { Mistake } = Core.words;
const { asRows } = Core.rows;
const { FIRST_SEARCHES, runOf } = Searches.table;
const { readMaze } = State.reader;

const PROGRAMS = Object.keys(FIRST_SEARCHES);
/** Of each program's. More can be asked for, after a change to a reader. */
const ODD_MAZES = Number(process.env.ODD_MAZES ?? 700);

/** The program that the page chooses and its answer, or else the page's complaint. */
function pasted(text, inUse = "find-path") {
  try {
    const { program, maze } = readMaze(text, inUse);
    const { answer, fault } = runOf({ search: FIRST_SEARCHES[program], order: "NESW", maze });
    return fault ? { complaint: fault.words } : { program, answer };
  } catch (error) {
    if (!(error instanceof Mistake)) throw error;
    return { complaint: error.message };
  }
}

/** Returns whether the program accepts the text. */
function checkAgainst(program, text) {
  const answer = answerOf(program, text);
  for (const inUse of PROGRAMS) {
    const page = pasted(text, inUse);
    const about = `${JSON.stringify(text)} for ${program}: ${page.complaint}`;
    if (answer !== undefined) assert.deepEqual(page, { program, answer }, about);
    else if (page.program) assert.equal(page.answer, answerOf(page.program, text), about);
  }
  return answer !== undefined;
}

/** The text of a case, as an editor would show it. */
function textOf(name) {
  const bytes = readFileSync(path.join(ROOT, `${name}.in`));
  return bytes.toString(bytes[0] === 0xff && bytes[1] === 0xfe ? "utf16le" : "utf8");
}

for (const program of PROGRAMS) {
  test(`the stored cases of ${program}`, () => {
    for (const name of [...casesIn(program), ...casesIn(`extended/${program}`)]) {
      assert.deepEqual(pasted(textOf(name)), { program, answer: readText(`${name}.out`) }, name);
    }
    for (const name of casesIn(`errors/${program}`)) checkAgainst(program, textOf(name));
  });

  test(`oddly saved mazes of ${program}`, () => {
    const random = new Random(3);
    const texts = Array.from({ length: ODD_MAZES }, () => savedOddly(random, program));
    const accepted = texts.filter((text) => checkAgainst(program, text)).length / ODD_MAZES;
    assert.ok(accepted > 0.3 && accepted < 0.9, `${accepted} of them are accepted`);
  });

  test(`rows of ${program} that are copied out come back the same, even stripped`, () => {
    const random = new Random(4);
    for (let count = 0; count < 200; count++) {
      const maze = Core.rows.fromRows(program, random.rows(program, 6));
      const stripped = asRows(program, maze).replace(/ +$/gm, "");
      assert.deepEqual(readMaze(stripped, "find-path"), { program, maze }, stripped);
    }
  });
}

test("the stored cases of shortest-path, with their spaces stripped", () => {
  for (const name of casesIn("shortest-path")) {
    checkAgainst("shortest-path", textOf(name).replace(/ +$/gm, ""));
  }
});

test("the reader that got furthest names the cause and the place", () => {
  for (const [text, words] of [
    [" \n", "no rows"],
    ["S.\n.<G\n", "Line 2, column 2: '<' is not a cell of find-path"],
    ["S\u202e.G", "Line 1, column 2: U+202E"],
    ["S.\u{1f600}G", "Line 1, column 3: U+1F600"],
    ["s f\n*o*", "Line 2, column 2: 'o' is not a cell of shortest-path"],
    ["#/#\n#o#", "Line 2, column 2: 'o' is not a cell of mirror-path"],
    ['{ "#.#",\n  "#o#", "#.#" }', "Line 2, column 5: 'o' is not a cell of mirror-path"],
    ['{ "#.#" "#.#" }', "Line 1, column 9: a row must be followed by ',' or '}'"],
    ['{ "#.#", #.# }', "Line 1, column 10: a row must stand in double quotes"],
    ['{ "#.#",', "Line 1, column 1: this '{' is never closed"],
    ['{ "#.#" };', "Line 1, column 10: there is text after"],
    ["4 #.# #.# #.#", "the count is 4, but the rows number 3"],
    ["#.#\n#/\n#.#", "Line 2, column 1: this row has length 2, but the first has 3"],
    ["S.\n .G", "Line 2, column 1: this row is not indented like line 1"],
    ["S . .\n. #G", "Line 2, column 4: space all cells alike"],
    ["S # G", "Line 1, column 2: a space in a maze with no '.'"],
    ["3 2\nS.\n.G\n", "the size line says 3 x 2, but the rows are 2 x 2"],
    ["s\n**\nf\n", "Line 1, column 2: the shortest path goes on through spaces"],
    ["1 99999999999\nsf\n", "past the limit"],
    [`SG${".".repeat(199)}`, "1 x 201 is past the limit"],
    [".".repeat(2 ** 20 + 1), "past the limit of 1 MiB"],
  ]) {
    for (const inUse of PROGRAMS) {
      const { complaint } = pasted(text, inUse);
      assert.ok(complaint.includes(words), `${text.slice(0, 40)} under ${inUse}: ${complaint}`);
    }
  }
});

test("a maze that breaks a rule is shown, with that rule", () => {
  for (const [inUse, text, words] of [
    ["find-path", "..G", "no start"],
    ["find-path", "S..", "no goal"],
    ["find-path", "..\n..", "no start"],
    ["shortest-path", "s  ", "no finish"],
    ["mirror-path", "SGS", "(0,2) is a second start"],
    ["find-path", "sff", "(0,2) is a second finish"],
    ["find-path", "#/#\n#.#", "too small"],
    ["mirror-path", ".##\n#..\n###", "(0,0) is a corner"],
    ["find-path", "#.#\n/.#\n#.#", "(1,0) is on the boundary"],
    ["mirror-path", "###\n#.#\n###", "no opening"],
    ["mirror-path", "#.#\n#.#\n###", "(0,1) is the only opening"],
    ["mirror-path", "#.#\n...\n###", "(1,2) is a third opening"],
    ["find-path", "#.#\n###\n#.#", "(1,1) is a wall that stops the beam"],
  ]) {
    assert.ok(readMaze(text, inUse).maze);
    assert.ok(pasted(text, inUse).complaint.includes(words), text);
  }
});
