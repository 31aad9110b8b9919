// The calls, the stack or the queue. The entry that leaves next comes first.
"use strict";

View.list = (() => {
  const { fillIn } = Searches.steps;
  const { byId, add, setText } = View.dom;

  // Of a long list only the two ends are shown, and a button opens more.
  const FIRST_ENTRIES = 20;
  const LAST_ENTRIES = 3;
  const OPENED_ENTRIES = 500;

  /** @param {Lab} lab */
  function setUpList(lab) {
    const entries = byId("entries");
    let first = FIRST_ENTRIES;

    function show() {
      const { search, scene } = lab;
      const { list, removed, step } = scene;
      /** @param {Step} entry */
      const showEntry = (entry) => {
        add(entries, "li", fillIn(search.entry, entry), entry === step ? "added" : "");
      };
      const leftOut = list.length - first - LAST_ENTRIES;
      setText("list-title", `${search.listTitle} (${list.length})`);
      entries.replaceChildren();
      if (removed) add(entries, "li", fillIn(search.entry, removed), "removed");
      else if (list.length === 0) add(entries, "li", "empty", "note");
      if (leftOut <= 1) return list.forEach(showEntry);
      list.slice(0, first).forEach(showEntry);
      const note = add(entries, "li", "", "note");
      add(note, "button", `${leftOut} more`).addEventListener("click", open);
      list.slice(-LAST_ENTRIES).forEach(showEntry);
    }

    function open() {
      const hadFocus = entries.contains(document.activeElement);
      first += OPENED_ENTRIES;
      show();
      if (hadFocus) entries.focus();
    }

    lab.on(["run"], () => (first = FIRST_ENTRIES));
    lab.on(["run", "step"], () => {
      show();
      entries.scrollTo(0, 0);
    });
  }

  return { setUpList };
})();
