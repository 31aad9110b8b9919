// Links, which people keep.
"use strict";

const assert = require("node:assert/strict");
const { test } = require("node:test");
const { Core, Searches, State } = require("./harness.js");

const { Maze } = Core.maze;
const { addressOf, readAddress } = State.address;
const { own } = State.given.readGiven("");

test("a link to a maze is written and read as it was released", () => {
  for (const [address, search, order, rows] of [
    ["#search=stack&order=WSEN&maze=3-Swxy-o-ooG-&step=9", "stack", "WSEN", ["S#X*", ".", "..G"]],
    ["#search=queue&order=NESW&maze=1-SoG-&step=9", "queue", "NESW", ["S.G"]],
    [
      "#search=beam&order=NESW&maze=3-wowww-wlrbw-wwoww-&step=9",
      "beam",
      "NESW",
      ["#.###", "#`/\\#", "##.##"],
    ],
  ]) {
    const setup = { search, order, maze: new Maze(rows) };
    assert.equal(addressOf(setup, 9), address);
    assert.deepEqual(readAddress(`${address}.`, own), { setup, step: 9, namesMaze: true });
  }
});

test("a link to a step means the page's own maze", () => {
  for (const [address, step, namesMaze] of [
    ["#step=12.", 12, true],
    ["#x=1&step=7&y=1", 7, true],
    ["#step=-3", 0, true],
    ["#<b>", 0, false],
    ["", 0, false],
  ]) {
    assert.deepEqual(readAddress(address, own), { setup: own, step, namesMaze });
  }
});

test("a link keeps a beam's entrance and its form, and no cut link reads as another maze", () => {
  const maze = new Maze(["#.#", "#.#", "#.#"], { entrance: [2, 1], form: "braces" });
  const setup = { search: "beam", order: "NESW", maze };
  const address = addressOf(setup, 0);
  const whole = address.indexOf("&step");
  assert.deepEqual(readAddress(address.slice(0, whole), own).setup, setup);
  for (let length = "#search".length; length < whole; length++) {
    assert.throws(() => readAddress(address.slice(0, length), own), Core.words.Mistake);
  }
});

test("a released link to a list of rows that watch.py was given is answered in kind", () => {
  const given = {
    program: "mirror-path",
    rows: ["#.#", "#.#", "#.#"],
    answerForm: ["3 ", " ", ""],
  };
  const listed = State.given.readGiven(JSON.stringify({ ...given, order: "NESW" })).own;
  const { setup } = readAddress("#search=beam&order=NESW&maze=3-wow-wow-wow-&step=0", listed);
  assert.equal(Searches.table.runOf(setup).answer, "3 #|# #|# #|#\n");
});

test("a bad link says why", () => {
  for (const [address, words] of [
    ["search=constructor", "not one of recursion, unmark, stack, queue, beam"],
    ["order=NNES", "once each"],
    ["search=stack&amp;maze=1-SG-", "cut short"],
    ["maze=3-So-oG-", "cut short"],
    ["maze=1-S<b>G-", "'<', which stands for no cell"],
    ["maze=1-SrG-", "'/' at (0,1) is not a cell"],
    ["maze=2-SG--", "is empty"],
    ["search=beam&maze=3-wow-wo-wow-", "has 2 cells"],
    [`maze=1-S${"o".repeat(199)}G-`, "1 x 201 is past the limit"],
  ]) {
    assert.throws(
      () => readAddress(`#${address}`, own),
      ({ message }) => message.includes(words),
    );
  }
});
