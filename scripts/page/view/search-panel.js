// The choice of a search and an order, with each search's result on this maze, to compare.
"use strict";

View.searchPanel = (() => {
  const { replay } = Searches.steps;
  const { SEARCHES, ORDERS, waysOf, runOf, takeTheSameMazes, lengthInWords } = Searches.table;
  const { byId, typedById, add, setText } = View.dom;

  const COUNT_OF_A_SEARCH = "Visited counts the marked cells, without the goal.";
  const COUNTS_OF_A_BEAM =
    "Visited counts the marked cells. Beam also counts each turn and crossing.";

  /** @param {Lab} lab @param {Panels} panels */
  function setUpSearches(lab, panels) {
    const order = typedById("order", HTMLSelectElement);
    for (const letters of ORDERS) add(order, "option", waysOf(letters).join(", ")).value = letters;
    order.addEventListener("change", () => lab.change({ order: order.value }));

    const choices = Object.entries(SEARCHES).map(([search, { title }]) => {
      const button = add(byId("search-choices"), "button");
      button.id = `search-${search}`;
      button.addEventListener("click", () => lab.change({ search }));
      add(button, "span", title);
      return { search, button, result: add(button, "small") };
    });

    /** @param {string} search */
    function resultOf(search) {
      if (!takeTheSameMazes(search, lab.setup.search)) return "on another maze";
      const run = runOf({ ...lab.setup, search });
      if (run.fault) return "a rule is broken";
      const { visited } = replay(SEARCHES[search], run, run.steps.length);
      return `${lengthInWords(SEARCHES[search], run)}. Visited: ${visited}`;
    }

    function show() {
      if (panels.current !== "searches") return;
      order.value = lab.setup.order;
      byId("order-choice").hidden = lab.hasMirrors;
      setText("search-note", lab.hasMirrors ? COUNTS_OF_A_BEAM : COUNT_OF_A_SEARCH);
      for (const { search, button, result } of choices) {
        button.setAttribute("aria-pressed", String(search === lab.setup.search));
        result.textContent = resultOf(search);
      }
    }

    lab.on(["run"], show);
    panels.addEventListener("change", show);
  }

  return { setUpSearches };
})();
