// What the program prints, at the last step.
"use strict";

View.answer = (() => {
  const { Maze } = Core.maze;
  const { byId, typedById, setText, onClicks, copy } = View.dom;
  const { notify } = View.notice;

  /** @param {Lab} lab */
  function setUpAnswer(lab) {
    lab.on(["run"], () => showAnswer(lab.run.answer));
    lab.on(["run", "step"], () => (byId("result").hidden = !lab.isAtEnd || !lab.run.answer));
    onClicks({
      "answer-open": () => {
        typedById("answer-dialog", HTMLDialogElement).showModal();
        byId("whole-answer").scrollTo(0, 0);
      },
      "answer-copy": async () => {
        const isCopied = await copy(lab.run.answer);
        notify(isCopied ? "The answer is copied." : "Select the answer, and copy it.", !isCopied);
      },
      "answer-close": () => (byId("result").hidden = true),
    });
    // A box that is hidden cannot be scrolled, so it goes to its top when it comes back.
    let wasHidden = true;
    new ResizeObserver(() => {
      if (wasHidden) byId("answer").scrollTo(0, 0);
      wasHidden = byId("result").offsetHeight === 0;
    }).observe(byId("result"));
  }

  /** @param {string} answer */
  function showAnswer(answer) {
    const rows = answer.split("\n").slice(0, -1);
    for (const id of ["answer", "whole-answer"]) {
      setText(id, answer);
      byId(id).classList.toggle("one-line", rows.length === 1);
      byId(id).style.setProperty("--rows", String(rows.length));
      byId(id).style.setProperty("--columns", String(new Maze(rows).width));
      byId(id).scrollTo(0, 0);
    }
  }

  return { setUpAnswer };
})();
