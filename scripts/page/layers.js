// The page's only global names: one for each layer, from the lowest up.
//
// A browser loads no modules from a disk. So each file is a function that takes what it needs from
// the files that watch.html loads before it, and returns what it offers: core/maze.js is Core.maze.
"use strict";

/** Mazes, their cells and their rules. */
const Core = {};
/** Each search turns a maze into steps. */
const Searches = {};
/** What the user has chosen, drawn and pasted. */
const State = {};
/** What shows. No other layer touches the browser's page. */
const View = {};
