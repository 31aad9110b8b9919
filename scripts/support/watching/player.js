// Plays the steps that watch.py worked out. What is shown depends on the step's number alone.

// Of a long list, only the two ends are shown.
const FIRST_ENTRIES = 14;
const LAST_ENTRIES = 3;
// Browsers refuse a page that changes its address many times a second.
const ADDRESS_DELAY_MS = 400;
const LONGEST_PLAY_SECONDS = 120;

const byId = (id) => document.getElementById(id);
const run = JSON.parse(byId("run").textContent);
const { algorithm } = run;
const steps = run.steps.map(([index, at, source, way, number]) => {
  return { action: run.actions[index], at, source, way, number };
});
const board = new Board(byId("board"), run.rows, Object.keys(algorithm.legend));

let position = 0; // How many steps have been taken.
let frameRequest = null; // While it plays.
let addressTimer = null;

// ---- What the first steps leave behind ----

function replay(count) {
  const cells = new Map();
  const cellAt = (at) => {
    const key = at[0] * (board.width + 2) + at[1];
    if (!cells.has(key)) cells.set(key, { at, sources: [] });
    return cells.get(key);
  };
  const list = [];
  let removed = null;
  for (const step of steps.slice(0, count)) {
    const { look, marks, links, adds, removes } = step.action;
    if (look) cellAt(step.at).look = look;
    if (marks) cellAt(step.at).number = step.number;
    if (links && step.source) cellAt(step.at).sources.push(step.source);
    if (adds) list.push(step);
    removed = null;
    if (removes) removed = algorithm.is_queue ? list.shift() : list.pop();
  }
  if (count === steps.length) {
    for (const at of run.path) cellAt(at).look = "path";
  }
  return { cells, list, removed };
}

// ---- Showing it ----

function add(parent, tag, text, className = "") {
  return parent.appendChild(
    Object.assign(document.createElement(tag), { textContent: text, className }),
  );
}

function fillIn(words, step) {
  const written = (value) => (Array.isArray(value) ? `(${value})` : value);
  return words.replace(/\{(\w+)\}/g, (_, name) => written(step[name]));
}

function show() {
  const step = steps[position - 1];
  const { cells, list, removed } = replay(position);
  const isLast = position === steps.length;
  board.show(cells, step);
  showLines(step);
  showList(list, removed, step);
  byId("sentence").textContent = step ? fillIn(step.action.sentence, step) : algorithm.opening;
  const visited = [...cells.values()].filter((cell) => cell.number !== undefined);
  byId("visited").textContent = `Visited: ${visited.length}`;
  byId("count").textContent = `Step ${position} of ${steps.length}`;
  byId("slider").value = position;
  byId("result").hidden = !isLast;
  for (const id of ["first", "back"]) byId(id).setAttribute("aria-disabled", position === 0);
  for (const id of ["next", "last"]) byId(id).setAttribute("aria-disabled", isLast);
}

function showLines(step) {
  byId("lines").replaceChildren();
  for (const [name, words] of Object.entries(algorithm.lines)) {
    const line = add(byId("lines"), "li", words, name === step?.way ? "caller" : "");
    if (name === step?.action.line) line.setAttribute("aria-current", "step");
  }
}

/** The next to leave comes first. What this step removed is still there, struck out. */
function showList(list, removed, step) {
  const entries = byId("entries");
  const showEntry = (entry) => {
    add(entries, "li", fillIn(algorithm.entry, entry), entry === step ? "added" : "");
  };
  const inOrder = algorithm.is_queue ? list : [...list].reverse();
  const leftOut = list.length - FIRST_ENTRIES - LAST_ENTRIES;
  byId("list-title").textContent = `${algorithm.list_title} (${list.length})`;
  entries.replaceChildren();
  if (removed) add(entries, "li", fillIn(algorithm.entry, removed), "removed");
  if (leftOut > 1) {
    inOrder.slice(0, FIRST_ENTRIES).forEach(showEntry);
    add(entries, "li", `${leftOut} more`, "more");
    inOrder.slice(-LAST_ENTRIES).forEach(showEntry);
  } else {
    inOrder.forEach(showEntry);
  }
  if (list.length === 0 && !removed) add(entries, "li", "empty", "more");
}

function showLegend() {
  for (const [look, words] of Object.entries({ current: "current cell", ...algorithm.legend })) {
    const item = add(byId("legend"), "span", "");
    sample(item, look);
    item.append(words);
  }
  add(byId("legend"), "span", `numbers: ${algorithm.numbers}`).id = "numbers";
}

