// The buttons and the slider that move through the steps.
"use strict";

/** @typedef {InstanceType<(typeof View)["player"]["Player"]>} Player */
View.player = (() => {
  const { within, digitsOf } = Core.numbers;
  const { byId, typedById, setText, onClicks, dim } = View.dom;

  const LONGEST_PLAY_SECONDS = 120;

  class Player {
    #slider = typedById("slider", HTMLInputElement);
    #speed = typedById("speed", HTMLSelectElement);
    #isSpeedChosen = false;
    /** While it plays. */
    #frameRequest = 0;

    /** @param {Lab} lab @param {Board} board */
    constructor(lab, board) {
      this.lab = lab;
      this.board = board;
      onClicks({
        first: () => this.stopAt(0),
        back: () => this.stepBy(-1),
        play: () => this.playOrPause(),
        next: () => this.stepBy(1),
        event: () => this.jump(1),
        last: () => this.stopAt(Infinity),
      });
      this.#slider.addEventListener("input", () => this.stopAt(this.#slider.valueAsNumber));
      this.#speed.addEventListener("change", () => (this.#isSpeedChosen = true));
      document.addEventListener("visibilitychange", () => this.pause());
      lab.on(["run"], () => this.#onRun());
      lab.on(["run", "step"], () => this.#show());
    }

    /** @param {number} position */
    stopAt(position) {
      this.pause();
      this.board.isFollowing = true;
      this.lab.goTo(position);
    }

    /** @param {1 | -1} way */
    stepBy(way) {
      this.stopAt(this.lab.position + way);
    }

    /** To the next event, or to the one before. @param {1 | -1} way */
    jump(way) {
      this.stopAt(this.lab.eventFromHere(way));
    }

    /** @param {1 | -1} way */
    changeSpeed(way) {
      const speed = this.#speed;
      speed.selectedIndex = within(speed.selectedIndex + way, 0, speed.length - 1);
      this.#isSpeedChosen = true;
    }

    playOrPause() {
      if (this.#frameRequest) return this.pause();
      const { lab } = this;
      this.stopAt(lab.isAtEnd ? 0 : lab.position);
      let before = performance.now();
      let due = 1; // Steps that are owed, with their fraction.
      const advance = () => {
        const now = performance.now();
        due += Math.min(0.25, (now - before) / 1000) * Number(this.#speed.value);
        before = now;
        if (due >= 1) lab.goTo(lab.position + Math.floor(due));
        due %= 1;
        if (lab.isAtEnd) this.pause();
        else this.#frameRequest = requestAnimationFrame(advance);
      };
      this.#frameRequest = requestAnimationFrame(advance);
      this.#showPlaying(true);
    }

    pause() {
      cancelAnimationFrame(this.#frameRequest);
      this.#frameRequest = 0;
      this.#showPlaying(false);
    }

    /** A screen reader could not keep up with the play. @param {boolean} isPlaying */
    #showPlaying(isPlaying) {
      setText("play", isPlaying ? "Pause" : "Play");
      for (const id of ["telling", "story-head"]) {
        byId(id).setAttribute("aria-live", isPlaying ? "off" : "polite");
      }
    }

    #onRun() {
      const { length } = this.lab.run.steps;
      this.pause();
      this.#slider.max = String(length);
      byId("count").style.minWidth = `${7 + 2 * digitsOf(length)}ch`;
      setText("event", `Next ${this.lab.search.event}`);
      if (this.#isSpeedChosen) return;
      // The slowest, from two steps a second up, at which the whole run is not too long.
      const speeds = [...this.#speed.options].map((option) => Number(option.value));
      const fitting = speeds.find((speed) => speed >= 2 && length / speed <= LONGEST_PLAY_SECONDS);
      this.#speed.value = String(fitting ?? speeds.at(-1));
    }

    #show() {
      const { position, isAtEnd, run } = this.lab;
      this.#slider.value = String(position);
      setText("count", `Step ${position} of ${run.steps.length}`);
      dim("play", run.steps.length === 0);
      for (const id of ["first", "back"]) dim(id, position === 0);
      for (const id of ["next", "event", "last"]) dim(id, isAtEnd);
    }
  }

  return { Player };
})();
