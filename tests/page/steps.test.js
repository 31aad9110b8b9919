// The page's searches, held to the stored answers, to the programs and to the text of watch.py.
"use strict";

const assert = require("node:assert/strict");
const { test } = require("node:test");
const { Core, Searches, answerOf, casesIn, labOn, readText, watched } = require("./harness.js");
const { Random } = require("./random.js");

const { fromRows } = Core.rows;
const { replay } = Searches.steps;
const { FIRST_SEARCHES, ORDERS, SEARCHES, runOf } = Searches.table;

const ACTIONS = {
  CALLS: Searches.recursion.CALLS,
  STACKING: Searches.stack.STACKING,
  QUEUEING: Searches.breadthFirst.QUEUEING,
  SHINING: Searches.laser.SHINING,
};
/** The line of text for each kind of step. */
const LINES = {
  CALLS: {
    FIRST_CALL: "call {at} (start): mark {at}",
    CALL: "call {at} ({way}): mark {at}",
    OUTSIDE_CALL: "call {at} ({way}): outside, return false",
    WALL_CALL: "call {at} ({way}): wall, return false",
    MARKED_CALL: "call {at} ({way}): marked, return false",
    CROSSED_OUT_CALL: "call {at} ({way}): marked x, return false",
    GOAL_CALL: "call {at} ({way}): goal, return true",
    DEAD_END: "back at {at}: dead end, return false",
    NO_PATH: "back at {at}: dead end, return false",
    UNMARK: "back at {at}: dead end, leave an x, return false",
    NO_PATH_UNMARKING: "back at {at}: dead end, leave an x, return false",
    SUCCESS: "back at {at}: return true",
  },
  STACKING: {
    FIRST_PUSH: "push {at} (start)",
    PUSH: "push {at} ({way})",
    PUSH_AGAIN: "push {at} ({way})",
    POP: "pop {at}: mark {at}",
    POP_DEAD_END: "pop {at}: mark {at}, dead end",
    POP_MARKED: "pop {at}: marked already, nothing to push",
    POP_GOAL: "pop {at}: goal",
    EMPTY: "the stack is empty",
  },
  QUEUEING: {
    FIRST_ADD: "add {at} (start): mark {at}, distance {number}",
    ADD: "add {at} ({way}): mark {at}, distance {number}",
    ADD_FINISH: "add {at} ({way}): mark {at}, distance {number}, the finish",
    TAKE: "take {at}",
    TAKE_WITH_NOTHING_NEW: "take {at}: nothing to add",
    TAKE_FINISH: "take {at}: the finish",
    WALK_FROM: "walk back from {at}",
    WALK: "back to {at}: move {number} is {way}",
    EMPTY: "the queue is empty",
  },
  SHINING: {
    ENTER: "enter at {at}, heading {way}",
    STRETCH: "stretch {way} from {at}, length {number}",
    ALONG_ROW: "mark {at} with -",
    ALONG_COLUMN: "mark {at} with |",
    CROSS: "mark {at} with +, a crossing",
    TURN: "turn {way} at the mirror {at}",
    LEAVE: "leave at {source}",
  },
};
const LINE_OF = new Map();
for (const [group, lines] of Object.entries(LINES)) {
  for (const [name, line] of Object.entries(lines)) LINE_OF.set(ACTIONS[group][name], line);
}

const rowsOf = (text) => text.split("\n").slice(0, -1);

function runOn(rows, search, order = "NESW") {
  return runOf({ search, order, maze: fromRows(SEARCHES[search].program, rows) });
}

