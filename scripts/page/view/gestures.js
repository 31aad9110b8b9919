// The mouse and fingers: a tap selects, a drag draws or pans, and a pinch or the wheel zooms.
"use strict";

View.gestures = (() => {
  const { isSame } = Core.maze;
  const { within } = Core.numbers;
  const { ZOOM_FACTOR } = View.board;

  /** A pointer that moves no further has only tapped. */
  const TAP_PIXELS = 6;
  const ZOOM_BY_WHEEL_PIXEL = 0.003;
  /** A touchpad reports a pinch as small turns of the wheel, with Ctrl held. */
  const ZOOM_BY_PINCH_PIXEL = 0.01;

  /** @param {Lab} lab @param {Board} board @param {Editor} editor */
  function setUpGestures(lab, board, editor) {
    const { canvas, camera } = board;
    const { drawing } = editor;
    /** @type {Map<number, Point>} Where each pointer that is down was last. */
    const pointers = new Map();
    /** @type {Point | undefined} Where the pointer went down, while this may still be a tap. */
    let tap;

    /** @param {MouseEvent} event @returns {Point} */
    const pointOf = (event) => {
      const { left, top } = canvas.getBoundingClientRect();
      return { x: event.clientX - left, y: event.clientY - top };
    };
    /** @type {(one: Point, other: Point) => number} */
    const distance = (one, other) => Math.hypot(one.x - other.x, one.y - other.y);
    /** @type {(one: Point, other: Point) => Point} */
    const between = (one, other) => ({ x: (one.x + other.x) / 2, y: (one.y + other.y) / 2 });

    /** @param {Place} place */
    function toggleSelection(place) {
      lab.select(lab.selected && isSame(lab.selected, place) ? undefined : place);
    }

    canvas.addEventListener("pointerdown", (event) => {
      if (editor.leaveSizeFields()) return; // Another cell lies under the pointer by now.
      const point = pointOf(event);
      canvas.setPointerCapture(event.pointerId);
      pointers.set(event.pointerId, point);
      tap = undefined;
      if (pointers.size > 1) return drawing.interrupt();
      if (event.button !== 0) return;
      if (editor.isOpen) board.hold();
      editor.beginStroke(camera.placeUnder(point), true);
      tap = point;
    });

    canvas.addEventListener("pointermove", (event) => {
      const [from, to] = [pointers.get(event.pointerId), pointOf(event)];
      // A context menu can swallow the end of a press.
      if (!from || event.buttons === 0) return;
      if (tap && distance(tap, to) <= TAP_PIXELS) return;
      tap = undefined;
      pointers.set(event.pointerId, to);
      const other = [...pointers.values()].find((point) => point !== to);
      if (drawing.isUnderWay) drawing.extend(camera.placeUnder(to));
      else if (!other) board.drag(from, to);
      else {
        const factor = Math.max(1, distance(to, other)) / Math.max(1, distance(from, other));
        board.drag(between(from, other), between(to, other), factor);
      }
    });

    canvas.addEventListener("pointerup", (event) => {
      pointers.delete(event.pointerId);
      if (drawing.isUnderWay) drawing.end();
      else if (tap) toggleSelection(camera.placeUnder(tap));
      tap = undefined;
    });

    canvas.addEventListener("pointercancel", (event) => {
      pointers.delete(event.pointerId);
      drawing.interrupt();
      tap = undefined;
    });

    // Else Chromium takes a quick stroke for a fling, and the next tap only stops that.
    canvas.addEventListener("touchmove", (event) => event.preventDefault(), { passive: false });

    /** @param {WheelEvent} event */
    const onWheel = (event) => {
      event.preventDefault();
      const rate = event.ctrlKey ? ZOOM_BY_PINCH_PIXEL : ZOOM_BY_WHEEL_PIXEL;
      const factor = within(Math.exp(-rate * event.deltaY), 1 / ZOOM_FACTOR, ZOOM_FACTOR);
      const point = pointOf(event);
      board.drag(point, point, factor);
    };
    canvas.addEventListener("wheel", onWheel, { passive: false });
  }

  return { setUpGestures };
})();
