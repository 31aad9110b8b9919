// Each tool does what it says, and no edit loses what was drawn.
"use strict";

const assert = require("node:assert/strict");
const { test } = require("node:test");
const { Core, State, answerOf, labOn } = require("./harness.js");

const { entranceOf } = Core.rules;
const { Drawing } = State.drawing;
const { cleared, reboxed } = State.edits;
const { randomCorridors, randomMirrors, randomWalls } = State.random;

const WALLS = "S..# .#.. ...# #.G#";
const LOOP = "###### ##/.`# ##.#.# ..../# ##.###";

/** A maze is written with a space between its rows, and a stroke as in "2,0 2,2". */
class Desk {
  constructor(rows) {
    this.lab = labOn(rows.includes("S") ? "recursion" : "beam", rows.split(" "));
    this.drawing = new Drawing(this.lab);
  }

  get rows() {
    return this.lab.maze.rows.join(" ");
  }

  press(tool, stroke, isByPointer = true) {
    const [first, ...others] = stroke.split(" ").map((at) => at.split(",").map(Number));
    this.drawing.begin(tool, first, isByPointer);
    for (const place of others) this.drawing.extend(place);
  }

  drag(...how) {
    this.press(...how);
    this.drawing.end();
  }
}

test("each tool does what it says, wherever its stroke starts", () => {
  for (const [rows, tool, stroke, result] of [
    [WALLS, "wall", "2,0 2,2", "S..# .#.. #### #.G#"],
    [WALLS, "wall", "1,1 1,3", "S..# .### ...# #.G#"],
    [WALLS, "wall", "0,3 0,4", WALLS],
    [WALLS, "wall", "1,1", "S..# .... ...# #.G#"],
    [WALLS, "wall", "1,0 0,0 0,1", "S#.# ##.. ...# #.G#"],
    [WALLS, "wall", "0,0 2,0", "...# .#.. S..# #.G#"],
    ["S.X*G", "wall", "0,1 0,4", "S#X*G"],
    [WALLS, "erase", "0,0 3,0 3,3", "S..# .#.. ...# ..G."],
    [WALLS, "goal", "0,3", "S..G .#.. ...# #..#"],
    [WALLS, "goal", "0,2 0,0", "SG.# .#.. ...# #..#"],
    [WALLS, "start", "3,2 2,2", "...# .#.. ..S# #.G#"],
    [LOOP, "wall", "1,2 1,3", "###### ####`# ##.#.# ..../# ##.###"],
    [LOOP, "wall", "3,0", "###### ##/.`# ##.#.# #.../# ##.###"],
    [LOOP, "mirror", "1,2", "###### ##`.`# ##.#.# ..../# ##.###"],
    [LOOP, "mirror", "3,2", "###### ##/.`# ##.#.# .././# ##.###"],
    [LOOP, "mirror", "3,0 1,0", "###### .#/.`# ##.#.# #.../# ##.###"],
    [LOOP, "opening", "1,2", LOOP],
    [LOOP, "opening", "0,4", "####.# ##/.`# ##.#.# ..../# ######"],
  ]) {
    const desk = new Desk(rows);
    desk.drag(tool, stroke);
    assert.equal(desk.rows, result, `${tool} over ${stroke}`);
    desk.lab.undo();
    assert.equal(desk.rows, rows);
  }
});

test("short strokes by keys make an unbroken wall, and pick up no end", () => {
  const desk = new Desk("..S...G");
  for (const stroke of ["0,0 0,1", "0,1 0,2", "0,2 0,3", "0,3 0,4"])
    desk.drag("wall", stroke, false);
  assert.equal(desk.rows, "##S##.G");
});

test("whatever cuts a stroke short, what it drew stays", () => {
  for (const cut of [
    ({ drawing }) => drawing.interrupt(),
    ({ lab }) => [lab.undo(), lab.redo()],
    ({ lab }) => [lab.change({ search: "beam" }), lab.change({ search: "stack" })],
  ]) {
    const desk = new Desk("S....G");
    desk.press("wall", "0,1 0,2");
    cut(desk);
    desk.drawing.extend([0, 4]);
    assert.equal(desk.rows, "S##..G");
  }
});

test("a press that is cut short in its first cell draws nothing", () => {
  const desk = new Desk("S..G");
  desk.press("wall", "0,1");
  desk.drawing.interrupt();
  assert.deepEqual([desk.rows, desk.lab.position, desk.lab.history.past], ["S..G", 0, []]);
});

