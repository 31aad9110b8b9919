// The maze on the page: it chooses the zoom, follows the current cell and keeps the picture fresh.
"use strict";

/** @typedef {InstanceType<(typeof View)["board"]["Board"]>} Board */
View.board = (() => {
  const { digitsOf } = Core.numbers;
  const { byId, typedById, onClicks, dim } = View.dom;
  const { LARGEST_CELL, Camera } = View.camera;
  const { numberedCell } = View.looks;
  const { drawPicture } = View.picture;
  const { showNumbersInLegend } = View.legend;

  const ZOOM_FACTOR = 1.6;
  /** If the whole maze has smaller cells, its steps are shown close up. */
  const LEAST_READABLE_CELL = 8;

  class Board {
    canvas = typedById("board", HTMLCanvasElement);
    camera = new Camera();
    /** @type {number | undefined} The side of a cell that the user chose: 0 for the whole maze. */
    #chosen;
    /** A drag stops the following, until the next use of the player. */
    isFollowing = true;
    /** @type {Step[]} The moves to the selected cell. */
    way = [];
    #digits = 1;
    #density = devicePixelRatio;
    #frameRequest = 0;

    /** @param {Lab} lab */
    constructor(lab) {
      this.lab = lab;
      lab.on(["run"], () => this.#onRun());
      lab.on(["step"], () => this.#aim(this.isFollowing ? this.#current : undefined));
      lab.on(["select"], () => this.#draw());
      new ResizeObserver(() => this.#onResize()).observe(this.canvas);
      matchMedia("(prefers-color-scheme: dark)").addEventListener("change", () => this.#draw());
      onClicks({
        "zoom-in": () => this.zoom(1),
        "zoom-out": () => this.zoom(-1),
        "zoom-whole": () => this.zoomTo(0),
      });
    }

    /** Zooming in goes at once to cells that have room for their numbers. @param {1 | -1} way */
    zoom(way) {
      const pixels = this.camera.target.pixels * ZOOM_FACTOR ** way;
      this.zoomTo(way > 0 ? Math.max(pixels, this.#closeUp) : pixels);
    }

    /** @param {number} pixels */
    zoomTo(pixels) {
      this.#chosen = pixels > this.camera.wholePixels ? pixels : 0;
      this.#aim(this.lab.selected ?? (this.isFollowing ? this.#current : undefined));
    }

    /** @param {Point} from @param {Point} to */
    drag(from, to, factor = 1) {
      const { camera } = this;
      if (camera.isWhole && factor <= 1) return;
      camera.drag(from, to, factor);
      this.#chosen = camera.isWhole ? 0 : camera.target.pixels;
      if (from !== to) this.isFollowing = false;
      this.#draw();
    }

    /** Keeps a close-up that was not the user's choice, so that it can be drawn on. */
    hold() {
      if (!this.camera.isWhole) this.#chosen = this.camera.target.pixels;
    }

    /** @param {Place} place */
    bringIntoSight(place) {
      this.#aim(place);
    }

    /** Cells have room for their numbers, and a little more unless that cuts a long, thin maze. */
    get #closeUp() {
      const { room, maze } = this.camera;
      const least = numberedCell(this.#digits);
      const acrossShortSide = Math.max(room.height / maze.height, room.width / maze.width);
      return acrossShortSide >= least ? Math.min(least + 3, acrossShortSide) : least + 3;
    }

    get #current() {
      return (this.lab.scene.step ?? this.lab.run.steps[0])?.at;
    }

    #onRun() {
      const { lab, camera } = this;
      const isNewSize =
        lab.maze.height !== camera.maze.height || lab.maze.width !== camera.maze.width;
      const marking = lab.run.steps.findLast(({ action }) => action.marks);
      this.#digits = digitsOf(marking?.number ?? 0);
      camera.maze = lab.maze;
      byId("figure").style.setProperty("--maze-rows", String(lab.maze.height));
      byId("figure").style.setProperty("--maze-columns", String(lab.maze.width));
      if (isNewSize) this.#chosen = undefined;
      // After an edit, the cell under the pointer must stay there.
      this.#aim(lab.isAtEnd ? undefined : this.#current);
      if (isNewSize) camera.arrive();
    }

    #onResize() {
      const { camera, canvas } = this;
      // The browser's own zoom changes the density. It enlarges the cells if they keep their size.
      if (devicePixelRatio > this.#density) this.#chosen ||= camera.target.pixels;
      this.#density = devicePixelRatio;
      const letter = parseFloat(getComputedStyle(canvas).fontSize);
      const [left, top, other] = [1.4 * letter, 1.15 * letter, 0.65 * letter];
      const width = Math.max(1, canvas.clientWidth - left - other);
      camera.room = { left, top, width, height: Math.max(1, canvas.clientHeight - top - other) };
      this.#aim(this.isFollowing ? this.#current : undefined);
      camera.arrive();
      this.#paint();
    }

    /**
     * The first and the last step show the whole maze, unless the user chose.
     * @param {Place} [place]
     */
    #aim(place) {
      const { camera, lab } = this;
      const isUnderWay = lab.position > 0 && !lab.isAtEnd;
      const needsCloseUp = isUnderWay && camera.wholePixels < LEAST_READABLE_CELL;
      camera.aim({ pixels: this.#chosen ?? (needsCloseUp ? this.#closeUp : 0) });
      if (place) camera.follow(place);
      if (matchMedia("(prefers-reduced-motion: reduce)").matches) camera.arrive();
      this.#draw();
    }

    /** Many changes between two frames cost one picture. */
    #draw(since = performance.now()) {
      this.#frameRequest ||= requestAnimationFrame(() => {
        const now = performance.now();
        this.#frameRequest = 0;
        this.camera.glide(Math.max(16, now - since));
        this.#paint();
        if (!this.camera.isStill) this.#draw(now);
      });
    }

    #paint() {
      const { canvas, camera, lab } = this;
      const hasNumbers = drawPicture(canvas, camera, lab, this.way, this.#digits);
      showNumbersInLegend(lab.search, hasNumbers);
      dim("zoom-in", camera.target.pixels >= LARGEST_CELL);
      for (const id of ["zoom-out", "zoom-whole"]) dim(id, camera.isWhole);
    }
  }

  return { ZOOM_FACTOR, Board };
})();
