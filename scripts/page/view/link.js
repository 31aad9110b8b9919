// Keeps the browser's address and the lab the same.
"use strict";

View.link = (() => {
  const { addressOf, readAddress } = State.address;
  const { onClicks, copy } = View.dom;
  const { notify, offer, attempt } = View.notice;

  // Browsers refuse a page that changes its address many times a second, as playing would.
  const ADDRESS_DELAY_MS = 400;

  /** @param {Lab} lab */
  function setUpLink(lab) {
    let timer = 0;

    function writeSoon() {
      timer ||= setTimeout(write, ADDRESS_DELAY_MS);
    }

    function write() {
      clearTimeout(timer);
      timer = 0;
      try {
        history.replaceState(null, "", addressOf(lab.history.now, lab.position));
      } catch {
        writeSoon(); // That is how Safari and Firefox refuse.
      }
    }

    function read() {
      const { setup, step } = readAddress(location.hash, lab.own);
      lab.change(setup, step);
    }

    // A reload reads the address, so a new maze is written at once.
    lab.on(["keep"], write);
    lab.on(["step"], writeSoon);
    addEventListener("hashchange", () => attempt(read, tellOfBadLink));
    // Whoever leaves for the address bar finds it up to date.
    addEventListener("blur", () => timer && write());
    onClicks({
      link: async () => {
        write();
        const isCopied = await copy(location.href);
        const words = isCopied
          ? "The link is copied, with this maze, search, order and step."
          : "Copy the link from the browser's address bar.";
        notify(isLocal() ? `${words} It works only on this computer.` : words, !isCopied);
      },
    });
  }

  const isLocal = () =>
    location.protocol === "file:" ||
    ["localhost", "127.0.0.1", "[::1]"].includes(location.hostname);

  /** @param {string} words */
  function tellOfBadLink(words) {
    notify(`The link cannot be used, so this is not its maze. ${words}`, true);
  }

  /** Says why this maze is shown, if there is another. @param {Lab} lab @param {Opening} opening */
  function explainOpening(lab, { mistake, isResumed, displaced }) {
    if (mistake) tellOfBadLink(mistake);
    if (isResumed)
      offer("This is your maze from last time.", "Show the original", () => lab.change(lab.own, 0));
    if (displaced)
      offer("Your maze from last time is kept.", "Show it", () => lab.change(displaced, 0));
  }

  return { setUpLink, explainOpening };
})();
