// The part of the address after #, as in search=stack&order=WSEN&maze=2-So-Gw-&step=12
"use strict";

State.address = (() => {
  const { Mistake, written, quoted } = Core.words;
  const { MAX_TEXT } = Core.lines;
  const { Maze } = Core.maze;
  const { CELLS, translated, fromRows } = Core.rows;
  const { openings, withEntrance } = Core.rules;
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
    const { entrance, form } = setup.maze;
    // These stand before the maze, so that no link is whole without them.
    const extras =
      (entrance ? `&entrance=${entrance.join("-")}` : "") + (form ? `&form=${form}` : "");
    return `#search=${setup.search}&order=${setup.order}${extras}&maze=${maze}&step=${step}`;
  }

  /**
   * An address that gives only a step means the page's own maze.
   * @param {string} hash @param {Setup} own
   * @returns {{setup: Setup, step: number, namesMaze: boolean}}
   */
  function readAddress(hash, own) {
    if (hash.length > MAX_TEXT) throw new Mistake("It is past the limit of 1 MiB.");
    const fields = new URLSearchParams(hash.slice(1));
    const step = Number(fields.get("step")?.match(/^\d+/)?.[0] ?? 0);
    if (!["search", "order", "maze"].some((name) => fields.has(name))) {
      return { setup: own, step, namesMaze: fields.has("step") };
    }

    const search = fields.get("search") ?? own.search;
    const order = fields.get("order")?.toUpperCase() ?? own.order;
    if (!Object.hasOwn(SEARCHES, search)) {
      throw new Mistake(`Its search is not one of ${Object.keys(SEARCHES).join(", ")}.`);
    }
    if (!ORDERS.includes(order)) throw new Mistake("Its order is not N, E, S and W, once each.");
    const plain = mazeInAddress(fields.get("maze") ?? "", search);
    const named = usesMirrors(search) ? withExtras(plain, fields) : plain;
    // The page's own maze is answered in its form, even if the link does not give that.
    const maze = !named.form && named.equals(own.maze) ? own.maze : named;
    return { setup: { search, order, maze }, step, namesMaze: true };
  }

  /** @param {Maze} maze @param {URLSearchParams} fields */
  function withExtras(maze, fields) {
    const name = fields.get("form");
    const form = name === "braces" || name === "counted" ? name : undefined;
    const entrance = openings(maze).find((at) => at.join("-") === fields.get("entrance"));
    return withEntrance(new Maze(maze.rows, { form }), entrance);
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
    const held = new Maze(rows);
    const odd = held.places().find((at) => !CELLS[program].held.includes(held.cell(at)));
    if (odd) {
      throw new Mistake(
        `${quoted(held.cell(odd))} at ${written(odd)} is not a cell for its search.`,
      );
    }
    return fromRows(program, rows);
  }

  return { addressOf, readAddress };
})();
