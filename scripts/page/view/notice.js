// A few words to the user. They stand under the panels, so they cover nothing and move no cell.
"use strict";

View.notice = (() => {
  const { Mistake } = Core.words;
  const { byId, setText, onClicks } = View.dom;

  const NOTICE_MS = 6000;

  let timer = 0;
  /** @type {(() => void) | undefined} */
  let offered;

  /** @param {Lab} lab */
  function setUpNotice(lab) {
    lab.on(["run"], () => notify(""));
    lab.on(["step"], () => offered && notify(""));
    onClicks({ "notice-close": () => notify(""), "notice-offer": () => offered?.() });
  }

  /** A mistake stays until it is closed or the maze changes. @param {string} words */
  function notify(words, isMistake = false) {
    clearTimeout(timer);
    offered = undefined;
    byId("notice").hidden = !words;
    byId("notice-offer").hidden = true;
    byId("notice").classList.toggle("mistake", isMistake);
    setText("notice-words", words);
    if (words && !isMistake) timer = setTimeout(() => notify(""), NOTICE_MS);
  }

  /**
   * A notice with a button. It stays until the user goes on.
   * @param {string} words @param {string} label @param {() => void} act
   */
  function offer(words, label, act) {
    notify(words);
    clearTimeout(timer);
    offered = act;
    setText("notice-offer", label);
    byId("notice-offer").hidden = false;
  }

  /** @param {() => void} act @param {(words: string) => void} tell What to do with a Mistake. */
  function attempt(act, tell = (words) => notify(words, true)) {
    try {
      act();
    } catch (error) {
      if (!(error instanceof Mistake)) throw error;
      tell(error.message);
    }
  }

  return { setUpNotice, notify, offer, attempt };
})();