function layOut() {
  // The numbers are shown only if they fit together with their line in the legend.
  byId("numbers").hidden = false;
  board.layOut();
  byId("numbers").hidden = !board.hasNumbers;
  show();
}

// ---- Moving through the steps ----

function goTo(wanted) {
  position = Math.max(0, Math.min(steps.length, wanted));
  show();
  addressTimer ??= setTimeout(writeAddress, ADDRESS_DELAY_MS);
}

function stopAt(wanted) {
  pause();
  goTo(wanted);
}

function play() {
  if (position === steps.length) goTo(0);
  let before = null;
  let due = 1; // Steps that are owed, with their fraction.
  const advance = (now) => {
    // A hidden tab gets no frames, and should not catch up afterwards.
    const seconds = Math.min(0.25, (now - (before ?? now)) / 1000);
    before = now;
    due += seconds * Number(byId("speed").value);
    if (due >= 1) goTo(position + Math.floor(due));
    due %= 1;
    if (position === steps.length) pause();
    else frameRequest = requestAnimationFrame(advance);
  };
  frameRequest = requestAnimationFrame(advance);
  byId("play").textContent = "Pause";
  byId("sentence").setAttribute("aria-live", "off");
}

function pause() {
  cancelAnimationFrame(frameRequest);
  frameRequest = null;
  byId("play").textContent = "Play";
  byId("sentence").setAttribute("aria-live", "polite");
}

/** The slowest from two steps a second up at which the whole run is not too long. */
function firstSpeed() {
  const speeds = [...byId("speed").options].map((option) => Number(option.value));
  return (
    speeds.find((speed) => speed >= 2 && steps.length / speed <= LONGEST_PLAY_SECONDS) ??
    speeds.at(-1)
  );
}

function changeSpeed(by) {
  const speed = byId("speed");
  speed.selectedIndex = Math.max(0, Math.min(speed.length - 1, speed.selectedIndex + by));
}

function stepInAddress() {
  return Number(location.hash.match(/^#step=(\d+)$/)?.[1] ?? 0);
}

function writeAddress() {
  clearTimeout(addressTimer);
  addressTimer = null;
  if (stepInAddress() !== position) history.replaceState(null, "", `#step=${position}`);
}

// ---- The controls ----

const BUTTONS = {
  first: () => stopAt(0),
  back: () => stopAt(position - 1),
  play: () => (frameRequest === null ? play() : pause()),
  next: () => stopAt(position + 1),
  last: () => stopAt(steps.length),
};
// A presenter's remote sends PageUp and PageDown.
const KEYS = {
  Home: BUTTONS.first,
  ArrowLeft: BUTTONS.back,
  PageUp: BUTTONS.back,
  " ": BUTTONS.play,
  ArrowRight: BUTTONS.next,
  PageDown: BUTTONS.next,
  End: BUTTONS.last,
  "-": () => changeSpeed(-1),
  "+": () => changeSpeed(1),
  "=": () => changeSpeed(1),
};

function onKey(event) {
  const isShortcut = event.ctrlKey || event.altKey || event.metaKey;
  const pressesButton = event.key === " " && event.target.matches("button");
  if (isShortcut || pressesButton || !(event.key in KEYS)) return;
  event.preventDefault();
  KEYS[event.key]();
}

function onCellClick(event) {
  const place = String(board.placeUnder(event));
  const index = steps.findIndex((step) => step.action.look && String(step.at) === place);
  if (index >= 0) stopAt(index + 1);
}

for (const [id, press] of Object.entries(BUTTONS)) {
  byId(id).addEventListener("click", press);
  // A clicked button must not take the focus, or Space would press it again and not play.
  byId(id).addEventListener("mousedown", (event) => event.preventDefault());
}
byId("slider").addEventListener("input", (event) => stopAt(Number(event.target.value)));
byId("board").addEventListener("click", onCellClick);
addEventListener("keydown", onKey);
addEventListener("resize", layOut);
addEventListener("hashchange", () => stopAt(stepInAddress()));
for (const type of ["click", "keyup", "change"]) addEventListener(type, writeAddress);

byId("speed").value = firstSpeed();
byId("slider").max = steps.length;
byId("count").style.minWidth = `${7 + 2 * String(steps.length).length}ch`;
byId("answer").textContent = run.answer;
byId("answer").classList.toggle("one-line", !run.answer.trim().includes("\n"));
byId("entries").classList.toggle("queue", algorithm.is_queue);
position = Math.min(steps.length, stepInAddress());
showLegend();
layOut();
