// Shows the Sheet in the model's `frame`, and sends strokes back. It knows nothing of mazes or bricks.

const BUSY = "Waiting for Python. The picture may not match the controls yet.";
const BUSY_AFTER = 400; // milliseconds; quicker work shows no sign
const STALLED_AFTER = 1500; // a bar that has stood still this long stops claiming to know how far the work has got
const ARROWS = { ArrowUp: [-1, 0], ArrowDown: [1, 0], ArrowLeft: [0, -1], ArrowRight: [0, 1] };

function outline(pen, board, [r, c], colour, weight) {
  const down = board.floor ? board.height - 1 - r : r;
  pen.setLineDash([]);
  pen.strokeStyle = colour;
  pen.lineWidth = weight;
  pen.strokeRect(board.x + c * board.cell, board.y + down * board.cell, board.cell, board.cell);
}

function clamp(board, [r, c]) {
  return [Math.max(0, Math.min(board.height - 1, r)), Math.max(0, Math.min(board.width - 1, c))];
}

// The squares after `from` up to `to`, so that a fast drag leaves no gaps.
function between([r0, c0], [r1, c1]) {
  const steps = Math.max(Math.abs(r1 - r0), Math.abs(c1 - c0));
  const along = (a, b, i) => Math.round(a + ((b - a) * (i + 1)) / steps);
  return Array.from({ length: steps }, (_, i) => [along(r0, r1, i), along(c0, c1, i)]);
}

