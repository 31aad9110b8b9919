// Draws on a canvas by cells. A shape lies in a square of side 1. Colours are named in theme.css.
"use strict";

/** @typedef {InstanceType<(typeof View)["pen"]["Pen"]>} Pen */
View.pen = (() => {
  class Pen {
    /** @type {Map<string, string>} */
    #colours = new Map();

    /**
     * Clears the canvas, and gives it a dot for each dot of the screen.
     * @param {HTMLCanvasElement} canvas @param {Point} origin The corner of the cell (0,0).
     * @param {number} pixels The side of a cell.
     */
    constructor(canvas, origin, pixels) {
      this.width = canvas.clientWidth;
      this.height = canvas.clientHeight;
      this.origin = origin;
      this.pixels = pixels;
      this.density = devicePixelRatio;
      canvas.width = Math.round(this.width * this.density);
      canvas.height = Math.round(this.height * this.density);
      this.style = getComputedStyle(canvas);
      this.context = /** @type {CanvasRenderingContext2D} */ (canvas.getContext("2d"));
      this.context.lineCap = this.context.lineJoin = "round";
      this.context.textAlign = "center";
    }

    /** @param {string} name */
    use(name) {
      const colour = this.#colours.get(name) ?? this.style.getPropertyValue(`--${name}`);
      this.#colours.set(name, colour);
      this.context.fillStyle = this.context.strokeStyle = colour;
      return this;
    }

    /** A row and a column may have fractions. @param {Place} place @returns {Point} */
    pointAt([row, column]) {
      return { x: this.origin.x + column * this.pixels, y: this.origin.y + row * this.pixels };
    }

    /**
     * In pixels. Its edges lie between dots, so they are sharp.
     * @param {Point} from @param {Point} to
     */
    box(from, to) {
      const [left, top, right, bottom] = [from.x, from.y, to.x, to.y].map((edge) =>
        Math.round(edge * this.density),
      );
      this.context.resetTransform();
      this.context.fillRect(left, top, right - left, bottom - top);
    }

    /** Some cells of one row, grown by some pixels all round. @param {Place} first */
    block(first, cells = 1, grown = 0) {
      const [from, to] = [this.pointAt(first), this.pointAt([first[0] + 1, first[1] + cells])];
      this.box({ x: from.x - grown, y: from.y - grown }, { x: to.x + grown, y: to.y + grown });
    }

    /** @param {Place} place @param {Path2D} shape @param {number} scale About the cell's middle. */
    fill(place, shape, scale = 1) {
      this.#enter(place, scale);
      this.context.fill(shape);
    }

    /** @param {Place} place @param {Path2D} shape @param {number} width In cells. */
    stroke(place, shape, width, leastPixels = 1) {
      this.#enter(place, 1);
      this.context.lineWidth = Math.max(width, leastPixels / this.pixels);
      this.context.stroke(shape);
    }

    /** @param {number} size In pixels. */
    setFont(size, weight = "bold") {
      this.context.font = `${weight} ${size}px ${this.style.fontFamily}`;
      this.fontSize = size;
    }

    /** @param {string} words @param {Point} middle @param {number} [widest] */
    write(words, { x, y }, widest) {
      this.#inPixels();
      // Digits and capitals are about 0.72 of the font's size tall.
      this.context.fillText(words, x, y + 0.36 * (this.fontSize ?? 0), widest);
    }

    /** Nothing is drawn outside the room. @param {Room} room @param {() => void} draw */
    inside({ left, top, width, height }, draw) {
      this.context.save();
      this.#inPixels();
      this.context.beginPath();
      this.context.rect(left, top, width, height);
      this.context.clip();
      draw();
      this.context.restore();
    }

    #inPixels() {
      this.context.setTransform(this.density, 0, 0, this.density, 0, 0);
    }

    /** @param {Place} place @param {number} scale */
    #enter([row, column], scale) {
      const { x, y } = this.pointAt([row + (1 - scale) / 2, column + (1 - scale) / 2]);
      const side = this.pixels * scale * this.density;
      this.context.setTransform(side, 0, 0, side, x * this.density, y * this.density);
    }
  }

  return { Pen };
})();
