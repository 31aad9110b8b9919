// The page's layers below the view, and the commands that they are held to.
"use strict";

const { execFileSync, spawnSync } = require("node:child_process");
const { readFileSync, readdirSync } = require("node:fs");
const path = require("node:path");

const ROOT = path.join(__dirname, "..", "..");

const readText = (...parts) => readFileSync(path.join(ROOT, ...parts), "utf8");

/** The page's scripts, such as "core/maze.js", in the order in which it loads them. */
const SCRIPTS = Array.from(
  readText("scripts", "watch.html").matchAll(/<script src="page\/(.+?)">/g),
  (tag) => tag[1],
);

const sourceOf = (script) => readText("scripts", "page", script);

const logic = SCRIPTS.filter((script) => !script.startsWith("view/")).map(sourceOf);
const layers = new Function(`${logic.join("\n")} return { Core, Searches, State };`)();

/** The cases in a folder of testdata, each with its path less the ".in". */
function casesIn(folder) {
  const inputs = readdirSync(path.join(ROOT, "testdata", folder)).filter((name) =>
    name.endsWith(".in"),
  );
  if (inputs.length === 0) throw new Error(`${folder} holds no case`);
  return inputs.map((name) => `testdata/${folder}/${name.slice(0, -".in".length)}`);
}

/** A lab on a maze of plain rows, with nothing to undo. */
function labOn(search, rows) {
  const setup = { search, order: "NESW", maze: new layers.Core.maze.Maze(rows) };
  return new layers.State.lab.Lab(setup, new layers.State.history.UndoHistory(setup));
}

let binaries;

/** What one of the three programs prints, or undefined if it refuses the input. */
function answerOf(program, input, ...options) {
  binaries ??= build();
  const { status, stdout, stderr } = spawnSync(binaries[program], options, { input });
  if (status !== 0 && status !== 1) throw new Error(`${program} failed: ${stderr}`);
  return status === 0 ? stdout.toString() : undefined;
}

function build() {
  const command = ["build", "--locked", "--quiet", "--message-format=json"];
  const lines = execFileSync("cargo", command, { cwd: ROOT, encoding: "utf8" }).trim().split("\n");
  const built = lines.map((line) => JSON.parse(line)).filter(({ executable }) => executable);
  return Object.fromEntries(built.map(({ target, executable }) => [target.name, executable]));
}

/** What scripts/watch.py prints. */
function watched(input, ...words) {
  const command = [path.join(ROOT, "scripts", "watch.py"), ...words];
  return execFileSync("python3", command, { input, encoding: "utf8", maxBuffer: Infinity });
}

module.exports = {
  ...layers,
  ROOT,
  SCRIPTS,
  readText,
  sourceOf,
  casesIn,
  labOn,
  answerOf,
  watched,
};