function render({ model, el }) {
  const add = (tag, className, attributes = {}) => {
    const element = el.appendChild(Object.assign(document.createElement(tag), { className }));
    for (const [name, value] of Object.entries(attributes)) element.setAttribute(name, value);
    return element;
  };
  el.classList.add("gridlib-view");
  const caption = add("div", "gridlib-caption", { "aria-live": "polite" });
  const canvas = add("canvas", "", { tabindex: 0, role: "application", "aria-roledescription": "grid picture" });
  const tip = add("div", "gridlib-tip", { "aria-live": "polite" });
  const bar = add("progress", "", { "aria-label": "Working", hidden: "" });
  const busy = add("div", "gridlib-busy", { role: "status" });
  const error = add("div", "gridlib-error", { role: "alert" });

  let received = null;
  let frame = null; // what was received, fitted to the room that there is
  let shownWidth = 800;
  let cursor = null; // {board, square}: the square pointed at
  let dragging = null; // the board on which a drag began, where it then was
  let scrolling = false; // after a click, the arrow keys scroll the page, until Space is pressed
  let asleep = false;
  let stroking = false; // whether Shift and an arrow continue a stroke
  let unsent = []; // pieces of strokes, waiting for the kernel to finish with the one before
  let sent = null;
  let timer = null;
  let frames = 0;
  let asking = false; // for the words about the square pointed at
  let told = {};
  let pinged = false;
  let busyTimer = null;
  let stallTimer = null;

  // The picture is kept on a canvas of its own, so that only the outlines are drawn again when the pointer moves.
  const picture = document.createElement("canvas");
  let pictured = "";

  function draw() {
    if (!received) return;
    shownWidth = canvas.clientWidth || shownWidth; // it has no width while Lab hides it
    frame = fitted(received, shownWidth);
    canvas.style.aspectRatio = `${frame.width} / ${frame.height}`;
    canvas.dataset.boards = JSON.stringify(frame.boards);
    const scale = (shownWidth / frame.width) * window.devicePixelRatio;
    const theme = themeOf(el);
    const wanted = JSON.stringify([frames, scale, theme]);
    if (pictured !== wanted) drawSheet(picture, frame, scale, theme);
    pictured = wanted;
    const pen = penOf(canvas, frame, scale);
    pen.drawImage(picture, 0, 0, picture.width / scale, picture.height / scale);
    for (const piece of [sent, ...unsent]) {
      const board = piece && frame.boards[piece.board];
      if (board) for (const square of piece.squares) outline(pen, board, square, "#8a94a0", 3);
    }
    if (dragging && cursor) cursor.board = Math.min(cursor.board, frame.boards.length - 1);
    const board = cursor && frame.boards[cursor.board];
    if (board) {
      cursor.square = clamp(board, cursor.square);
      outline(pen, board, cursor.square, "#ffffff", 5);
      outline(pen, board, cursor.square, "#b8548c", 3);
      const [r, c] = cursor.square;
      const about = `${frames} ${cursor.board} ${cursor.square}`;
      if (told.about === about) {
        tip.textContent = `(${r}, ${c})${told.words ? ": " + told.words : ""}`;
      } else if (!asking) {
        asking = true;
        model.send({ kind: "point", about, ...cursor });
      }
    } else {
      cursor = null;
      tip.textContent = model.get("help");
    }
  }

  function showFrame() {
    if (!model.get("frame")) return;
    received = JSON.parse(model.get("frame"));
    frames += 1;
    canvas.setAttribute("aria-label", `${received.description} ${model.get("help")}`);
    writeCaption(caption, received);
    draw();
    play();
  }

  function showBusy(isBusy) {
    bar.hidden = !isBusy;
    busy.textContent = isBusy ? BUSY : "";
    el.classList.toggle("busy", isBusy);
  }

  function showProgress() {
    const progress = model.get("progress");
    const forget = () => bar.removeAttribute("value");
    clearTimeout(stallTimer);
    if (progress > 0 && progress < 1) [bar.value, stallTimer] = [progress, setTimeout(forget, STALLED_AFTER)];
    else forget();
    showStatus();
  }

  // The kernel ignores moves until this has been answered, and strokes not yet sent are dropped here.
  function answerStop() {
    if (!model.get("stopping")) return;
    unsent = [];
    model.send({ kind: "stopping", left: model.get("stopping") - 1 });
  }

  function showStatus() {
    if (!asleep && (pinged || model.get("progress") < 1)) {
      busyTimer ??= setTimeout(showBusy, BUSY_AFTER, true);
    } else {
      clearTimeout(busyTimer);
      busyTimer = null;
      showBusy(false);
    }
    error.textContent = model.get(asleep ? "asleep" : "error");
    error.hidden = !error.textContent;
    canvas.classList.toggle("paintable", model.get("paintable"));
  }

  // The next step is asked for only once this one is on the screen, so frames never pile up.
  function play() {
    clearTimeout(timer);
    const pause = model.get("pause");
    if (pause && !asleep) timer = setTimeout(() => model.send({ kind: "next", after: frame.step }), pause);
  }

  // One message is under way at a time. What is drawn meanwhile goes in the next one.
  function send() {
    if (sent || !unsent.length || (dragging && model.get("on_release"))) return;
    sent = unsent.shift();
    model.send({ kind: "stroke", ...sent });
  }

  function paint(squares, fresh) {
    if (!model.get("paintable") || !squares.length) return;
    if (fresh || !unsent.length) unsent.push({ board: cursor.board, squares: [], fresh });
    unsent.at(-1).squares.push(...squares);
    send();
  }

  function squareAt(event, board) {
    const box = canvas.getBoundingClientRect();
    const scale = frame.width / box.width;
    const down = Math.floor(((event.clientY - box.top) * scale - board.y) / board.cell);
    const across = Math.floor(((event.clientX - box.left) * scale - board.x) / board.cell);
    return [board.floor ? board.height - 1 - down : down, across];
  }

  function point(event) {
    if (!frame) return;
    const before = JSON.stringify(cursor);
    if (dragging && cursor) {
      const square = clamp(dragging, squareAt(event, dragging));
      paint(between(cursor.square, square), false);
      cursor.square = square;
    } else {
      const hits = frame.boards.map((board, i) => ({ board: i, square: squareAt(event, board) }));
      cursor = hits.find((hit) => `${clamp(frame.boards[hit.board], hit.square)}` === `${hit.square}`) ?? null;
    }
    if (JSON.stringify(cursor) !== before) draw();
  }

  function press(event) {
    point(event);
    scrolling = true;
    if (!cursor || event.button !== 0) return;
    dragging = frame.boards[cursor.board];
    stroking = false;
    canvas.setPointerCapture(event.pointerId);
    paint([cursor.square], true);
    draw();
  }

  function release() {
    dragging = null;
    send();
  }

  function leave() {
    if (dragging) return;
    cursor = null;
    draw();
  }

  function type(event) {
    if (!frame?.boards.length || event.ctrlKey || event.metaKey || event.altKey) return;
    if (event.key === " ") scrolling = false;
    if (scrolling || !(event.key in ARROWS || [" ", "PageUp", "PageDown"].includes(event.key))) return;
    const before = JSON.stringify(cursor);
    cursor ??= { board: 0, square: [0, 0] };
    const board = frame.boards[cursor.board];
    if (event.key === " ") {
      paint([cursor.square], true);
    } else if (event.key in ARROWS) {
      const [down, across] = ARROWS[event.key];
      const next = clamp(board, [cursor.square[0] + (board.floor ? -down : down), cursor.square[1] + across]);
      if (event.shiftKey) paint(stroking ? [next] : [cursor.square, next], !stroking);
      cursor.square = next;
    } else {
      cursor.board = Math.max(0, Math.min(frame.boards.length - 1, cursor.board + (event.key === "PageDown" ? 1 : -1)));
    }
    // A key that has nowhere left to go in the picture scrolls the page.
    if (event.key === " " || JSON.stringify(cursor) !== before) event.preventDefault();
    stroking = event.shiftKey && event.key in ARROWS;
    draw();
  }

  const handlers = {
    pointerdown: press, pointermove: point, pointerup: release, pointercancel: release, pointerleave: leave,
    keydown: type, blur: () => { scrolling = false; leave(); },
  };
  for (const [name, handler] of Object.entries(handlers)) canvas.addEventListener(name, handler);

  // A kernel that is running a cell cannot say that it is busy, but it is slow to answer.
  function ping() {
    if (!pinged) model.send({ kind: "ping" });
    pinged = true;
    showStatus();
  }

  const removed = new AbortController();
  let root = null;
  const resized = new ResizeObserver(() => {
    if (!root && (root = el.closest(".gridlib-explorer"))) attachControls(root, model, ping, removed.signal);
    draw();
  });
  resized.observe(canvas);
  const themed = new MutationObserver(() => requestAnimationFrame(draw));
  themed.observe(document.body, { attributeFilter: ["data-jp-theme-name", "data-jp-theme-light"] });

  // A kernel that restarts or stops says nothing to its widgets, but JupyterLab forgets their channels.
  const watchman = setInterval(() => {
    const manager = model.widget_manager;
    const isGone = "kernel" in manager && (!manager.kernel || manager.kernel.hasComm?.(model.get("comm_id")) === false);
    if (isGone === asleep) return;
    asleep = isGone;
    for (const part of [canvas, ...(root?.querySelectorAll(":scope > .widget-hbox") ?? [])]) part.inert = asleep;
    showStatus();
  }, 400);

  model.on("change:frame", showFrame);
  model.on("change:pause", play);
  model.on("change:progress", showProgress);
  model.on("change:stopping", answerStop);
  model.on("change:error", showStatus);
  model.on("msg:custom", (message) => {
    if (message.kind === "pong") {
      pinged = false;
      return showStatus();
    }
    if (message.kind === "tip") [told, asking] = [message, false];
    else sent = null;
    send();
    draw();
  });
  showProgress();
  showFrame();
  answerStop();

  return () => {
    for (const each of [timer, busyTimer, stallTimer]) clearTimeout(each);
    clearInterval(watchman);
    removed.abort();
    resized.disconnect();
    themed.disconnect();
  };
}

export default { render };
