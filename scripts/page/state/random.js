// Random mazes of a given size.
"use strict";

State.random = (() => {
  const { moved, keyOf, Maze } = Core.maze;
  const { followBeam } = Core.rules;
  const { COMPASS, ORDERS, runOf } = Searches.table;
  const { boxed, sidesOf, withOpeningsFor } = State.edits;

  const TRIES = 20;
  const SCATTERED_WALL_SHARE = 0.28;
  const BRANCH_SHARE = 0.25;
  const LOOP_SHARE = 0.08;
  const MIRROR_SHARE = 0.25;

  /** @template T @param {T[]} choices */
  function anyOf(choices) {
    return choices[Math.floor(Math.random() * choices.length)];
  }

  /** The ends stay where they are, and it tries to leave a way between them. @param {Maze} old */
  function randomWalls(old) {
    const scattered = () =>
      Maze.filled(old.height, old.width, () => (Math.random() < SCATTERED_WALL_SHARE ? "#" : "."));
    let maze = withEndsOf(old, scattered());
    for (let tried = 1; tried < TRIES && !hasPath(maze); tried++)
      maze = withEndsOf(old, scattered());
    return maze;
  }

  /** @type {(maze: Maze) => boolean} */
  const hasPath = (maze) => runOf({ search: "queue", order: ORDERS[0], maze }).path !== undefined;

  /**
   * Rooms lie on even rows and columns. A random walk joins them all, and now and then branches off
   * from an earlier room. A few more doors make loops, on which the searches differ.
   * @param {Maze} old
   */
  function randomCorridors(old) {
    const open = new Set([keyOf([0, 0])]);
    /** @type {Place[]} */
    const trail = [[0, 0]];
    while (trail.length > 0) {
      const at = Math.random() < BRANCH_SHARE ? anyOf(trail) : trail[trail.length - 1];
      const isNew = (/** @type {Place} */ room) => old.spans(room) && !open.has(keyOf(room));
      const way = anyOf(Object.values(COMPASS).filter((next) => isNew(moved(at, next, 2))));
      if (way) {
        open.add(keyOf(moved(at, way))).add(keyOf(moved(at, way, 2)));
        trail.push(moved(at, way, 2));
      } else {
        trail.splice(trail.lastIndexOf(at), 1);
      }
    }
    // An end may stand on a pillar between four rooms, so the door above each end is opened.
    for (const end of endsOf(old)) open.add(keyOf(moved(end[0], "north")));
    const isOpen = (/** @type {Place} */ at) => {
      const isDoor = (at[0] + at[1]) % 2 === 1;
      return open.has(keyOf(at)) || (isDoor && Math.random() < LOOP_SHARE);
    };
    return withEndsOf(
      old,
      Maze.filled(old.height, old.width, (at) => (isOpen(at) ? "." : "#")),
    );
  }

  /**
   * One start and one goal: in the corners, if the maze lacks either.
   * @param {Maze} maze @returns {[Place, string][]}
   */
  function endsOf(maze) {
    const [[start], [goal]] = [maze.find("S"), maze.find("G")];
    const hasBoth = start && goal;
    return [
      [hasBoth ? start : [0, 0], "S"],
      [hasBoth ? goal : [maze.height - 1, maze.width - 1], "G"],
    ];
  }

  /** @type {(old: Maze, maze: Maze) => Maze} */
  const withEndsOf = (old, maze) => maze.with(endsOf(old));

  /** Of some entries, it takes the one with the longest beam. @param {Maze} old */
  function randomMirrors(old) {
    const inside = () => (Math.random() < MIRROR_SHARE ? anyOf(["/", "`"]) : ".");
    const box = boxed(old.height, old.width, inside);
    const sides = sidesOf(box);
    const beams = Array.from({ length: TRIES }, () => {
      const entry = anyOf(sides);
      return { entry, length: followBeam(box.with([[entry, "."]]), entry).passes.length };
    });
    return withOpeningsFor(box, beams.sort((a, b) => b.length - a.length)[0].entry);
  }

  return { randomWalls, randomCorridors, randomMirrors };
})();
