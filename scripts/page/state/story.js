// All that happens to one cell in a run.
"use strict";

/**
 * @typedef {object} Story
 * @property {string} state What the cell is at this step.
 * @property {{position: number, words: string}[]} events
 * @property {Step[]} moves The whole way to it.
 */

State.story = (() => {
  const { written } = Core.words;
  const { OUTSIDE, keyOf, isSame } = Core.maze;
  const { movesTo, fillIn } = Searches.steps;
  const { SHINING, LASER } = Searches.laser;

  /** @type {Partial<Record<Look, string>>} For the others, the legend's words will do. */
  const LOOKS_IN_A_STORY = { trail: "on the trail", path: "on the path", beam: "in the beam" };

  /** @param {Lab} lab @param {Place} place @returns {Story} */
  function storyOf(lab, place) {
    const { steps } = lab.run;
    /** @type {{position: number, step: Step}[]} */
    const here = [];
    for (const [index, step] of steps.entries()) {
      const at = step.action === SHINING.LEAVE && step.source ? step.source : step.at;
      if (isSame(at, place) && !step.action.isAside) here.push({ position: index + 1, step });
    }
    const events = here.map(({ position, step }) => {
      return { position, words: `${fillIn(step.action.sentence, step)} ${step.fate ?? ""}`.trim() };
    });
    const touches = here.filter(({ step }) => step.action.look);
    const state = stateOf(lab, place, touches[0]?.position);
    if (touches.length === 0) return { state, events, moves: [] };

    // A beam may pass twice: take its latest pass. A cell may be pushed often: take the push that
    // was popped, or else the top one.
    const arrivals = touches.filter(({ step }) => step.action.links);
    const arrival =
      arrivals.findLast(({ position }) => position <= lab.position) ??
      arrivals[0] ??
      touches[touches.length - 1];
    const moves =
      lab.search === LASER ? beamTo(steps, arrival.position) : movesTo(steps, arrival.step);
    return { state, events, moves };
  }

  /**
   * The beam's moves up to a step. A pass has the way out of its cell, so a move takes the way of
   * the pass before it.
   * @param {Step[]} steps @param {number} position
   */
  function beamTo(steps, position) {
    const passes = steps.slice(0, position).filter(({ action }) => action.links);
    return passes.slice(1).map((pass, index) => ({ ...pass, way: passes[index].way }));
  }

  /** @param {Lab} lab @param {Place} place @param {number | undefined} reachedAt */
  function stateOf({ maze, search, scene, run }, place, reachedAt) {
    const cell = maze.cell(place);
    if (cell === OUTSIDE) return "Past the end of its row, so outside the maze.";
    if (maze.isWall(place)) return "A wall.";
    const goal = search.program === "find-path" ? "A goal" : "The finish";
    const name = { S: "The start", G: goal, ".": "An open cell" }[cell] ?? "A mirror";
    if (run.steps.length === 0) return `${name}.`;
    if (reachedAt === undefined) return `${name}, never reached.`;
    const drawn = scene.cells.get(keyOf(place));
    if (!drawn) return `${name}, not reached until step ${reachedAt}.`;
    const hasNumber = search.numbers && drawn.number !== undefined;
    const number = `, ${search.isQueue ? "at distance" : "visit number"} ${drawn.number}`;
    const look = drawn.look && (LOOKS_IN_A_STORY[drawn.look] ?? search.legend[drawn.look]);
    const now = ` Now: ${look}${drawn.hasCopy ? ", and still on the stack" : ""}.`;
    return `${name}${hasNumber ? number : ""}.${look ? now : ""}`;
  }

  /** As in "east to (0,2), south to (1,2)". @param {Step[]} moves */
  function legsInWords(moves) {
    const corners = moves.filter(({ way }, index) => way !== moves[index + 1]?.way);
    return corners.map(({ way, at }) => `${way} to ${written(at)}`).join(", ");
  }

  return { storyOf, legsInWords };
})();
