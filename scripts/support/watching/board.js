// Draws the maze as an SVG, one unit a cell. A place is [row, column].
// All cells of one look share a few paths, so a step costs little on a large maze too.

const NUMBERED_CELL_PIXELS = 27;

function draw(parent, tag, attributes, text = "") {
  const element = document.createElementNS("http://www.w3.org/2000/svg", tag);
  for (const [name, value] of Object.entries(attributes)) element.setAttribute(name, value);
  element.textContent = text;
  return parent.appendChild(element);
}

// A shape is a path that starts from the top left corner of its cell.
const SQUARE = "h1v1h-1z";
const DISC = "m.2 .5a.3 .3 0 1 0 .6 0a.3 .3 0 1 0 -.6 0";
const SLASH = "m.12 .88l.76 -.76";
const BACKSLASH = "m.12 .12l.76 .76";
const SIGNS = {
  waiting: "m.14 .14h.72v.72h-.72z",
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

function links(pairs) {
  return pairs.map(([a, b]) => `M${a[1] + 0.5} ${a[0] + 0.5}L${b[1] + 0.5} ${b[0] + 0.5}`).join("");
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
  const svg = draw(parent, "svg", { viewBox: "-.1 -.1 1.2 1.2", class: look, "aria-hidden": true });
  const cell = [[0, 0]];
  if (look === "current") {
    draw(svg, "path", { class: "cursor halo", d: shapes(cell, SQUARE) });
    draw(svg, "path", { class: "cursor", d: shapes(cell, SQUARE) });
    return;
  }
  draw(svg, "path", { class: "tint", d: shapes(cell, SQUARE) });
  if (SIGNS[look]) draw(svg, "path", { class: "sign", d: shapes(cell, SIGNS[look]) });
  else draw(svg, "path", { class: "link", d: "M.15 .5h.7" });
}

class Board {
  constructor(svg, rows, looks) {
    Object.assign(this, { svg, rows, looks });
    this.height = rows.length;
    this.width = Math.max(...rows.map((row) => row.length));
    svg.parentNode.style.setProperty("--aspect", (this.width + 2) / (this.height + 2));
  }

  placesOf(isWanted) {
    return this.rows.flatMap((cells, row) =>
      [...cells].flatMap((cell, column) => (isWanted(cell) ? [[row, column]] : [])),
    );
  }

  cellsOf(characters) {
    return this.placesOf((cell) => characters.includes(cell));
  }

  /** Draws what no step changes, to suit the room that there is now. */
  layOut() {
    const { svg, width, height } = this;
    const room = svg.getBoundingClientRect();
    const textPixels = 0.7 * parseFloat(getComputedStyle(svg).fontSize);
    const pixelsWith = (extra, cells) =>
      Math.max(0.5, Math.min((room.width - extra) / (width + cells), (room.height - extra) / (height + cells)));
    // Round the maze lies room for the row and column numbers, and for a step just outside.
    const pixels = Math.min(pixelsWith(0, 1.4), pixelsWith(3.6 * textPixels, 0));
    const margin = Math.max(0.7, (1.8 * textPixels) / pixels);
    svg.setAttribute("viewBox", `${-margin} ${-margin} ${width + 2 * margin} ${height + 2 * margin}`);
    svg.style.setProperty("--cursor", Math.max(0.06, 2 / pixels));
    this.margin = margin;
    this.hasNumbers = pixels >= NUMBERED_CELL_PIXELS && this.looks.some((look) => !UNNUMBERED.includes(look));

    svg.replaceChildren();
    this.drawAxes(Math.max(0.2, textPixels / pixels));
    const everywhere = shapes(this.placesOf(() => true), SQUARE);
    draw(svg, "path", { class: "outline", d: everywhere });
    draw(svg, "path", { class: "floor", d: everywhere });
    this.tints = this.layer("path", "tint");
    draw(svg, "path", { class: "rules", d: everywhere });
    draw(svg, "path", { class: "walls", d: shapes(this.cellsOf("#X*"), SQUARE) });
    this.signs = this.layer("path", "sign");
    this.links = this.layer("path", "link");
    this.discs = this.layer("path", "disc");
    this.numbers = this.layer("g", "numbers");
    const mirrors = shapes(this.cellsOf("/"), SLASH) + shapes(this.cellsOf("`\\"), BACKSLASH);
    draw(svg, "path", { class: "mirrors", d: mirrors });
    this.drawEnds(Math.max(1, 20 / pixels));
    this.cursors = ["cursor halo", "cursor"].map((name) => draw(svg, "path", { class: name }));
    this.arrow = draw(svg, "path", { class: "arrow" });
  }

  /** An element for each look. */
  layer(tag, name) {
    const element = (look) => draw(draw(this.svg, "g", { class: look }), tag, { class: name });
    return Object.fromEntries(this.looks.map((look) => [look, element(look)]));
  }

  drawAxes(size) {
    const axes = draw(this.svg, "g", { class: "axes", "font-size": size });
    const every = [1, 2, 5, 10, 20, 50].find((gap) => gap >= 1.7 * size) ?? 100;
    for (let row = 0; row < this.height; row += every) {
      draw(axes, "text", { x: -1.1 * size, y: row + 0.5 }, row);
    }
    for (let column = 0; column < this.width; column += every) {
      draw(axes, "text", { x: column + 0.5, y: -0.9 * size }, column);
    }
  }

  /** Where cells are tiny, `scale` keeps the start and the goal large enough to find. */
  drawEnds(scale) {
    for (const place of this.cellsOf("SsGf")) {
      const letter = this.rows[place[0]][place[1]];
      const { x, y } = centre(place);
      const end = draw(this.svg, "g", { transform: `translate(${x} ${y}) scale(${scale})` });
      const name = "Ss".includes(letter) ? "start" : "goal";
      draw(end, "rect", { class: name, x: -0.32, y: -0.32, width: 0.64, height: 0.64, rx: 0.12 });
      draw(end, "text", { class: "letter" }, letter);
    }
  }

  /** `cells` holds {at, look, number, sources} for each cell that the steps have touched. */
  show(cells, step) {
    for (const look of this.looks) {
      const own = cells.filter((cell) => cell.look === look);
      const places = own.map((cell) => cell.at);
      const pairs = own.flatMap((cell) => cell.sources.map((source) => [source, this.inSight(cell.at)]));
      this.tints[look].setAttribute("d", shapes(places.filter((at) => this.isInside(at)), SQUARE));
      this.signs[look].setAttribute("d", SIGNS[look] ? shapes(places, SIGNS[look]) : "");
      this.links[look].setAttribute("d", links(pairs.map(([a, b]) => [this.inSight(a), b])));
      if (this.hasNumbers && !UNNUMBERED.includes(look)) this.showNumbers(look, own);
    }
    const frame = step ? this.frame(step.at) : "";
    for (const cursor of this.cursors) cursor.setAttribute("d", frame);
    this.arrow.setAttribute("d", step?.source ? arrow(step.source, step.at) : "");
  }

  showNumbers(look, cells) {
    const numbered = cells.filter((cell) => cell.number !== undefined);
    this.discs[look].setAttribute("d", shapes(numbered.map((cell) => cell.at), DISC));
    this.numbers[look].replaceChildren();
    for (const { at, number } of numbered) {
      const squeeze = number > 99 ? { textLength: 0.5, lengthAdjust: "spacingAndGlyphs" } : {};
      draw(this.numbers[look], "text", { ...centre(at), ...squeeze }, number);
    }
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
