// Shows the story of the selected cell, and has the board draw the way to it.
"use strict";

View.storyPanel = (() => {
  const { written, counted } = Core.words;
  const { storyOf, legsInWords } = State.story;
  const { byId, add, setText } = View.dom;

  /** @param {Lab} lab @param {Board} board @param {Player} player */
  function setUpStory(lab, board, player) {
    /** @type {HTMLElement[]} A row for each event of the story. */
    let rows = [];

    /** @param {Story["events"]} events */
    function listEvents(events) {
      byId("story-events").replaceChildren();
      rows = events.map(({ position, words }) => {
        const row = add(byId("story-events"), "li");
        add(row, "button", `Step ${position}`).addEventListener("click", () =>
          player.stopAt(position),
        );
        add(row, "span", words);
        return row;
      });
    }

    /**
     * A step leaves the rows in place, since one may have the focus.
     * @param {boolean} isNewStory
     */
    function show(isNewStory) {
      board.way = [];
      if (!lab.selected) return;
      const { state, events, moves } = storyOf(lab, lab.selected);
      const start = moves[0]?.source;
      board.way = moves;
      setText("story-title", `Cell ${written(lab.selected)}`);
      setText("story-state", state);
      byId("story-way").hidden = !start;
      if (start) {
        setText(
          "story-length",
          `The way here: ${counted(moves.length, "move")} from ${written(start)}`,
        );
        setText("story-legs", legsInWords(moves));
      }
      if (isNewStory) {
        listEvents(events);
        byId("story-box").scrollTo(0, 0);
      }
      for (const [index, { position }] of events.entries()) {
        rows[index].classList.toggle("later", position > lab.position);
        rows[index].classList.toggle("now", position === lab.position);
      }
      if (!isNewStory) document.querySelector("#story .now")?.scrollIntoView({ block: "nearest" });
    }

    lab.on(["run", "select"], () => show(true));
    lab.on(["step"], () => show(false));
  }

  return { setUpStory };
})();
