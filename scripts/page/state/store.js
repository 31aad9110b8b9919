// What outlasts the page: its undo history, and rows that were typed but not used.
"use strict";

/** @typedef {InstanceType<(typeof State)["store"]["Store"]>} Store */
/** @typedef {Pick<Storage, "getItem" | "setItem">} Shelf */

State.store = (() => {
  const { SEARCHES } = Searches.table;
  const { addressOf, readAddress } = State.address;
  const { UndoHistory } = State.history;

  /** Of each list of mazes. All pages of a site share about five million. */
  const MOST_CHARACTERS = 250_000;

  class Store {
    /** The history as this page last read or wrote it. */
    #known = "";
    /** @type {string | undefined} */
    #typedRows;

    /**
     * @param {() => Shelf} open A browser that gives the page no storage throws an error here.
     * @param {string} page Where the page is, since pages of one site share the storage.
     * @param {Setup} own
     */
    constructor(open, page, own) {
      this.open = open;
      this.page = page;
      this.own = own;
    }

    /**
     * `isOfThisMaze` is false if the page has been given another maze since.
     * @returns {{history: UndoHistory, isOfThisMaze: boolean} | undefined}
     */
    load() {
      this.#known = this.#get("history");
      try {
        const { own, now, past, undone, resizing = [] } = JSON.parse(this.#known);
        const read = (/** @type {string} */ address) => readAddress(address, this.own).setup;
        const history = new UndoHistory(read(now), past.map(read), undone.map(read));
        history.resizing = resizing.map(read);
        return { history, isOfThisMaze: read(own).maze.equals(this.own.maze) };
      } catch {
        return undefined; // There is none, or something else wrote it.
      }
    }

    /** It first takes in what another tab has saved meanwhile. @param {UndoHistory} history */
    save(history) {
      const other = this.#get("history") === this.#known ? undefined : this.load();
      if (other) history.merge(other.history);
      for (const room of [MOST_CHARACTERS, 0]) {
        const text = this.#asText(history, room);
        if (!this.#set("history", text)) continue;
        this.#known = text;
        return;
      }
    }

    /**
     * The latest maze of each kind is kept, whatever the room.
     * @param {UndoHistory} history @param {number} room
     */
    #asText(history, room) {
      const latest = Object.keys(SEARCHES).map((search) => history.latestFor(search));
      /** @param {Setup[]} setups */
      const nearest = (setups) => {
        const addresses = [];
        let characters = 0;
        for (const setup of [...setups].reverse()) {
          if (characters >= room && !latest.includes(setup)) continue;
          addresses.unshift(addressOf(setup, 0));
          characters += addresses[0].length;
        }
        return addresses;
      };
      return JSON.stringify({
        own: addressOf(this.own, 0),
        now: addressOf(history.now, 0),
        past: nearest(history.past),
        undone: nearest(history.undone),
        resizing: room > 0 ? history.resizing.map((setup) => addressOf(setup, 0)) : [],
      });
    }

    get typedRows() {
      return this.#typedRows ?? this.#get("rows");
    }

    set typedRows(text) {
      this.#typedRows = text;
      this.#set("rows", text);
    }

    /** @param {string} name */
    #get(name) {
      try {
        return this.open().getItem(`maze ${name} of ${this.page}`) ?? "";
      } catch {
        return "";
      }
    }

    /** Returns whether there was room. @param {string} name @param {string} text */
    #set(name, text) {
      try {
        this.open().setItem(`maze ${name} of ${this.page}`, text);
        return true;
      } catch {
        return false;
      }
    }
  }

  return { Store };
})();
