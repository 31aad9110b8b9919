// Random mazes, the same on every run.
"use strict";

const { Core } = require("./harness.js");

const { Maze } = Core.maze;

class Random {
  #state;

  constructor(seed) {
    this.#state = seed;
  }

  /** From 0 up to 1, by the generator of Park and Miller. */
  fraction() {
    this.#state = (this.#state * 48271) % 2147483647;
    return this.#state / 2147483647;
  }

  between(least, most) {
    return least + Math.floor(this.fraction() * (most - least + 1));
  }

  chance(share) {
    return this.fraction() < share;
  }

  anyOf(choices) {
    return choices[this.between(0, choices.length - 1)];
  }

  /** The rows of a valid maze. */
  rows(program, longestSide) {
    if (program === "mirror-path") return this.#mirrors(longestSide);
    return this.#walls(program === "find-path" ? "#.SG" : "* sf", longestSide);
  }

  #walls([wall, open, start, goal], longestSide) {
    const width = this.between(2, longestSide);
    const height = this.chance(0.5) ? width : this.between(1, longestSide);
    const share = this.anyOf([0, 0.15, 0.3, 0.45]);
    const maze = Maze.filled(height, width, () => (this.chance(share) ? wall : open));
    const started = maze.with([[this.anyOf(maze.places()), start]]);
    const free = maze.places().filter((at) => started.cell(at) !== start);
    return started.with([[this.anyOf(free), goal]]).rows;
  }

  #mirrors(longestSide) {
    const box = Maze.filled(this.between(3, longestSide), this.between(3, longestSide), () => "#");
    const inside = box.places().filter((at) => box.edgesAt(at) === 0);
    const entrance = this.anyOf(box.places().filter((at) => box.edgesAt(at) === 1));
    const maze = box.with([[entrance, "."], ...inside.map((at) => [at, this.anyOf("...../`\\")])]);
    return maze.with([[Core.rules.followBeam(maze, entrance).end, "."]]).rows;
  }
}

module.exports = { Random };
