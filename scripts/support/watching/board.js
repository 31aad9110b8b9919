// Draws the maze as an SVG, one unit a cell. A place is [row, column].
// Only the cells that changed are drawn again, so a step costs little on a large maze too.

const NUMBERED_CELL_PIXELS = 27; // A smaller cell has no room for a number.
const LEAST_MARGIN = 0.7;

function draw(parent, tag, attributes, text = "") {
  const element = document.createElementNS("http://www.w3.org/2000/svg", tag);
  for (const [name, value] of Object.entries(attributes)) element.setAttribute(name, value);
  element.textContent = text;
  return parent.appendChild(element);
}

// A shape is a path that starts from the top left corner of its cell.
const SQUARE = "h1v1h-1z";
const DISC = "m.2 .5a.3 .3 0 1 0 .6 0a.3 .3 0 1 0 -.6 0";
const MIRRORS = { "/": "m.12 .88l.76 -.76", "`\\": "m.12 .12l.76 .76" };
const SIGNS = {
  waiting: "m.5 .06l.44 .44l-.44 .44l-.44 -.44z",
  "dead-end": "m0 .33l.33 -.33m.34 0l-.67 .67m0 .33l1 -1m0 .33l-.67 .67m.34 0l.33 -.33",
  unmarked: "m.28 .28l.44 .44m0 -.44l-.44 .44",
};
const UNNUMBERED = ["unmarked", "beam"];

function shapes(places, shape) {
  return places.map(([row, column]) => `M${column} ${row}${shape}`).join("");
}

function centre([row, column]) {
  return { x: column + 0.5, y: row + 0.5 };
}

function link(source, at) {
  const [from, to] = [centre(source), centre(at)];
  return `M${from.x} ${from.y}L${to.x} ${to.y}`;
}

/** A triangle on the edge between two neighbours, which points at the second. */
function arrow(source, at) {
  const [down, right] = [at[0] - source[0], at[1] - source[1]];
  const [x, y] = [centre(at).x - right * 0.68, centre(at).y - down * 0.68];
  const base = `M${x - down * 0.2} ${y - right * 0.2}L${x + down * 0.2} ${y + right * 0.2}`;
  return `${base}L${x + right * 0.36} ${y + down * 0.36}z`;
}

/** A small picture of one look, or of the current cell, for the legend. */
function sample(parent, look) {
  const svg = draw(parent, "svg", { viewBox: "-.1 -.1 1.2 1.2", "aria-hidden": true });
  const cell = [[0, 0]];
  if (look === "current") {
    draw(svg, "path", { class: "cursor halo", d: shapes(cell, SQUARE) });
    draw(svg, "path", { class: "cursor", d: shapes(cell, SQUARE) });
    return;
  }
  draw(svg, "path", { class: `tint ${look}`, d: shapes(cell, SQUARE) });
  if (SIGNS[look]) draw(svg, "path", { class: `sign ${look}`, d: shapes(cell, SIGNS[look]) });
  else draw(svg, "path", { class: `link ${look}`, d: "M.15 .5h.7" });
}

class Board {
  constructor(svg, rows, looks) {
    Object.assign(this, { svg, rows, looks });
    this.height = rows.length;
    this.width = Math.max(...rows.map((row) => row.length));
    svg.parentNode.style.setProperty("--aspect", (this.width + 2) / (this.height + 2));
  }

  placesOf(characters) {
    return this.rows.flatMap((cells, row) =>
      [...cells].flatMap((cell, column) => (characters.includes(cell) ? [[row, column]] : [])),
    );
  }

  /** Draws what no step changes, to suit the room that there is now. */
  layOut() {
    const { svg } = this;
    const { pixels, textPixels } = this.fitIn();
    this.hasNumbers =
      pixels >= NUMBERED_CELL_PIXELS && this.looks.some((look) => !UNNUMBERED.includes(look));

    svg.replaceChildren();
    this.drawAxes(Math.max(0.2, textPixels / pixels));
    this.drawn = new Map();
    this.layers = {};
    const floor = this.rows.map((cells, row) => `M0 ${row}h${cells.length}v1H0z`).join("");
    draw(svg, "path", { class: "outline", d: floor });
    draw(svg, "path", { class: "floor", d: floor });
    this.addLayer("tint");
    this.drawRulesAndWalls();
    for (const name of ["sign", "link", "disc", "number"]) this.addLayer(name);
    for (const [cells, shape] of Object.entries(MIRRORS)) {
      for (const at of this.placesOf(cells)) {
        draw(svg, "path", { class: "mirror", d: shapes([at], shape) });
      }
    }
    this.drawEnds(Math.max(1, (1.8 * textPixels) / pixels));
    this.cursors = ["cursor halo", "cursor"].map((name) => draw(svg, "path", { class: name }));
    this.arrow = draw(svg, "path", { class: "arrow" });
  }

