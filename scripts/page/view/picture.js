// The picture of the maze at one step, from the floor up. Only what is in sight is drawn.
"use strict";

View.picture = (() => {
  const { MIRRORS, WAYS } = Core.maze;
  const { within, range, digitsOf } = Core.numbers;
  const { Pen } = View.pen;
  const {
    SHAPES,
    DETAILED_CELL,
    numberedCell,
    drawTints,
    drawMarks,
    drawNumbers,
    drawCopies,
    linkOf,
    drawOutside,
    drawCursorFrame,
    drawFrame,
  } = View.looks;

  const OUTLINE_PIXELS = 2;
  // Among tiny cells, the ends and the current cell stay large enough to find.
  const LEAST_END_PIXELS = 22;
  const LEAST_CURSOR_PIXELS = 17;

  /**
   * Returns whether the cells had room for their numbers.
   * @param {HTMLCanvasElement} canvas @param {Camera} camera @param {Lab} lab
   * @param {Step[]} way To the selected cell. @param {number} digits Of the run's longest number.
   */
  function drawPicture(canvas, camera, lab, way, digits) {
    const { maze, scene } = lab;
    const { sight, room } = camera;
    const pen = new Pen(canvas, camera.cornerOf([0, 0]), camera.shown.pixels);
    /** One more cell all round, since lines reach into a neighbour. @param {Place} place */
    const isInSight = ([row, column]) =>
      row >= sight.top - 1 &&
      row <= sight.bottom + 1 &&
      column >= sight.left - 1 &&
      column <= sight.right + 1;
    const cells = [...scene.cells.values()].filter(({ at }) => isInSight(at));
    const hasNumbers = Boolean(lab.search.numbers) && pen.pixels >= numberedCell(digits);

    drawAxes(pen, camera);
    pen.inside(grownBy(room, OUTLINE_PIXELS), () => {
      drawFloor(pen, maze, sight);
      drawTints(pen, cells);
      drawRulesAndWalls(pen, maze, sight);
      pen.use("way-tint");
      for (const { at, source } of way.filter((move) => isInSight(move.at))) {
        pen.stroke(at, linkOf({ at, source }), 0.72);
      }
      drawMarks(pen, cells);
      const isNoEnd = (/** @type {Drawn} */ { at }) => maze.cell(at) === ".";
      if (hasNumbers) drawNumbers(pen, cells.filter(isNoEnd), digits);
      drawMirrors(pen, maze, isInSight);
    });
    // An end may be larger than its cell, so a whole maze lends it the margin.
    pen.inside(grownBy(room, camera.isWhole ? LEAST_END_PIXELS : OUTLINE_PIXELS), () => {
      drawEnds(pen, lab, isInSight);
      drawCopies(pen, cells);
    });

    const fault = lab.isAtEnd ? lab.run.fault?.at : undefined;
    const step = scene.step && isInSight(scene.step.at) ? scene.step : undefined;
    if (step) drawCursor(pen, step.at);
    if (fault && isInSight(fault)) drawFrame(pen, fault, "mistake");
    if (lab.selected && isInSight(lab.selected)) drawFrame(pen, lab.selected, "way");
    if (step && pen.pixels >= 2 * DETAILED_CELL) drawArrow(pen, step);
    return hasNumbers;
  }

  /** @type {(room: Room, by: number) => Room} */
  const grownBy = ({ left, top, width, height }, by) => {
    return { left: left - by, top: top - by, width: width + 2 * by, height: height + 2 * by };
  };

  /** @param {Pen} pen @param {Maze} maze @param {Camera["sight"]} sight */
  function drawFloor(pen, maze, sight) {
    const rows = range(sight.top, sight.bottom);
    for (const row of rows) {
      const { length } = maze.rows[row];
      for (const column of range(Math.max(sight.left, length), sight.right)) {
        drawOutside(pen, [row, column]);
      }
    }
    pen.use("wall");
    for (const row of rows) pen.block([row, 0], maze.rows[row].length, OUTLINE_PIXELS);
    pen.use("floor");
    for (const row of rows) pen.block([row, 0], maze.rows[row].length);
  }

  /** @param {Pen} pen @param {Maze} maze @param {Camera["sight"]} sight */
  function drawRulesAndWalls(pen, maze, sight) {
    for (const row of range(sight.top, sight.bottom)) {
      const cells = maze.rows[row].slice(0, sight.right + 1);
      pen.use("grid");
      for (const column of pen.pixels >= DETAILED_CELL ? range(sight.left, cells.length - 1) : []) {
        const [from, to] = [pen.pointAt([row, column]), pen.pointAt([row + 1, column + 1])];
        if (maze.cell([row - 1, column])) pen.box(from, { x: to.x, y: from.y + 1 });
        if (column > 0) pen.box(from, { x: from.x + 1, y: to.y });
      }
      pen.use("wall");
      for (const wall of cells.matchAll(/[#X*]+/g)) pen.block([row, wall.index], wall[0].length);
    }
  }

  /** @param {Pen} pen @param {Maze} maze @param {(place: Place) => boolean} isInSight */
  function drawMirrors(pen, maze, isInSight) {
    pen.use("mirror");
    for (const mirror of MIRRORS) {
      const shape = mirror === "/" ? SHAPES.slash : SHAPES.backquote;
      for (const at of maze.find(mirror).filter(isInSight))
        pen.stroke(at, shape, 0.13, Math.min(1.8, 0.3 * pen.pixels));
    }
  }

  /** @param {Pen} pen @param {Lab} lab @param {(place: Place) => boolean} isInSight */
  function drawEnds(pen, { maze, search }, isInSight) {
    const scale = Math.max(1, LEAST_END_PIXELS / pen.pixels);
    const letters = search.program === "shortest-path" ? "sf" : "SG";
    pen.setFont(0.5 * scale * pen.pixels);
    for (const [index, end] of ["S", "G"].entries()) {
      for (const at of maze.find(end).filter(isInSight)) {
        pen.use(end === "S" ? "start" : "goal").fill(at, SHAPES.plate, scale);
        const lift = letters[index] === "s" ? 0.04 * scale : 0;
        pen.use("on-solid").write(letters[index], pen.pointAt([at[0] + 0.5 - lift, at[1] + 0.5]));
      }
    }
  }

  /** @param {Pen} pen @param {Place} at */
  function drawCursor(pen, at) {
    const corner = pen.pointAt(at);
    const spare = Math.max(0, LEAST_CURSOR_PIXELS - pen.pixels) / 2;
    /**
     * A step outside the maze may not fit on the canvas, so its frame is cut down.
     * @param {number} start @param {number} length
     */
    const edges = (start, length) =>
      [start - spare, start + pen.pixels + spare].map((edge) => {
        return (within(edge, 3, length - 3) - start) / pen.pixels;
      });
    const [[left, right], [top, bottom]] = [
      edges(corner.x, pen.width),
      edges(corner.y, pen.height),
    ];
    if (left === right || top === bottom) return;
    drawCursorFrame(pen, at, new Path2D(`M${left} ${top}H${right}V${bottom}H${left}z`));
  }

  /** On the edge that the move crosses. @param {Pen} pen @param {Step} step */
  function drawArrow(pen, { action, at, source, way }) {
    if (!source || !way) return;
    const [down, across] = WAYS[way];
    const edge = action.leaves ? 0.5 : -0.5;
    /** @param {number} ahead @param {number} aside */
    const point = (ahead, aside) => {
      const along = edge + ahead;
      return `${0.5 + across * along + down * aside} ${0.5 + down * along + across * aside}`;
    };
    const arrow = new Path2D(`M${point(-0.13, -0.19)}L${point(-0.13, 0.19)}L${point(0.18, 0)}z`);
    pen.use("lit").stroke(at, arrow, 0.07, 2);
    pen.use("cursor").fill(at, arrow);
  }

  /**
   * The numbers of the rows and columns, which stay in sight.
   * @param {Pen} pen @param {Camera} camera
   */
  function drawAxes(pen, { room, sight, maze }) {
    const size = Math.max(0.5 * room.left, Math.min(0.2 * pen.pixels, 0.7 * room.left));
    const widest = size * (0.65 * digitsOf(Math.max(maze.width, maze.height) - 1) + 0.3);
    const every = [1, 2, 5, 10, 20, 50].find((gap) => gap * pen.pixels >= widest) ?? 100;
    const [left, top] = [Math.max(room.left, pen.origin.x), Math.max(room.top, pen.origin.y)];
    pen.use("faint").setFont(size, "normal");
    for (const row of range(sight.top, sight.bottom).filter((at) => at % every === 0)) {
      const { y } = pen.pointAt([row + 0.5, 0]);
      const isInRoom = y === within(y, room.top, room.top + room.height);
      if (isInRoom) pen.write(String(row), { x: left - 1.1 * size, y }, 1.7 * size);
    }
    for (const column of range(sight.left, sight.right).filter((at) => at % every === 0)) {
      const { x } = pen.pointAt([0, column + 0.5]);
      const isInRoom = x === within(x, room.left, room.left + room.width);
      if (isInRoom) pen.write(String(column), { x, y: top - 0.85 * size });
    }

    // Like scroll bars, two lines tell which part of a large maze this is.
    const [right, bottom] = [room.left + room.width, room.top + room.height];
    /** @type {(row: number) => number} */
    const yOf = (row) => room.top + (room.height * row) / maze.height;
    /** @type {(column: number) => number} */
    const xOf = (column) => room.left + (room.width * column) / maze.width;
    pen.use("hatch");
    if (maze.height * pen.pixels > room.height + 1) {
      pen.box({ x: right + 5, y: yOf(sight.top) }, { x: right + 9, y: yOf(sight.bottom + 1) });
    }
    if (maze.width * pen.pixels > room.width + 1) {
      pen.box({ x: xOf(sight.left), y: bottom + 5 }, { x: xOf(sight.right + 1), y: bottom + 9 });
    }
  }

  return { drawPicture };
})();