test("the entrance stays the entrance", () => {
  const desk = new Desk(State.lab.firstMazeFor("beam").rows.join(" "));
  const { lab } = desk;
  const moveExit = () => lab.change({ maze: reboxed(lab.maze) });
  const edits = [
    () => desk.drag("mirror", "2,6"),
    moveExit,
    () => desk.drag("mirror", "2,6"),
    moveExit,
    () => desk.drag("opening", "0,1"),
    () => desk.drag("opening", "0,1 0,2"),
    () => desk.drag("erase", "0,4"),
    () => desk.drawing.resize(9, 9),
    () => desk.drag("opening", "1,0"),
    () => lab.change({ maze: cleared(lab.maze, true) }),
  ];
  for (const edit of edits) {
    edit();
    assert.deepEqual(entranceOf(lab.maze), [2, 0], String(edit));
    if (edit !== moveExit) continue;
    assert.deepEqual(lab.run.steps[0].at, [2, 0]);
    assert.equal(lab.run.answer, answerOf("mirror-path", lab.maze.rows.join("\n")));
  }
  desk.drag("opening", "2,0 5,0");
  assert.deepEqual(entranceOf(lab.maze), [5, 0]);
});

test("a maze that shrinks keeps its ends, and one that grows again gets its cells back", () => {
  for (const rows of [WALLS, "S.X* . ..G. #", LOOP]) {
    const desk = new Desk(rows);
    const { height, width } = desk.lab.maze;
    for (const size of [
      [3, width],
      [3, 3],
      [9, 3],
      [height, width],
    ])
      desk.drawing.resize(...size);
    assert.equal(desk.rows, rows);
  }
  const desk = new Desk(WALLS);
  desk.drawing.resize(2, 5);
  assert.equal(desk.rows, "S..#. .#G..");
  desk.drag("wall", "0,1");
  desk.drawing.resize(3, 5);
  assert.equal(desk.rows, "S#.#. .#G.. .....");
  assert.deepEqual(cleared(desk.lab.maze, false).rows, ["S....", "..G..", "....."]);
});

test("a size is a whole number within the limits", () => {
  const { drawing } = new Desk(WALLS);
  assert.throws(() => drawing.resize(201, 4), /past the limit/);
  for (const rows of [0, 2.5, NaN]) {
    assert.throws(() => drawing.resize(rows, 4), /whole numbers from 1 to 200/);
  }
});

test("a maze of mirrors that is too small grows when it is mended", () => {
  const { maze } = new Desk("#/#").lab;
  for (const mended of [cleared(maze, true), reboxed(maze)]) {
    assert.deepEqual(mended.rows, ["#.#", "#.#", "#.#"]);
  }
});

test("a random maze is one that the program solves alike", () => {
  for (const [search, rows, make] of [
    ["recursion", WALLS, randomCorridors],
    ["queue", WALLS, randomWalls],
    ["beam", LOOP, randomMirrors],
  ]) {
    const { lab, drawing } = new Desk(rows);
    drawing.resize(12, 12);
    const made = new Set();
    for (let count = 0; count < 10; count++) {
      lab.change({ search, maze: make(lab.maze) });
      const text = Core.rows.asRows(lab.search.program, lab.maze);
      assert.equal(lab.run.answer, answerOf(lab.search.program, text), text);
      made.add(text);
    }
    assert.equal(made.size, 10);
  }
});

test("Undo brings back what was shown and goes no further, and Redo outlasts a look away", () => {
  const desk = new Desk("S.G");
  const { lab } = desk;
  const shown = () => `${lab.setup.search} ${desk.rows}`;
  desk.drag("wall", "0,1");
  lab.change({ search: "beam", maze: new Desk(LOOP).lab.maze });
  for (const [act, then] of [
    ["undo", "recursion S#G"],
    ["undo", "recursion S.G"],
    ["undo", "recursion S.G"],
    ["redo", "recursion S#G"],
    ["redo", `beam ${LOOP}`],
    ["undo", "recursion S#G"],
    ["undo", "recursion S.G"],
  ]) {
    lab[act]();
    assert.equal(shown(), then);
  }
  for (const search of ["beam", "stack"]) lab.change({ search });
  lab.redo();
  assert.equal(shown(), "stack S#G");
});

test("an edit ends the Redo of its own kind of maze, and spares the other's", () => {
  const desk = new Desk("S..G");
  const { lab } = desk;
  desk.drag("wall", "0,1");
  lab.change({ search: "beam" });
  lab.undo();
  lab.undo();
  lab.change({ search: "beam" });
  desk.drag("mirror", "2,6");
  lab.change({ search: "recursion" });
  lab.redo();
  assert.equal(desk.rows, "S#.G");
  lab.undo();
  desk.drag("wall", "0,2");
  assert.deepEqual(lab.history.undone, []);
});
