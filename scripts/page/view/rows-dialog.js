// Pasting a maze in any form, and copying it out as rows.
"use strict";

View.rowsDialog = (() => {
  const { CELLS, asRows } = Core.rows;
  const { FIRST_SEARCHES } = Searches.table;
  const { readMaze } = State.reader;
  const { byId, typedById, setText, onClicks, isDialogOpen, copy } = View.dom;
  const { notify, attempt } = View.notice;

  /** @param {Lab} lab @param {Store} store */
  function setUpRows(lab, store) {
    const dialog = typedById("rows-dialog", HTMLDialogElement);
    const field = typedById("rows-text", HTMLTextAreaElement);

    /** The search stays, if the rows are in the cells of its program. @param {string} text */
    function use(text) {
      const { program, maze } = readMaze(text, lab.search.program);
      const search = program === lab.search.program ? lab.setup.search : FIRST_SEARCHES[program];
      lab.change({ search, maze });
      notify(`Read as ${maze.height} x ${maze.width}, in the cells of ${program}.`);
    }

    /** @param {string} words @param {boolean} isMistake */
    function tell(words, isMistake) {
      setText("rows-note", words);
      byId("rows-note").classList.toggle("mistake", isMistake);
    }

    /** Rows that were typed wait here until they are used or discarded. */
    function fill() {
      const { program } = lab.search;
      const { typedRows } = store;
      field.value = typedRows || asRows(program, lab.maze);
      byId("rows-discard").hidden = !typedRows;
      const cells = `The cells of ${program}: ${CELLS[program].names}.`;
      tell(typedRows ? "You typed these rows, and have not used them yet." : cells, false);
      field.focus();
      if (!typedRows) field.select();
      field.scrollTo(0, 0);
    }

    function useTypedRows() {
      use(field.value);
      store.typedRows = "";
      dialog.close();
    }

    field.addEventListener("input", () => {
      store.typedRows = field.value;
      byId("rows-discard").hidden = false;
    });
    onClicks({
      "rows-open": () => {
        dialog.showModal();
        fill();
      },
      "rows-use": () => attempt(useTypedRows, (words) => tell(words, true)),
      "rows-discard": () => {
        store.typedRows = "";
        fill();
      },
      "rows-copy": async () => {
        field.select();
        const isCopied = await copy(field.value);
        tell(isCopied ? "The rows are copied." : "Copy the selected rows yourself.", !isCopied);
      },
    });

    addEventListener("paste", (event) => {
      if (isDialogOpen() || document.activeElement?.matches("[type=number]")) return;
      const text = event.clipboardData?.getData("text/plain") ?? "";
      attempt(
        () => use(text),
        (words) => notify(`That cannot be read as a maze. ${words}`, true),
      );
    });
  }

  return { setUpRows };
})();
