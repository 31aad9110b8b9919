// The part of the address after #, as in search=stack&order=WSEN&maze=2-So-Gw-&step=12
"use strict";

State.address = (() => {
  const { Mistake, quoted } = Core.words;
  const { MAX_TEXT, translated, fromRows, straysIn } = Core.rows;
  const { SEARCHES, ORDERS, usesMirrors } = Searches.table;

  // A maze is its number of rows and then each row, in letters that no mail program changes. A dash
  // ends each part, so that a link that was cut short never reads as a smaller maze.
  const HELD_CELLS = "#X*.SG/`\\";
  const ADDRESS_CELLS = "wxyoSGrlb";

  /**
   * The step comes last, where a full stop after the link does no harm.
   * @param {Setup} setup @param {number} step
   */
  function addressOf(setup, step) {
    const rows = setup.maze.rows.map((row) => translated(row, HELD_CELLS, ADDRESS_CELLS));
    const maze = [rows.length, ...rows, ""].join("-");
    return `#search=${setup.search}&order=${setup.order}&maze=${maze}&step=${step}`;
  }

  /**
   * An address that gives only a step means the page's own maze.
   * @param {string} hash @param {Setup} own @returns {{setup: Setup, step: number}}
   */
  function readAddress(hash, own) {
    if (hash.length > MAX_TEXT) throw new Mistake("It is past the limit of 1 MiB.");
    const fields = new URLSearchParams(hash.slice(1));
    const step = Number(fields.get("step")?.match(/^\d+/)?.[0] ?? 0);
    if (!["search", "order", "maze"].some((name) => fields.has(name))) return { setup: own, step };

    const search = fields.get("search") ?? own.search;
    const order = fields.get("order")?.toUpperCase() ?? own.order;
    if (!Object.hasOwn(SEARCHES, search)) {
      throw new Mistake(`Its search is not one of ${Object.keys(SEARCHES).join(", ")}.`);
    }
    if (!ORDERS.includes(order)) throw new Mistake("Its order is not N, E, S and W, once each.");
    const maze = mazeInAddress(fields.get("maze") ?? "", search);
    return { setup: { search, order, maze }, step };
  }

  /** @param {string} letters @param {string} search */
  function mazeInAddress(letters, search) {
    const [count, ...parts] = letters.split("-");
    const isWhole = parts.pop() === "" && parts.length > 0 && count === String(parts.length);
    if (!isWhole) throw new Mistake("Its maze is not whole; the link may have been cut short.");
    const stray = [...parts.join("")].find((letter) => !ADDRESS_CELLS.includes(letter));
    if (stray) throw new Mistake(`Its maze holds ${quoted(stray)}, which stands for no cell.`);

    const rows = parts.map((row) => translated(row, ADDRESS_CELLS, HELD_CELLS));
    const program = usesMirrors(search) ? "mirror-path" : "find-path";
    const { first } = straysIn(program, rows);
    if (first) throw new Mistake(`${first} is not a cell for its search.`);
    return fromRows(program, rows);
  }

  return { addressOf, readAddress };
})();
