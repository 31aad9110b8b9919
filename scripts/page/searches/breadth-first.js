// Breadth-first search: a step for each cell added to the queue or taken, then the walk back.
"use strict";

Searches.breadthFirst = (() => {
  const { moved, keyOf } = Core.maze;
  const { movesTo } = Searches.steps;

  /** @type {(sentence: string, line: string) => Action} */
  const adding = (sentence, line) => ({
    sentence,
    line,
    look: "waiting",
    marks: true,
    links: true,
    adds: true,
  });

  /** @satisfies {Record<string, Action>} */
  const QUEUEING = {
    FIRST_ADD: adding("Mark the start, {at}, at distance 0, and add it to the queue.", "start"),
    ADD: adding(
      "The move {way} from {source} reaches {at}: mark it and add it to the queue.",
      "add",
    ),
    ADD_FINISH: {
      ...adding(
        "The move {way} from {source} reaches the finish, {at}, at distance {number}.",
        "add",
      ),
      isGoal: true,
    },
    TAKE: {
      sentence: "Take {at}, at distance {number}, from the front of the queue.",
      line: "take",
      look: "visited",
      removes: true,
    },
    TAKE_WITH_NOTHING_NEW: {
      sentence: "Take {at}, at distance {number}. No cell beside it is new, so nothing is added.",
      line: "take",
      look: "dead-end",
      removes: true,
    },
    TAKE_FINISH: {
      sentence: "Take {at} from the queue: it is the finish, so the search stops.",
      line: "stop",
      also: "take",
      look: "visited",
      removes: true,
    },
    WALK_FROM: {
      sentence: "Walk back from the finish, {at}: each cell knows which one added it.",
      line: "walk",
      look: "path",
    },
    WALK: {
      sentence: "{source} was added from {at}, so move {number} of the answer is {way}.",
      line: "walk",
      look: "path",
      leaves: true,
    },
    EMPTY: {
      sentence: "The queue is empty, so there is no path to the finish.",
      line: "fail",
      isAside: true,
    },
  };

  /** @param {Maze} maze @returns {Run} */
  function runBreadthFirst(maze) {
    /** @type {Step[]} */
    const steps = [{ action: QUEUEING.FIRST_ADD, at: maze.find("S")[0], number: 0 }];
    const queue = [steps[0]];
    const marked = new Set([keyOf(steps[0].at)]);
    /** @param {Place} at */
    const isNew = (at) => maze.canEnter(at) && !marked.has(keyOf(at));

    let distance = 0;
    for (const front of queue) {
      const { at, number = 0 } = front;
      const isEvent = number > distance;
      distance = number;
      if (maze.cell(at) === "G") {
        steps.push({ action: QUEUEING.TAKE_FINISH, at, number, isEvent: true });
        return walkBack(steps, front);
      }
      const onward = [..."DLRU"].filter((way) => isNew(moved(at, way)));
      const take = onward.length > 0 ? QUEUEING.TAKE : QUEUEING.TAKE_WITH_NOTHING_NEW;
      steps.push({ action: take, at, number, isEvent });
      for (const way of onward) {
        const cell = moved(at, way);
        const action = maze.cell(cell) === "G" ? QUEUEING.ADD_FINISH : QUEUEING.ADD;
        const step = { action, at: cell, source: at, way, number: number + 1 };
        marked.add(keyOf(cell));
        steps.push(step);
        queue.push(step);
      }
    }
    steps.push({ action: QUEUEING.EMPTY, at: steps[steps.length - 1].at });
    return { steps, answer: "NO PATH\n" };
  }

  /** @param {Step[]} steps @param {Step} finish @returns {Run} */
  function walkBack(steps, finish) {
    const path = movesTo(steps, finish);
    steps.push({ action: QUEUEING.WALK_FROM, at: finish.at });
    for (const { source, at, way, number } of [...path].reverse()) {
      steps.push({ action: QUEUEING.WALK, at: source ?? at, source: at, way, number });
    }
    return { steps, answer: path.map(({ way }) => way).join("") + "\n", path };
  }

  /** @type {Search} */
  const BREADTH_FIRST = {
    title: "Breadth-first search",
    program: "shortest-path",
    opening: "Cells wait in a queue, so the search spreads from s, one distance at a time.",
    lines: () => ({
      start: "mark the start and add it to a queue",
      loop: "repeat:",
      fail: "  if the queue is empty: NO PATH",
      take: "  take the cell at the front",
      stop: "  if it is the finish, stop",
      each: "  for the moves D, L, R, U:",
      add: "    if open and new, mark and add",
      walk: "walk back from the finish",
    }),
    legend: {
      waiting: "in the queue",
      visited: "taken",
      "dead-end": "nothing to add",
      path: "path",
    },
    numbers: "distance from s",
    event: "distance",
    listTitle: "Queue with distances, front first",
    entry: "{at} at {number}",
    isQueue: true,
    run: runBreadthFirst,
  };

  return { QUEUEING, BREADTH_FIRST };
})();