  /** Sets the scale, and returns the size on screen of a cell and of small letters. */
  fitIn() {
    const { svg, width, height } = this;
    const room = svg.getBoundingClientRect();
    const textPixels = 0.7 * parseFloat(getComputedStyle(svg).fontSize);
    // The margin holds the numbers of the rows and columns, and a step just outside the maze.
    const marginPixels = 2.2 * textPixels;
    const fit = (length, cells) =>
      Math.min(length / (cells + 2 * LEAST_MARGIN), (length - 2 * marginPixels) / cells);
    const pixels = Math.max(0.5, Math.min(fit(room.width, width), fit(room.height, height)));
    const margin = Math.max(LEAST_MARGIN, marginPixels / pixels);
    svg.setAttribute(
      "viewBox",
      `${-margin} ${-margin} ${width + 2 * margin} ${height + 2 * margin}`,
    );
    svg.style.setProperty("--cursor", Math.max(0.06, 2 / pixels));
    this.margin = margin;
    return { pixels, textPixels };
  }

  /** A layer holds a group for each look, and later looks lie on top. */
  addLayer(name) {
    const group = (look) => draw(this.svg, "g", { class: `${name} ${look}` });
    this.layers[name] = Object.fromEntries(this.looks.map((look) => [look, group(look)]));
  }

  /** A path for each row, so that a browser can skip those far from a change. */
  drawRulesAndWalls() {
    for (const [row, cells] of this.rows.entries()) {
      const places = [...cells].map((_, column) => [row, column]);
      draw(this.svg, "path", { class: "rules", d: shapes(places, "m1 0h-1v1") });
    }
    for (const [row, cells] of this.rows.entries()) {
      const walls = [...cells.matchAll(/[#X*]/g)].map((wall) => [row, wall.index]);
      draw(this.svg, "path", { class: "walls", d: shapes(walls, SQUARE) });
    }
  }

  drawAxes(size) {
    const axes = draw(this.svg, "g", { class: "axes", "font-size": size });
    const digits = String(Math.max(this.width, this.height) - 1).length;
    const every = [1, 2, 5, 10, 20, 50].find((gap) => gap >= (0.65 * digits + 0.4) * size) ?? 100;
    for (let row = 0; row < this.height; row += every) {
      draw(axes, "text", { x: -1.2 * size, y: row + 0.5 }, row);
    }
    for (let column = 0; column < this.width; column += every) {
      draw(axes, "text", { x: column + 0.5, y: -0.9 * size }, column);
    }
  }

  /** Where cells are tiny, `scale` keeps the start and the goal large enough to find. */
  drawEnds(scale) {
    for (const place of this.placesOf("SsGf")) {
      const letter = this.rows[place[0]][place[1]];
      const { x, y } = centre(place);
      const end = draw(this.svg, "g", { transform: `translate(${x} ${y}) scale(${scale})` });
      const name = "Ss".includes(letter) ? "start" : "goal";
      draw(end, "rect", { class: name, x: -0.32, y: -0.32, width: 0.64, height: 0.64, rx: 0.12 });
      draw(end, "text", { class: "letter" }, letter);
    }
  }

  /** `cells` is a Map that holds {at, look, number, sources} for each cell with a look. */
  show(cells, step) {
    for (const [key, { cell, elements }] of this.drawn) {
      const now = cells.get(key);
      if (now?.look === cell.look && now.sources.length === cell.sources.length) continue;
      for (const element of elements) element.remove();
      this.drawn.delete(key);
    }
    for (const [key, cell] of cells) {
      if (!this.drawn.has(key)) this.drawn.set(key, { cell, elements: this.drawCell(cell) });
    }
    const frame = step ? this.frame(step.at) : "";
    for (const cursor of this.cursors) cursor.setAttribute("d", frame);
    this.arrow.setAttribute("d", step?.source ? arrow(step.source, step.at) : "");
  }

  drawCell({ at, look, number, sources }) {
    const elements = [];
    const put = (layer, d) => elements.push(draw(this.layers[layer][look], "path", { d }));
    if (this.isInside(at)) put("tint", shapes([at], SQUARE));
    if (SIGNS[look]) put("sign", shapes([at], SIGNS[look]));
    for (const source of sources) put("link", link(this.inSight(source), this.inSight(at)));
    if (this.hasNumbers && number !== undefined && !UNNUMBERED.includes(look)) {
      const squeeze = number > 99 ? { textLength: 0.5, lengthAdjust: "spacingAndGlyphs" } : {};
      put("disc", shapes([at], DISC));
      elements.push(draw(this.layers.number[look], "text", { ...centre(at), ...squeeze }, number));
    }
    return elements;
  }

  isInside([row, column]) {
    return this.rows[row]?.[column] !== undefined;
  }

  /** The place, drawn in far enough that its centre lies on the maze's edge, if it is beyond. */
  inSight([row, column]) {
    const within = (value, size) => Math.max(-0.5, Math.min(size - 0.5, value));
    return [within(row, this.height), within(column, this.width)];
  }

  /** A cell's outline, cut off where the picture ends. */
  frame([row, column]) {
    const reach = Math.min(1, this.margin - 0.1);
    const [left, right] = [Math.max(column, -reach), Math.min(column + 1, this.width + reach)];
    const [top, bottom] = [Math.max(row, -reach), Math.min(row + 1, this.height + reach)];
    return `M${left} ${top}H${right}V${bottom}H${left}z`;
  }

  placeUnder(event) {
    const toCells = this.svg.getScreenCTM().inverse();
    const { x, y } = new DOMPoint(event.clientX, event.clientY).matrixTransform(toCells);
    return [Math.floor(y), Math.floor(x)];
  }
}
