// Keeps the browser's address and the lab the same.
"use strict";

View.link = (() => {
  const { addressOf, readAddress } = State.address;
  const { onClicks, notify, attempt, copy } = View.dom;

  // Browsers refuse a page that changes its address many times a second.
  const ADDRESS_DELAY_MS = 400;

  /** It starts the lab on what the address holds. @param {Lab} lab */
  function setUpLink(lab) {
    let timer = 0;

    function stopTimer() {
      clearTimeout(timer);
      timer = 0;
    }

    function write() {
      stopTimer();
      history.replaceState(null, "", addressOf(lab.setup, lab.position));
    }

    function read() {
      attempt(
        () => {
          const { setup, step } = readAddress(location.hash, lab.own);
          lab.change(setup, step);
        },
        (words) => {
          lab.change(lab.own, 0);
          notify(`The link cannot be used, so this is the page's own maze. ${words}`, true);
        },
      );
      stopTimer(); // The address stays as it was typed.
    }

    lab.on(["run", "step"], () => (timer ||= setTimeout(write, ADDRESS_DELAY_MS)));
    addEventListener("hashchange", read);
    // Whoever leaves for the address bar finds it up to date.
    addEventListener("blur", () => timer && write());
    onClicks({
      link: async () => {
        write();
        const isCopied = await copy(location.href);
        const words = "The link is copied, with this maze, search, order and step.";
        notify(isCopied ? words : "Copy the link from the browser's address bar.", !isCopied);
      },
    });
    read();
    lab.past = []; // Undo stops at the maze that the page opened with.
  }

  return { setUpLink };
})();
