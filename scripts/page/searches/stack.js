// The explicit stack of find-path: a step for each push and each pop.
"use strict";

Searches.stack = (() => {
  const { moved, keyOf } = Core.maze;
  const { movesTo, findPathAnswer } = Searches.steps;

  /** @type {(sentence: string, line: string) => Action} */
  const pushing = (sentence, line) => ({ sentence, line, look: "waiting", adds: true });

  /** @type {(sentence: string, look: Look) => Action} */
  const poppingAndMarking = (sentence, look) => ({
    sentence,
    line: "pop",
    also: "mark",
    look,
    marks: true,
    links: true,
    removes: true,
  });

  /** @satisfies {Record<string, Action>} */
  const STACKING = {
    FIRST_PUSH: pushing("Push the start, {at}.", "start"),
    PUSH: pushing("{at}, {way} of {source}, is open and not marked, so push it.", "push"),
    PUSH_AGAIN: pushing("{at}, {way} of {source}, is still not marked, so push it again.", "push"),
    POP: poppingAndMarking("Pop {at}: it is not the goal, so mark it.", "visited"),
    POP_DEAD_END: poppingAndMarking(
      "Pop {at} and mark it: a dead end, with no neighbour to push.",
      "dead-end",
    ),
    POP_MARKED: {
      sentence: "Pop {at} again: it is marked by now, and nothing is left to push.",
      line: "pop",
      removes: true,
    },
    POP_GOAL: {
      sentence: "Pop {at}: it is the goal, and the pushes that led to it form the path.",
      line: "goal",
      also: "pop",
      look: "path",
      links: true,
      removes: true,
    },
    EMPTY: {
      sentence: "The stack is empty, so there is no path to a goal.",
      line: "fail",
      isAside: true,
    },
  };

  /** @param {Maze} maze @param {string[]} ways @returns {Run} */
  function runStack(maze, ways) {
    /** @type {Step[]} */
    const steps = [];
    /** @type {Step[]} */
    const stack = [];
    /** @type {Map<number, [Place, string]>} */
    const marks = new Map();
    const pushed = new Set();
    /** @param {Step} step */
    const push = (step) => {
      step.fate = "This push is never popped.";
      steps.push(step);
      stack.push(step);
      pushed.add(keyOf(step.at));
    };
    /** @param {Place} at */
    const isOpen = (at) => maze.canEnter(at) && !marks.has(keyOf(at));

    push({ action: STACKING.FIRST_PUSH, at: maze.find("S")[0] });
    for (let top = stack.pop(); top; top = stack.pop()) {
      const { at, source, way } = top;
      top.fate = `This push is popped at step ${steps.length + 1}.`;
      if (marks.has(keyOf(at))) {
        // Its neighbours were pushed above this copy of it, so they are all marked too.
        steps.push({ action: STACKING.POP_MARKED, at });
        continue;
      }
      if (maze.cell(at) === "G") {
        steps.push({ action: STACKING.POP_GOAL, at, source, way });
        const answer = findPathAnswer(maze, true, [...marks.values()]);
        return { steps, answer, path: movesTo(steps, top) };
      }
      const number = marks.set(keyOf(at), [at, "+"]).size;
      const onward = ways.filter((next) => isOpen(moved(at, next)));
      const isDeadEnd = onward.length === 0;
      const action = isDeadEnd ? STACKING.POP_DEAD_END : STACKING.POP;
      steps.push({ action, at, source, way, number, isEvent: isDeadEnd });
      for (const next of onward) {
        const cell = moved(at, next);
        const again = pushed.has(keyOf(cell));
        push({
          action: again ? STACKING.PUSH_AGAIN : STACKING.PUSH,
          at: cell,
          source: at,
          way: next,
        });
      }
    }
    steps.push({ action: STACKING.EMPTY, at: steps[steps.length - 1].at });
    return { steps, answer: findPathAnswer(maze, false, [...marks.values()]) };
  }

  /** @type {Search} */
  const STACK = {
    title: "Search with a stack",
    program: "find-path",
    opening: "Cells wait on a stack, so the last one pushed is the next one visited.",
    lines: (ways) => ({
      start: "push the start",
      loop: "while the stack is not empty:",
      pop: "  pop a cell",
      goal: "  if it is the goal, return true",
      mark: "  mark it",
      each: `  for ${ways.join(", ")}:`,
      push: "    if open and not marked, push it",
      fail: "return false",
    }),
    legend: {
      waiting: "on the stack",
      visited: "marked",
      copy: "still on the stack",
      "dead-end": "dead end",
      path: "path",
    },
    numbers: "order of the visits",
    event: "dead end",
    listTitle: "Stack, top first",
    entry: "{at}",
    run: runStack,
  };

  return { STACKING, STACK };
})();
