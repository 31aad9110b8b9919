// Small tools for numbers.
"use strict";

Core.numbers = (() => {
  /** @type {(value: number, least: number, most: number) => number} */
  const within = (value, least, most) => Math.max(least, Math.min(most, value));

  /** @type {(first: number, last: number) => number[]} */
  const range = (first, last) => Array.from({ length: last - first + 1 }, (_, at) => first + at);

  /** @type {(number: number) => number} */
  const digitsOf = (number) => String(number).length;

  return { within, range, digitsOf };
})();
