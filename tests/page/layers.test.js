// Imports go one way: core <- searches <- state <- view.
"use strict";

const assert = require("node:assert/strict");
const { readdirSync } = require("node:fs");
const path = require("node:path");
const { test } = require("node:test");
const { ROOT, SCRIPTS, sourceOf } = require("./harness.js");

const LAYERS = ["core", "searches", "state", "view"];
const MODULES = SCRIPTS.filter((script) => script !== "layers.js");

/** "view/rows-dialog.js" is View.rowsDialog. */
function nameOf(script) {
  const dotted = script.replace(/\.js$/, "").replace("/", ".");
  return dotted.replace(/(?:^|-)(.)/g, (_, letter) => letter.toUpperCase());
}

const codeOf = (script) => sourceOf(script).replace(/\/\*\*.*?\*\/|^ *\/\/[^\n]*/gms, "");
const topLevelOf = (script) => codeOf(script).match(/^\S.*/gm);

test("the page loads each file once, from the lowest layer up", () => {
  const filesIn = (layer) => readdirSync(path.join(ROOT, "scripts", "page", layer));
  const files = LAYERS.flatMap((layer) => filesIn(layer).map((name) => `${layer}/${name}`));
  assert.deepEqual([...MODULES].sort(), files.sort());
  const levels = MODULES.map((script) => LAYERS.indexOf(path.dirname(script)));
  assert.deepEqual(levels, [...levels].sort());
});

test("a file uses only the files that are loaded before it, so there is no cycle", () => {
  const loaded = [];
  for (const script of MODULES) {
    const [own, ...used] = codeOf(script).match(/\b(Core|Searches|State|View)\b(\.\w+)?/g);
    for (const name of used) assert.ok(loaded.includes(name), `${script} uses ${name}`);
    loaded.push(own);
  }
});

test("each layer has one global name", () => {
  const names = LAYERS.map((layer) => `const ${nameOf(layer)} = {};`);
  assert.deepEqual(topLevelOf("layers.js"), ['"use strict";', ...names]);
  for (const script of MODULES) {
    assert.deepEqual(topLevelOf(script), [
      '"use strict";',
      `${nameOf(script)} = (() => {`,
      "})();",
    ]);
  }
});

test("only the view touches the browser", () => {
  for (const script of MODULES.filter((name) => !name.startsWith("view/"))) {
    assert.doesNotMatch(codeOf(script), /\b(document|window|location|localStorage)\b/, script);
  }
});
