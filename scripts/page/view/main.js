// Puts the page together.
"use strict";

/**
 * The page's own maze: the one that watch.py put into it, or else the first.
 * @typedef {object} Given
 * @property {Setup} setup
 * @property {string} name Of its file.
 * @property {[string, string, string]} [answerForm] What stands before, between and after the rows.
 */

View.main = (() => {
  const { Maze } = Core.maze;
  const { fromRows } = Core.rows;
  const { FIRST_SEARCHES, ORDERS } = Searches.table;
  const { FIRST_WALLS, Lab } = State.lab;
  const { byId, onClicks, notify } = View.dom;
  const { setUpLegend } = View.legend;
  const { Board } = View.board;
  const { Editor } = View.editor;
  const { setUpGestures } = View.gestures;
  const { setUpKeys } = View.keys;
  const { setUpLink } = View.link;
  const { setUpList } = View.list;
  const { setUpNarration } = View.narration;
  const { Panels } = View.panels;
  const { Player } = View.player;
  const { setUpRows } = View.rowsDialog;
  const { setUpSearches } = View.searchPanel;
  const { setUpStory } = View.storyPanel;

  /** @returns {Given} */
  function readGiven() {
    const json = byId("given").textContent;
    const first = { search: "recursion", order: ORDERS[0], maze: new Maze(FIRST_WALLS) };
    if (!json) return { setup: first, name: "" };
    const { program, rows, search, order, name, answerForm } = JSON.parse(json);
    const setup = {
      search: search ?? FIRST_SEARCHES[/** @type {Program} */ (program)],
      order,
      maze: fromRows(program, rows),
    };
    return { setup, name, answerForm };
  }

  const given = readGiven();
  const lab = new Lab(given.setup);
  const board = new Board(lab);
  const panels = new Panels(lab);
  const player = new Player(lab, board);
  const editor = new Editor(lab, panels);

  lab.on(["run"], () => notify(""));
  onClicks({ "notice-close": () => notify("") });
  setUpLegend(lab);
  setUpNarration(lab, given);
  setUpList(lab);
  setUpStory(lab, board, player);
  setUpSearches(lab, panels);
  setUpRows(lab);
  setUpGestures(lab, board, editor);
  setUpKeys(lab, board, player, editor);
  setUpLink(lab);

  return { lab, board, player };
})();
