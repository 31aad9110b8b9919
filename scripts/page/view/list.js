// The calls, the stack or the queue. The entry that leaves next comes first.
"use strict";

View.list = (() => {
  const { fillIn } = Searches.steps;
  const { byId, add, setText } = View.dom;

  // A step changes only the two ends of a list. So the middle gives way, and a button opens it.
  const MOST_ENTRIES = 24;
  const LEAST_ENTRIES = 2;
  const LAST_ENTRIES = 3;
  const OPENED_ENTRIES = 500;

  /** @param {Lab} lab */
  function setUpList(lab) {
    const entries = byId("entries");
    /** How many entries the user has asked for at this step. */
    let opened = 0;

    function show() {
      setText("list-title", `${lab.search.listTitle} (${lab.scene.list.length})`);
      byId("list").classList.toggle("opened", opened > 0);
      if (opened > 0) return showEntries(opened);
      showEntries(mostThatFit());
      entries.scrollTo(0, lab.search.isQueue && !lab.scene.removed ? entries.scrollHeight : 0);
    }

    function mostThatFit() {
      /** @param {number} count */
      const fits = (count) => {
        showEntries(count);
        return entries.scrollHeight <= entries.clientHeight;
      };
      if (fits(MOST_ENTRIES)) return MOST_ENTRIES;
      let [enough, tooMany] = [LEAST_ENTRIES, MOST_ENTRIES];
      while (tooMany - enough > 1) {
        const count = Math.floor((enough + tooMany) / 2);
        if (fits(count)) enough = count;
        else tooMany = count;
      }
      return enough;
    }

    /** @param {number} count */
    function showEntries(count) {
      const { search, scene } = lab;
      const { list, removed, step } = scene;
      /** @param {Step} entry */
      const showEntry = (entry) => {
        add(entries, "li", fillIn(search.entry, entry), entry === step ? "added" : "");
      };
      entries.replaceChildren();
      if (removed) add(entries, "li", fillIn(search.entry, removed), "removed");
      else if (list.length === 0) add(entries, "li", "empty", "note");
      if (list.length <= count) return list.forEach(showEntry);
      const last = Math.min(LAST_ENTRIES, Math.floor(count / 2));
      list.slice(0, count - last).forEach(showEntry);
      const note = add(entries, "li", "", "note");
      add(note, "button", `${list.length - count} more`).addEventListener("click", open);
      list.slice(-last).forEach(showEntry);
    }

    function open() {
      const hadFocus = entries.contains(document.activeElement);
      opened += OPENED_ENTRIES;
      show();
      if (hadFocus) entries.focus();
    }

    lab.on(["run", "step"], () => {
      opened = 0;
      show();
    });
    new ResizeObserver(() => opened === 0 && show()).observe(entries);
  }

  return { setUpList };
})();
