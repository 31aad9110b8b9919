// How the page puts things to the user.
"use strict";

Core.words = (() => {
  /** Something that the user can put right. */
  class Mistake extends Error {}

  /** @type {(place: Place) => string} */
  const written = ([row, column]) => `(${row},${column})`;

  /** @type {(number: number, noun: string) => string} */
  const counted = (number, noun) => `${number} ${noun}${number === 1 ? "" : "s"}`;

  /** A character that may be invisible is given by its number. @param {string} character */
  function quoted(character) {
    if (/[ -~]/.test(character)) return `'${character}'`;
    return `U+${(character.codePointAt(0) ?? 0).toString(16).toUpperCase().padStart(4, "0")}`;
  }

  return { Mistake, written, counted, quoted };
})();
