// The keyboard.
"use strict";

View.keys = (() => {
  const { moved, isSame } = Core.maze;
  const { within } = Core.numbers;
  const { isDialogOpen } = View.dom;
  const { notify } = View.notice;

  /** @type {Record<string, string>} */
  const ARROWS = { ArrowUp: "up", ArrowRight: "right", ArrowDown: "down", ArrowLeft: "left" };
  const SCROLLING_KEYS = [...Object.keys(ARROWS), "Home", "End", "PageUp", "PageDown"];

  /**
   * Whether a number field has a use of its own for a key.
   * @param {KeyboardEvent} event @param {boolean} isTyping
   */
  function fieldTakes({ key, ctrlKey, metaKey }, isTyping) {
    if (ctrlKey || metaKey) return isTyping;
    return ![" ", "Escape", "PageUp", "PageDown"].includes(key);
  }

  /** @param {HTMLElement} box @param {string} key */
  function scrollsBy(box, key) {
    const isSideways = key === "ArrowLeft" || key === "ArrowRight";
    const overflows = isSideways
      ? box.scrollWidth > box.clientWidth
      : box.scrollHeight > box.clientHeight;
    return box.matches(".scrolls") && overflows && SCROLLING_KEYS.includes(key);
  }

  /** @param {Lab} lab @param {Board} board @param {Player} player @param {Editor} editor */
  function setUpKeys(lab, board, player, editor) {
    const { canvas } = board;
    const { drawing } = editor;
    /** A box that was only clicked leaves the keys to the player. */
    let isFocusByKeys = true;

    /**
     * Whether the element that has the focus has a use of its own for a key.
     * @param {KeyboardEvent} event
     */
    function isTaken(event) {
      const { target, key } = event;
      if (!(target instanceof HTMLElement)) return false;
      if (target.matches("button, summary")) return key === " ";
      if (target.matches("[type=number]")) return fieldTakes(event, editor.isTyping);
      return isFocusByKeys && scrollsBy(target, key);
    }

    /** @type {Record<string, () => void>} A presenter's remote sends PageUp and PageDown. */
    const anywhere = {
      " ": () => player.playOrPause(),
      ArrowLeft: () => player.stepBy(-1),
      ArrowRight: () => player.stepBy(1),
      PageUp: () => player.stepBy(-1),
      PageDown: () => player.stepBy(1),
      "Shift+ArrowLeft": () => player.jump(-1),
      "Shift+ArrowRight": () => player.jump(1),
      Home: () => player.stopAt(0),
      End: () => player.stopAt(Infinity),
      "-": () => player.changeSpeed(-1),
      "+": () => player.changeSpeed(1),
      "=": () => player.changeSpeed(1),
      z: () => board.zoom(1),
      x: () => board.zoom(-1),
      0: () => board.zoomTo(0),
      c: () => {
        canvas.focus();
        select(lab.selected ?? firstChoice());
      },
      "Ctrl+z": () => lab.undo(),
      "Ctrl+y": () => lab.redo(),
      "Ctrl+Shift+z": () => lab.redo(),
      Escape: () => {
        editor.panels.close();
        notify("");
        canvas.blur();
      },
    };

    /** @type {Record<string, () => void>} While the maze has the focus. */
    const onMaze = { Enter: () => (lab.selected ? draw(lab.selected) : select(firstChoice())) };
    for (const [key, way] of Object.entries(ARROWS)) {
      onMaze[key] = () => select(lab.selected ? moved(lab.selected, way) : firstChoice());
      onMaze[`Shift+${key}`] = () => {
        const from = lab.selected;
        onMaze[key]();
        if (from && lab.selected && !isSame(from, lab.selected)) dragTo(from, lab.selected);
      };
    }

    /** The current cell, or the nearest one in the maze. @returns {Place} */
    function firstChoice() {
      const [row, column] = (lab.scene.step ?? lab.run.steps[0])?.at ?? [0, 0];
      return [within(row, 0, lab.maze.height - 1), within(column, 0, lab.maze.width - 1)];
    }

    /** @param {Place} place */
    function select(place) {
      if (!lab.maze.spans(place)) return;
      lab.select(place);
      board.bringIntoSight(place);
    }

    /** @param {Place} place */
    function draw(place) {
      editor.beginStroke(place, false);
      drawing.end();
    }

    /** One stroke lasts as long as Shift is held. @param {Place} from @param {Place} to */
    function dragTo(from, to) {
      if (!drawing.isUnderWay) editor.beginStroke(from, false);
      drawing.extend(to);
    }

    addEventListener("keydown", (event) => {
      if (event.key === "Tab") isFocusByKeys = true;
      if (event.altKey || isDialogOpen() || isTaken(event)) return;
      const name = nameOf(event);
      const act = (event.target === canvas && onMaze[name]) || anywhere[name];
      if (!act) return;
      event.preventDefault();
      if (!name.startsWith("Shift+Arrow")) drawing.end();
      act();
    });
    addEventListener("keyup", ({ key }) => key === "Shift" && drawing.end());
    canvas.addEventListener("blur", () => drawing.end());

    // What is clicked must not take the focus, or Space and the arrows would stop playing.
    addEventListener("mousedown", (event) => {
      isFocusByKeys = false;
      const { target } = event;
      if (!(target instanceof Element) || !target.closest("main :is(button, summary, canvas)"))
        return;
      event.preventDefault();
      const focused = document.activeElement;
      // Whoever draws with the keys may choose a tool with the mouse, and go on.
      const staysOnMaze = focused === canvas && target.closest("#editor");
      if (focused instanceof HTMLElement && focused !== target && !staysOnMaze) focused.blur();
    });
  }

  /**
   * Such as "Ctrl+Shift+z". A character that is typed with Shift is just that.
   * @param {KeyboardEvent} event
   */
  function nameOf({ key, ctrlKey, metaKey, shiftKey }) {
    const hasCtrl = ctrlKey || metaKey;
    const isCharacter = key.length === 1;
    const hasShift = shiftKey && (hasCtrl || !isCharacter);
    const name = isCharacter ? key.toLowerCase() : key;
    return `${hasCtrl ? "Ctrl+" : ""}${hasShift ? "Shift+" : ""}${name}`;
  }

  return { setUpKeys };
})();
