// How the cells that a search has touched are drawn. Each look has a shape as well as a colour.
"use strict";

View.looks = (() => {
  const { WAYS, moved } = Core.maze;
  const { SHINING } = Searches.laser;
  const { Pen } = View.pen;

  const SHAPES = {
    square: new Path2D("M0 0h1v1h-1z"),
    diamond: new Path2D("M.5 .04l.46 .46l-.46 .46l-.46 -.46z"),
    cornerDiamond: new Path2D("M.8 0l.2 .2l-.2 .2l-.2 -.2z"),
    hatch: new Path2D(
      "M.02 .33l.31 -.31m.34 0l-.65 .65m0 .31l.96 -.96m0 .31l-.65 .65m.34 0l.31 -.31",
    ),
    cross: new Path2D("M.3 .3l.4 .4m0 -.4l-.4 .4"),
    dots: new Path2D("M.25 .25h.001M.75 .25h.001M.5 .5h.001M.25 .75h.001M.75 .75h.001"),
    disc: new Path2D("M.25 .5a.25 .25 0 1 0 .5 0a.25 .25 0 1 0 -.5 0"),
    pill: new Path2D("M.3 .25h.4a.25 .25 0 0 1 0 .5h-.4a.25 .25 0 0 1 0 -.5"),
    plate: new Path2D(
      "M.3 .17h.4q.13 0 .13 .13v.4q0 .13 -.13 .13h-.4q-.13 0 -.13 -.13v-.4q0 -.13 .13 -.13",
    ),
    slash: new Path2D("M.12 .88l.76 -.76"),
    backquote: new Path2D("M.12 .12l.76 .76"),
  };

  /**
   * Later looks lie on top. `link` is the width of the line by which the search came to the cell.
   * A number stands on the look's tint, or on its full colour if the look is `solid`.
   * @type {Record<Look, {tint?: string, link?: number, solid?: boolean, hasNumber?: boolean}>}
   */
  const LOOKS = {
    "dead-end": { tint: "dead-end-tint", link: 0.08, hasNumber: true },
    unmarked: {},
    visited: { tint: "visited-tint", link: 0.08, hasNumber: true },
    waiting: { link: 0.08, solid: true, hasNumber: true },
    trail: { tint: "visited-tint", link: 0.2, solid: true, hasNumber: true },
    path: { tint: "path-tint", link: 0.3, solid: true, hasNumber: true },
    beam: { tint: "beam-tint", link: 0.14 },
  };

  /** In a smaller cell, thin lines would only blur its colour. */
  const DETAILED_CELL = 6;

  /** @type {(digits: number) => number} The least side of a cell that has room for a number. */
  const numberedCell = (digits) => 7 + 6 * Math.max(2, digits);

  /** @type {(cells: Drawn[]) => [Look, Drawn[]][]} */
  const byLook = (cells) =>
    /** @type {Look[]} */ (Object.keys(LOOKS)).map((look) => {
      return [look, cells.filter((cell) => cell.look === look)];
    });

  /** @param {Pen} pen @param {Drawn[]} cells */
  function drawTints(pen, cells) {
    for (const [look, group] of byLook(cells)) {
      const { tint } = LOOKS[look];
      if (!tint) continue;
      pen.use(tint);
      for (const { at } of group) pen.block(at);
    }
  }

  /** @param {Pen} pen @param {Drawn[]} cells */
  function drawMarks(pen, cells) {
    for (const [look, group] of byLook(cells)) {
      const { link = 0 } = LOOKS[look];
      const isDetailed = pen.pixels >= DETAILED_CELL;
      const least = isDetailed && link > 0.1 ? 2 : 1;
      const showsLinks = isDetailed ? link > 0 : link > 0.1;
      if (look === "dead-end" && isDetailed) {
        pen.use("hatch");
        for (const { at } of group) pen.stroke(at, SHAPES.hatch, 0.03, 0.7);
      }
      pen.use(look);
      for (const { at, links } of group) {
        if (look === "waiting") pen.fill(at, SHAPES.diamond);
        if (look === "unmarked") pen.stroke(at, SHAPES.cross, 0.08);
        if (showsLinks) for (const step of links) pen.stroke(at, linkOf(step), link, least);
      }
    }
  }

  /** @param {Pen} pen @param {Drawn[]} cells @param {number} digits Of the longest number. */
  function drawNumbers(pen, cells, digits) {
    // In a small cell the number takes nearly all the room, to stay legible.
    const share = Math.max(digits > 2 ? 0.28 : 0.32, Math.min(11 / pen.pixels, 0.46));
    const discScale = Math.min(3.6 * share, 1.55);
    pen.setFont(share * pen.pixels);
    for (const [look, group] of byLook(cells)) {
      const { tint = look, solid, hasNumber } = LOOKS[look];
      for (const { at, number } of hasNumber ? group : []) {
        if (number === undefined) continue;
        const isLong = number > 99;
        const middle = pen.pointAt([at[0] + 0.5, at[1] + 0.5]);
        pen
          .use(solid ? look : tint)
          .fill(at, isLong ? SHAPES.pill : SHAPES.disc, isLong ? 1 : discScale);
        pen
          .use(solid ? "on-solid" : "ink")
          .write(String(number), middle, (isLong ? 0.8 : 0.44 * discScale) * pen.pixels);
      }
    }
  }

  /**
   * The sign of a marked cell that is still on the stack.
   * @param {Pen} pen @param {Drawn[]} cells
   */
  function drawCopies(pen, cells) {
    for (const { at } of cells.filter(({ hasCopy }) => hasCopy)) {
      pen.use("floor").stroke(at, SHAPES.cornerDiamond, 0.06);
      pen.use("waiting").fill(at, SHAPES.cornerDiamond);
    }
  }

  /** @type {Map<string, Path2D>} */
  const linkShapes = new Map();

  /**
   * The line from the middle of the source to the middle of the cell. A beam is drawn from edge to
   * edge instead, so that a cell shows all of its own step. It cuts the corner of a turn, and so
   * stays on its own side of the mirror.
   * @param {Partial<Step> & {at: Place}} step
   */
  function linkOf({ action, at, source = at, way = "" }) {
    const back = /** @type {Place} */ ([source[0] - at[0], source[1] - at[1]]);
    const out = action?.leaves ? WAYS[way] : undefined;
    /** @param {Place} towards @param {number} reach */
    const point = ([down, right], reach) => `${0.5 + right * reach} ${0.5 + down * reach}`;
    const name = `${back} ${out}`;
    let shape = linkShapes.get(name);
    if (!shape) {
      const points = out
        ? [point(back, 0.5), point(back, 0.28), point(out, 0.28), point(out, 0.5)]
        : [point(back, 1), point(back, 0)];
      linkShapes.set(name, (shape = new Path2D(`M${points.join("L")}`)));
    }
    return shape;
  }

  /** Past the end of a short row. @param {Pen} pen @param {Place} at */
  function drawOutside(pen, at) {
    pen.use("outside").block(at);
    if (pen.pixels >= DETAILED_CELL) pen.use("wall").stroke(at, SHAPES.dots, 0.05, 1.5);
  }

  /** Round the current cell. @param {Pen} pen @param {Place} at */
  function drawCursorFrame(pen, at, frame = SHAPES.square) {
    pen.use("lit").stroke(at, frame, 0.13, 5);
    pen.use("cursor").stroke(at, frame, 0.05, 2);
  }

  /** @param {Pen} pen @param {Place} at @param {string} colour */
  function drawFrame(pen, at, colour) {
    pen.use("floor").stroke(at, SHAPES.square, 0.14, 5);
    pen.use(colour).stroke(at, SHAPES.square, 0.09, 3);
  }

  /**
   * A small picture for the legend.
   * @param {HTMLCanvasElement} canvas @param {Look | "copy" | "current" | "outside"} name
   */
  function drawSample(canvas, name) {
    const pen = new Pen(canvas, { x: 2, y: 2 }, canvas.clientWidth - 4);
    /** @type {Place} */
    const at = [0, 0];
    if (name === "outside") return drawOutside(pen, at);
    pen.use("floor").block(at);
    if (name === "current") return drawCursorFrame(pen, at);
    const across = { action: SHINING.ALONG_ROW, at, source: moved(at, "left"), way: "right" };
    const look = name === "copy" ? "visited" : name;
    const links = ["waiting", "dead-end"].includes(look) ? [] : [across];
    const cells = [{ at, look, links, hasCopy: name === "copy" }];
    for (const draw of [drawTints, drawMarks, drawCopies]) draw(pen, cells);
  }

  return {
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
    drawSample,
  };
})();