/** Returns the run, once its steps, its numbers and its answer are found to be the text's. */
function checkAgainstText(rows, search, order) {
  const { program } = SEARCHES[search];
  const options = program === "find-path" ? ["--search", search, "--order", order] : [];
  const input = `${rows.length} ${rows[0].length}\n${rows.join("\n")}\n`;
  const [steps, numbered, answer] = watched(input, program, ...options).split("\n\n");
  const run = runOn(rows, search, order);
  const about = `${search} in the order ${order} on\n${input}`;

  const lineOf = (step) => LINE_OF.get(step.action).replace(/{(\w+)}/g, (_, name) => step[name]);
  assert.equal(run.steps.map(lineOf).join("\n"), steps.replace(/^ *(\[\d+\] )?/gm, ""), about);
  assert.equal(`Answer:\n${run.answer}`, answer, about);

  const { cells, visited } = replay(SEARCHES[search], run, run.steps.length);
  const grid = numbered.split("\n").slice(1, -1);
  for (const [row, line] of grid.entries()) {
    for (const [column, word] of line.trim().split(/ +/).entries()) {
      const number = /^\d+$/.test(word) ? Number(word) : undefined;
      assert.equal(cells.get(Core.maze.keyOf([row, column]))?.number, number, about);
    }
  }
  // The text also counts a finish that is marked.
  const marked = visited + Number(steps.includes(", the finish"));
  assert.equal(numbered.split("\n").at(-1), `Cells visited: ${marked}`, about);

  if (!run.path) assert.ok(search === "beam" || answer.includes("NO PATH"), about);
  else if (search !== "stack") {
    assert.equal(run.path.length, steps.match(/back at \S+ return true|back to/g).length, about);
  }
  return run;
}

test("each stored maze gets its stored answer", () => {
  for (const [program, search] of Object.entries(FIRST_SEARCHES)) {
    for (const name of casesIn(program)) {
      const { answer } = runOn(rowsOf(readText(`${name}.in`)), search);
      assert.equal(answer, readText(`${name}.out`), name);
    }
  }
});

test("random mazes get the answers of the programs", () => {
  const random = new Random(1);
  for (const [search, { program }] of Object.entries(SEARCHES)) {
    const options = ["stack", "unmark"].includes(search) ? [`--${search}`] : [];
    for (let count = 0; count < 60; count++) {
      const rows = random.rows(program, 14);
      const input = `${rows.length} ${rows[0].length}\n${rows.join("\n")}\n`;
      assert.equal(runOn(rows, search).answer, answerOf(program, input, ...options), input);
    }
  }
});

test("every kind of step, and every order, is as watch.py tells it", () => {
  const random = new Random(2);
  const stored = (name) => rowsOf(readText(`testdata/${name}.in`));
  const depthFirst = ["recursion", "unmark", "stack"];
  const setups = ORDERS.map((order, index) => {
    return [random.rows("find-path", 12), depthFirst[index % 3], order];
  });
  for (const search of depthFirst) {
    setups.push([stored("find-path/largest-scattered-walls"), search, "NESW"]);
    setups.push([stored("find-path/corridors-with-loops-and-no-way-out"), search, "NESW"]);
    setups.push([["S.X*", ".", "..G.", "G"], search, "NESW"]);
  }
  for (let count = 0; count < 5; count++) {
    setups.push([random.rows("shortest-path", 14), "queue"]);
    setups.push([random.rows("mirror-path", 14), "beam"]);
  }
  setups.push([["s *f"], "queue"], [stored("mirror-path/example-5-many-crossings"), "beam"]);

  const steps = setups.flatMap((setup) => checkAgainstText(...setup).steps);
  const seen = new Set(steps.map(({ action }) => action));
  for (const [action, line] of LINE_OF) assert.ok(seen.has(action), `never seen: ${line}`);
});

test("the searches count the same cells as visited, and never the goal", () => {
  for (const search of ["recursion", "unmark", "stack", "queue"]) {
    const lab = labOn(search, ["S...G"]);
    lab.goTo(Infinity);
    assert.equal(lab.scene.visited, 4, search);
  }
});

test("with no path, the last sentence says so", () => {
  for (const search of ["recursion", "unmark", "stack", "queue"]) {
    const { sentence } = labOn(search, ["S.#G"]).run.steps.at(-1).action;
    assert.match(sentence, /there is no path/);
    assert.doesNotMatch(sentence, /\bx\b/);
  }
});

test("a jump stops at each event, and at the end", () => {
  const walls = ["S..#", ".#..", "...#", "#.G#"];
  for (const [search, rows, stops] of [
    ["recursion", walls, [15, 19, 24]],
    ["stack", [".S.G"], [5, 8]],
    ["queue", walls, [5, 9, 13, 18, 22, 28]],
    ["beam", ["######", "##/.`#", "##.#.#", "..../#", "##.###"], [7, 10, 13, 18]],
  ]) {
    const lab = labOn(search, rows);
    for (const stop of stops) {
      lab.goTo(lab.eventFromHere(1));
      assert.equal(lab.position, stop, search);
    }
    assert.equal(lab.eventFromHere(-1), stops.at(-2), search);
  }
});
