// What the page says of the current step: the heading, the sentence and the lit line.
"use strict";

View.narration = (() => {
  const { fillIn } = Searches.steps;
  const { LASER } = Searches.laser;
  const { waysOf, lengthInWords, beamExtrasInWords } = Searches.table;
  const { byId, add, setText } = View.dom;

  /** @param {Lab} lab @param {string} name Of the file that the page's own maze came from. */
  function setUpNarration(lab, name) {
    lab.on(["run"], () => showHeading(lab, lab.maze.equals(lab.own.maze) ? name : ""));
    lab.on(["run", "step"], () => {
      showSentence(lab);
      showLines(lab);
    });
    new ResizeObserver(scrollToLitLine).observe(byId("lines"));
  }

  /** @param {Lab} lab @param {string} name */
  function showHeading({ search, setup }, name) {
    const order = { "find-path": setup.order, "shortest-path": "DLRU", "mirror-path": "" };
    setText("title", search.title);
    setText("order-name", order[search.program] && `order ${order[search.program]}`);
    setText("name", name);
    document.title = [search.title, name].filter(Boolean).join(" - ");
  }

  /** @param {Lab} lab */
  function showSentence({ search, run, scene, isAtEnd }) {
    const fault = isAtEnd ? run.fault : undefined;
    const told = scene.step ? fillIn(scene.step.action.sentence, scene.step) : search.opening;
    const extras = search === LASER && isAtEnd ? `, with ${beamExtrasInWords(run)}` : "";
    const length = isAtEnd ? `${lengthInWords(search, run)}${extras}. ` : "";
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

  /** If the lines scroll, the one that is lit faintly sticks to an edge, and so stays in sight. */
  function scrollToLitLine() {
    const lines = byId("lines");
    const lit = lines.querySelector("[aria-current]");
    if (!(lit instanceof HTMLElement)) return lines.scrollTo(0, 0);
    const linesAbove = Math.floor((lines.clientHeight / lit.offsetHeight - 1) / 2);
    lines.scrollTo(0, lit.offsetTop - linesAbove * lit.offsetHeight);
  }

  return { setUpNarration };
})();
