// The legend under the maze.
"use strict";

View.legend = (() => {
  const { isEven } = Core.rows;
  const { byId, add, setText } = View.dom;
  const { drawSample } = View.looks;

  /** @param {Lab} lab */
  function setUpLegend(lab) {
    const show = () => {
      const isRagged = !isEven(lab.maze.rows);
      const items = {
        current: "current cell",
        ...lab.search.legend,
        ...(isRagged && { outside: "outside the maze" }),
      };
      byId("legend").replaceChildren();
      for (const [name, words] of Object.entries(items)) {
        const item = add(byId("legend"), "span");
        const canvas = add(item, "canvas");
        item.append(words);
        drawSample(canvas, /** @type {keyof items} */ (name));
      }
      byId("legend").append(numbers);
    };
    const numbers = byId("numbers");
    lab.on(["run"], show);
    addEventListener("resize", show);
    matchMedia("(prefers-color-scheme: dark)").addEventListener("change", show);
  }

  /**
   * The note keeps its room when it has nothing to say, so that a zoom never resizes the maze.
   * @param {Search} search @param {boolean} areShown
   */
  function showNumbersInLegend(search, areShown) {
    byId("numbers").hidden = !search.numbers;
    setText("numbers-meaning", `numbers: ${search.numbers ?? ""}`);
    byId("numbers").classList.toggle("too-small", !areShown);
  }

  return { setUpLegend, showNumbersInLegend };
})();
