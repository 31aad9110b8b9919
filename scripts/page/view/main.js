// Puts the page together.
"use strict";

View.main = (() => {
  const { Lab } = State.lab;
  const { readGiven } = State.given;
  const { openingOf } = State.opening;
  const { Store } = State.store;
  const { byId } = View.dom;
  const { setUpNotice } = View.notice;
  const { setUpAnswer } = View.answer;
  const { setUpLegend } = View.legend;
  const { Board } = View.board;
  const { Editor } = View.editor;
  const { setUpGestures } = View.gestures;
  const { setUpKeys } = View.keys;
  const { setUpLink, explainOpening } = View.link;
  const { setUpList } = View.list;
  const { setUpNarration } = View.narration;
  const { setUpOverflowSigns } = View.overflow;
  const { Panels } = View.panels;
  const { Player } = View.player;
  const { setUpRows } = View.rowsDialog;
  const { setUpSearches } = View.searchPanel;
  const { setUpStory } = View.storyPanel;

  const { own, name } = readGiven(byId("given").textContent ?? "");
  const store = new Store(() => localStorage, location.pathname, own);
  const opening = openingOf(location.hash, own, store);
  const lab = new Lab(own, opening.history);
  const board = new Board(lab);
  const panels = new Panels(lab);
  const player = new Player(lab, board);
  const editor = new Editor(lab, panels);

  setUpNotice(lab);
  setUpLegend(lab);
  setUpNarration(lab, name);
  setUpAnswer(lab);
  setUpList(lab);
  setUpStory(lab, board, player);
  setUpSearches(lab, panels);
  setUpRows(lab, store);
  setUpGestures(lab, board, editor);
  setUpKeys(lab, board, player, editor);
  setUpOverflowSigns();

  // To open the page changes neither its address nor what is stored.
  lab.change({}, opening.step);
  explainOpening(lab, opening);
  setUpLink(lab);
  lab.on(["keep"], () => store.save(lab.history));

  return { lab, board, player };
})();
