// What the page says of the current step: the heading, the sentence, the lit line and the answer.
"use strict";

View.narration = (() => {
  const { Maze } = Core.maze;
  const { fillIn } = Searches.steps;
  const { waysOf, lengthInWords } = Searches.table;
  const { byId, typedById, add, setText, onClicks, notify, copy } = View.dom;

  /** @param {Lab} lab @param {Given} given */
  function setUpNarration(lab, given) {
    const isGivenMaze = () => lab.maze.equals(lab.own.maze);
    const answer = () =>
      isGivenMaze() ? inForm(lab.run.answer, given.answerForm) : lab.run.answer;

    lab.on(["run"], () => {
      showHeading(lab, isGivenMaze() ? given.name : "");
      showAnswer(answer());
    });
    lab.on(["run", "step"], () => {
      showSentence(lab);
      byId("result").hidden = !lab.isAtEnd || !lab.run.answer;
      showLines(lab);
    });
    new ResizeObserver(scrollToLitLine).observe(byId("lines"));
    onClicks({
      "answer-open": () => typedById("answer-dialog", HTMLDialogElement).showModal(),
      "answer-copy": async () => {
        const isCopied = await copy(answer());
        notify(isCopied ? "The answer is copied." : "Select the answer, and copy it.", !isCopied);
      },
    });
  }

  /** @param {string} answer @param {Given["answerForm"]} form */
  function inForm(answer, form) {
    if (!form) return answer;
    const [before, between, after] = form;
    return `${before}${answer.trimEnd().replaceAll("\n", between)}${after}\n`;
  }

  /** @param {Lab} lab @param {string} name */
  function showHeading({ search, setup }, name) {
    const order = { "find-path": setup.order, "shortest-path": "DLRU", "mirror-path": "" };
    setText("title", search.title);
    setText("order-name", order[search.program] && `order ${order[search.program]}`);
    setText("name", name);
    document.title = [search.title, name].filter(Boolean).join(" - ");
  }

  /** @param {string} answer */
  function showAnswer(answer) {
    const rows = answer.split("\n").slice(0, -1);
    for (const id of ["answer", "whole-answer"]) {
      setText(id, answer);
      byId(id).classList.toggle("one-line", rows.length === 1);
      byId(id).style.setProperty("--rows", String(rows.length));
      byId(id).style.setProperty("--columns", String(new Maze(rows).width));
    }
  }

  /** @param {Lab} lab */
  function showSentence({ search, run, scene, isAtEnd }) {
    const fault = isAtEnd ? run.fault : undefined;
    const told = scene.step ? fillIn(scene.step.action.sentence, scene.step) : search.opening;
    const length = isAtEnd ? `${lengthInWords(search, run)}. ` : "";
    setText("sentence", fault?.words ?? told);
    setText("tally", scene.step && !fault ? `${length}Visited: ${scene.visited}` : "");
    byId("telling").classList.toggle("mistake", Boolean(fault));
    byId("telling").classList.toggle("last", isAtEnd);
  }

  /** @param {Lab} lab */
  function showLines({ search, setup, scene: { step } }) {
    const lit = step && fillIn(step.action.line, step);
    const also = step && fillIn(step.action.also ?? "", step);
    byId("lines").replaceChildren();
    for (const [name, words] of Object.entries(search.lines(waysOf(setup.order)))) {
      const line = add(byId("lines"), "li", words, name === also ? "also" : "");
      if (name === lit) line.setAttribute("aria-current", "step");
    }
    scrollToLitLine();
  }

  /** A small screen has room for only a few lines. */
  function scrollToLitLine() {
    const lines = byId("lines");
    const lit = lines.querySelector("[aria-current]");
    if (!(lit instanceof HTMLElement)) return lines.scrollTo(0, 0);
    const linesAbove = Math.floor((lines.clientHeight / lit.offsetHeight - 1) / 2);
    lines.scrollTo(0, lit.offsetTop - linesAbove * lit.offsetHeight);
  }

  return { setUpNarration };
})();
