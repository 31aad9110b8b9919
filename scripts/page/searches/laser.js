// The beam of mirror-path: a step for each straight stretch, each cell that it marks and each turn.
"use strict";

Searches.laser = (() => {
  const { keyOf } = Core.maze;
  const { inForm } = Core.rows;
  const { faultAt, entranceOf, followBeam } = Core.rules;

  /** @type {(sentence: string, line: string) => Action} */
  const passing = (sentence, line) => ({
    sentence,
    line,
    look: "beam",
    marks: line !== "turn",
    links: true,
    leaves: true,
  });

  /** @satisfies {Record<string, Action>} */
  const SHINING = {
    ENTER: { sentence: "The beam enters by the opening at {at}, heading {way}.", line: "enter" },
    STRETCH: {
      sentence: "A straight stretch of length {number} starts at {at}, heading {way}.",
      line: "loop",
      adds: true,
      isAside: true,
    },
    ALONG_ROW: passing(
      "The beam goes {way} through the open cell {at}, and marks it with a dash.",
      "mark",
    ),
    ALONG_COLUMN: passing(
      "The beam goes {way} through the open cell {at}, and marks it with a bar.",
      "mark",
    ),
    CROSS: passing(
      "Heading {way}, the beam crosses itself at {at}, and marks it with a plus.",
      "cross",
    ),
    TURN: passing("The mirror at {at} turns the beam, which now heads {way}.", "turn"),
    LEAVE: { sentence: "The beam leaves by the other opening, at {source}.", line: "leave" },
    BLOCKED: { sentence: "The beam ends on the wall at {at}.", line: "loop" },
  };

  /** @param {Maze} maze @returns {Run} */
  function runLaser(maze) {
    const { passes, end } = followBeam(maze, /** @type {Place} */ (entranceOf(maze)));
    /** @type {Step[]} */
    const steps = [{ action: SHINING.ENTER, ...passes[0] }];
    /** @type {Map<number, [Place, string]>} */
    const marks = new Map();
    let stretch;
    for (const pass of passes) {
      if (maze.cell(pass.at) !== ".") {
        steps.push({ action: SHINING.TURN, ...pass, isEvent: true });
        stretch = undefined;
        continue;
      }
      if (!stretch) steps.push((stretch = { action: SHINING.STRETCH, ...pass, number: 0 }));
      stretch.number += 1;
      const [action, stroke] = strokeOf(pass.way, marks.has(keyOf(pass.at)));
      steps.push({ action, ...pass, number: marks.set(keyOf(pass.at), [pass.at, stroke]).size });
    }

    const { at: source, way } = passes[passes.length - 1];
    if (maze.isWall(end)) {
      steps.push({ action: SHINING.BLOCKED, at: end, source, way });
      const fault = faultAt(
        end,
        "is a wall that stops the beam; it must leave by the other opening",
      );
      return { steps, answer: "", fault };
    }
    steps.push({ action: SHINING.LEAVE, at: end, source, way });
    return { steps, answer: inForm(maze.with([...marks.values()]).rows, maze.form) };
  }

  /** @param {string} way @param {boolean} isMarked @returns {[Action, string]} */
  function strokeOf(way, isMarked) {
    if (isMarked) return [SHINING.CROSS, "+"];
    return way === "left" || way === "right"
      ? [SHINING.ALONG_ROW, "-"]
      : [SHINING.ALONG_COLUMN, "|"];
  }

  /** @type {Search} */
  const LASER = {
    title: "A beam among mirrors",
    program: "mirror-path",
    opening: "A beam goes in at one opening, and each mirror turns it by a right angle.",
    lines: () => ({
      enter: "enter by one opening",
      loop: "go straight on, and at each cell:",
      mark: "  if open, mark it with - or |",
      cross: "  if marked already, make it +",
      turn: "  if a mirror, turn a right angle",
      leave: "  if outside the maze, stop",
    }),
    legend: { beam: "beam" },
    event: "turn",
    listTitle: "Stretches, latest first",
    entry: "{way} from {at}, length {number}",
    run: runLaser,
  };

  return { SHINING, LASER };
})();
