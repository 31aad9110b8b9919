// FIND-PATH: a step for each call, and one more when a call that marked returns.
"use strict";

Searches.recursion = (() => {
  const { OUTSIDE, moved, keyOf } = Core.maze;
  const { movesTo, findPathAnswer } = Searches.steps;

  /** @type {(because: string, line: string) => Action} A call that returns false at once. */
  const briefCall = (because, line) => ({
    sentence: `From {source}, try {way}: {at} is ${because}, so return false.`,
    line,
    also: "{way}",
    adds: true,
    removes: true,
  });

  /** @type {(sentence: string, look: Action["look"]) => Action} */
  const failing = (sentence, look) => ({ sentence, line: "fail", look, removes: true });
  const NO_PATH_SENTENCE =
    "All four calls from the start, {at}, failed, so there is no path to a goal.";

  /** @satisfies {Record<string, Action>} */
  const CALLS = {
    FIRST_CALL: {
      sentence: "The first call is at the start, {at}, and marks it.",
      line: "mark",
      look: "trail",
      marks: true,
      adds: true,
    },
    CALL: {
      sentence: "From {source}, try {way}: {at} is open, so mark it and go on from there.",
      line: "mark",
      also: "{way}",
      look: "trail",
      marks: true,
      links: true,
      adds: true,
    },
    OUTSIDE_CALL: briefCall("outside the maze", "outside"),
    WALL_CALL: briefCall("a wall", "closed"),
    MARKED_CALL: briefCall("already marked", "closed"),
    CROSSED_OUT_CALL: briefCall("a known dead end", "closed"),
    GOAL_CALL: {
      sentence: "From {source}, try {way}: {at} is the goal, so return true.",
      line: "goal",
      also: "{way}",
      look: "path",
      links: true,
      adds: true,
      removes: true,
    },
    DEAD_END: failing(
      "All four calls from {at} failed, so it returns false and stays marked.",
      "dead-end",
    ),
    UNMARK: failing(
      "All four calls from {at} failed, so it gets an x and returns false.",
      "unmarked",
    ),
    NO_PATH: failing(NO_PATH_SENTENCE, "dead-end"),
    NO_PATH_UNMARKING: failing(NO_PATH_SENTENCE, "plain"),
    SUCCESS: {
      sentence: "The call to the {way} returned true, so {at} is on the path.",
      line: "{way}",
      look: "path",
      removes: true,
    },
  };

  /**
   * The calls are kept in a list, since a corridor can be deeper than the browser's own stack.
   * @param {Maze} maze @param {string[]} ways @param {boolean} unmarks @returns {Run}
   */
  function runRecursion(maze, ways, unmarks) {
    /** @type {Step} */
    let latest = { action: CALLS.FIRST_CALL, at: maze.find("S")[0], number: 1 };
    /** @type {Map<number, [Place, string]>} */
    const marks = new Map([[keyOf(latest.at), [latest.at, "+"]]]);
    const steps = [latest];
    const calls = [{ step: latest, tried: 0 }];
    const deadEnd = unmarks ? CALLS.UNMARK : CALLS.DEAD_END;
    const noPath = unmarks ? CALLS.NO_PATH_UNMARKING : CALLS.NO_PATH;

    while (calls.length > 0 && latest.action !== CALLS.GOAL_CALL) {
      const call = calls[calls.length - 1];
      const source = call.step.at;
      if (call.tried < ways.length) {
        const way = ways[call.tried++];
        const at = moved(source, way);
        const action = outcome(maze, at, marks.get(keyOf(at))?.[1]);
        latest = { action, at, source, way, isEvent: action === CALLS.GOAL_CALL };
        if (action === CALLS.CALL) {
          latest.number = marks.set(keyOf(at), [at, "+"]).size;
          calls.push({ step: latest, tried: 0 });
        }
      } else {
        calls.pop();
        if (unmarks) marks.set(keyOf(source), [source, "x"]);
        // Only the far end of a dead end is an event.
        const isTip = call.step.number === marks.size;
        latest = { action: calls.length > 0 ? deadEnd : noPath, at: source, isEvent: isTip };
      }
      steps.push(latest);
    }

    const isFound = calls.length > 0;
    const answer = findPathAnswer(maze, isFound, [...marks.values()]);
    if (!isFound) return { steps, answer };
    // The calls that are left led to the goal, and return true one after another.
    const path = movesTo(steps, latest);
    for (const { source, at, way } of [...path].reverse()) {
      steps.push({ action: CALLS.SUCCESS, at: source ?? at, way });
    }
    return { steps, answer, path };
  }

  /** @param {Maze} maze @param {Place} at @param {string | undefined} mark @returns {Action} */
  function outcome(maze, at, mark) {
    if (maze.cell(at) === OUTSIDE) return CALLS.OUTSIDE_CALL;
    if (maze.cell(at) === "G") return CALLS.GOAL_CALL;
    if (maze.isWall(at)) return CALLS.WALL_CALL;
    if (mark) return mark === "x" ? CALLS.CROSSED_OUT_CALL : CALLS.MARKED_CALL;
    return CALLS.CALL;
  }

  /** @param {boolean} unmarks @returns {Search} */
  function recursion(unmarks) {
    return {
      title: unmarks ? "FIND-PATH, unmarking" : "FIND-PATH",
      program: "find-path",
      opening: "FIND-PATH goes as deep as it can from S, and backs up when it is stuck.",
      lines: (ways) => ({
        outside: "if outside the maze, return false",
        goal: "if at the goal, return true",
        closed: `if ${unmarks ? "wall, marked or x" : "a wall or marked"}, return false`,
        mark: "mark this cell",
        ...Object.fromEntries(ways.map((way) => [way, `if FIND-PATH(${way}), return true`])),
        fail: unmarks ? "unmark it with an x, return false" : "return false",
      }),
      legend: unmarks
        ? { trail: "trail", unmarked: "dead end, unmarked", path: "path" }
        : { trail: "trail", "dead-end": "dead end, still marked", path: "path" },
      numbers: "order of the visits",
      event: "dead end",
      listTitle: "Calls, latest first",
      entry: "FIND-PATH{at}",
      run: (maze, ways) => runRecursion(maze, ways, unmarks),
    };
  }

  return { CALLS, recursion };
})();
