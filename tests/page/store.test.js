// What the page keeps between visits, and what it then opens with.
"use strict";

const assert = require("node:assert/strict");
const { test } = require("node:test");
const { Core, State } = require("./harness.js");

const { Maze } = Core.maze;

/** Like a browser's storage. */
class Shelf {
  items = new Map();
  room = Infinity;

  getItem(key) {
    return this.items.get(key) ?? null;
  }

  setItem(key, text) {
    if (text.length > this.room) throw new Error("the quota is exceeded");
    this.items.set(key, text);
  }
}

/** Opens a page whose own maze has one row. With no shelf, the browser has no storage. */
function visit(shelf, { hash = "", page = "/watch.html", row = "S..G" } = {}) {
  const own = { search: "recursion", order: "NESW", maze: new Maze([row]) };
  const store = new State.store.Store(() => shelf ?? assert.fail("access is denied"), page, own);
  const opening = State.opening.openingOf(hash, own, store);
  const lab = new State.lab.Lab(own, opening.history);
  lab.on(["keep"], () => store.save(lab.history));
  const draw = (...rows) => lab.change({ maze: new Maze(rows) });
  return { ...opening, lab, store, draw, row: lab.maze.rows[0] };
}

/** The first row of each maze that Undo reaches, from the oldest. */
const trail = ({ history }) => [...history.past, history.now].map(({ maze }) => maze.rows[0]);

test("the maze, Undo and Redo come back", () => {
  const shelf = new Shelf();
  const first = visit(shelf);
  for (const row of ["S#.G", "S##G"]) first.draw(row);
  first.lab.undo();
  const second = visit(shelf);
  assert.deepEqual([trail(second), second.isResumed], [["S..G", "S#.G"], true]);
  second.lab.redo();
  assert.deepEqual(second.lab.maze.rows, ["S##G"]);
});

test("what browsers hold already still opens", () => {
  const shelf = new Shelf();
  const address = (row) => `#search=stack&order=NESW&maze=1-${row}-&step=0`;
  const stored = { own: address("SooG"), now: address("SwoG"), past: [address("SG")], undone: [] };
  shelf.setItem("maze history of /watch.html", JSON.stringify(stored));
  shelf.setItem("maze rows of /watch.html", "S.");
  const opened = visit(shelf);
  assert.deepEqual([trail(opened), opened.store.typedRows], [["SG", "S#.G"], "S."]);
});

test("a link, or a new maze in the page, is shown, and the drawing is offered", () => {
  for (const [how, row] of [
    [{ hash: "#maze=1-SG-" }, "SG"],
    [{ hash: "#step=2" }, "S..G"],
    [{ row: "G.S" }, "G.S"],
  ]) {
    const shelf = new Shelf();
    assert.equal(visit(shelf, how).displaced, undefined);
    visit(shelf).draw("S#.G");
    const again = visit(shelf, how);
    assert.deepEqual(trail(again), ["S..G", "S#.G", row]);
    assert.deepEqual(again.displaced.maze.rows, ["S#.G"]);
  }
});

test("a reload offers nothing, a bad link loses nothing, and another page sees nothing", () => {
  const shelf = new Shelf();
  visit(shelf).draw("S#.G");
  assert.equal(visit(shelf, { hash: "#maze=1-SwoG-" }).displaced, undefined);
  const bad = visit(shelf, { hash: "#maze=1-S" });
  assert.equal(bad.row, "S#.G");
  assert.match(bad.mistake, /cut short/);
  assert.deepEqual(trail(visit(shelf, { page: "/other.html" })), ["S..G"]);
});

test("two tabs lose none of each other's mazes", () => {
  const shelf = new Shelf();
  const [one, other] = [visit(shelf), visit(shelf)];
  one.draw("S#.G");
  other.draw("S.#G");
  assert.deepEqual(trail(visit(shelf)), ["S#.G", "S..G", "S.#G"]);
});

test("the oldest mazes give way to large ones, but never the latest of a kind", () => {
  for (const room of [Infinity, 100_000]) {
    const shelf = Object.assign(new Shelf(), { room });
    const { lab, draw } = visit(shelf);
    lab.change({ search: "beam", maze: new Maze(["#.#", "#.#", "#.#"]) });
    lab.change({ search: "queue" });
    const floor = Array(199).fill(".".repeat(200));
    for (let walls = 1; walls <= 20; walls++) draw(`SG${"#".repeat(walls)}`, ...floor);
    assert.ok([...shelf.items.values()].join("").length < 400_000);
    const again = visit(shelf);
    assert.ok(again.lab.maze.equals(lab.maze));
    again.lab.change({ search: "beam" });
    assert.equal(again.lab.maze.height, 3);
  }
});

test("it works with no storage, and with one that holds something else", () => {
  const denied = visit(undefined);
  denied.draw("S#.G");
  denied.store.typedRows = "S.";
  assert.deepEqual([trail(denied), denied.store.typedRows], [["S..G", "S#.G"], "S."]);

  const shelf = new Shelf();
  visit(shelf).draw("S#.G");
  const [key] = shelf.items.keys();
  for (const text of ["{", "null", "[]", '{"now":"#maze=1-S","past":[],"undone":[]}']) {
    shelf.setItem(key, text);
    assert.equal(visit(shelf).row, "S..G");
  }
});
