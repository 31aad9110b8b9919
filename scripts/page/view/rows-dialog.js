// Pasting a maze as plain rows, and copying it out.
"use strict";

View.rowsDialog = (() => {
  const { CELLS, asRows, readRows } = Core.rows;
  const { FIRST_SEARCHES } = Searches.table;
  const { byId, typedById, setText, onClicks, isDialogOpen, notify, attempt, copy } = View.dom;

  /** @param {Lab} lab */
  function setUpRows(lab) {
    const dialog = typedById("rows-dialog", HTMLDialogElement);
    const field = typedById("rows-text", HTMLTextAreaElement);

    /** The search stays, if the rows are in the cells of its program. @param {string} text */
    function use(text) {
      const { program, maze } = readRows(text, lab.search.program);
      const search = program === lab.search.program ? lab.setup.search : FIRST_SEARCHES[program];
      lab.change({ search, maze });
      dialog.close();
      notify(`Read as ${maze.height} x ${maze.width}, in the cells of ${program}.`);
    }

    /** @param {string} words @param {boolean} isMistake */
    function tell(words, isMistake) {
      setText("rows-note", words);
      byId("rows-note").classList.toggle("mistake", isMistake);
    }

    onClicks({
      "rows-open": () => {
        const { program } = lab.search;
        field.value = asRows(program, lab.maze);
        tell(`The cells of ${program}: ${CELLS[program].names}.`, false);
        dialog.showModal();
        field.select();
      },
      "rows-use": () =>
        attempt(
          () => use(field.value),
          (words) => tell(words, true),
        ),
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
        (words) => notify(`That is not a maze. ${words}`, true),
      );
    });
  }

  return { setUpRows };
})();
