// Plays the recordings that recording.py makes. It only looks pictures up, and drawing.js draws them.

const SITE = new URL(".", document.currentScript.src);
const DARK = matchMedia("(prefers-color-scheme: dark)");
const fetched = new Map();

function make(tag, properties = {}, ...children) {
  const element = Object.assign(document.createElement(tag), properties);
  element.append(...children);
  return element;
}

function load(file) {
  if (!fetched.has(file)) {
    const script = document.head.appendChild(make("script", { src: new URL(file, SITE) }));
    const unpacked = new Promise((onload, onerror) => Object.assign(script, { onload, onerror })).then(() => {
      const bytes = Uint8Array.from(atob(script.recording), (character) => character.charCodeAt(0));
      return new Response(new Blob([bytes]).stream().pipeThrough(new DecompressionStream("gzip"))).json();
    });
    unpacked.catch(() => fetched.delete(file)); // so that the next move tries again
    fetched.set(file, unpacked);
  }
  return fetched.get(file);
}

function loadAll(index) {
  for (const file of Object.values(index.files)) load(file);
}

async function runOf(index, setting) {
  const { pool, runs } = await load(index.files[setting]);
  return runs[setting].map((frame) => ({ ...frame, items: frame.items.map((number) => pool[number]) }));
}

function slider(label, oninput) {
  const input = make("input", { type: "range", min: 0, ariaLabel: label, oninput: () => oninput(input.valueAsNumber) });
  const readout = make("span", { className: "readout", ariaHidden: true });
  const set = (number, count, words) => {
    Object.assign(input, { max: count - 1, value: number, ariaValueText: words });
    readout.textContent = words;
  };
  return { element: make("label", { className: "slider" }, label, input, readout), set };
}

// The step slider and its buttons. `show` is given each frame that they choose.
function transport(label, show, pause = (count) => Math.max(20, Math.min(600, 12000 / count))) {
  let run = [];
  let at = 0;
  let wanted = 0; // the step that the reader chose, which another run may lack
  let timer = null;
  const go = (number) => {
    at = Math.max(0, Math.min(run.length - 1, number));
    wanted = at === run.length - 1 ? Infinity : run[at].step;
    steps.set(at, run.length, run[at].step);
    show(run[at]);
  };
  const stopAt = (number) => {
    clearInterval(timer);
    timer = null;
    play.textContent = "Play";
    go(number);
  };
  const start = () => {
    go(at === run.length - 1 ? 0 : at);
    play.textContent = "Pause";
    timer = setInterval(() => (at + 2 < run.length ? go : stopAt)(at + 1), pause(run.length));
  };
  const steps = slider(label, stopAt);
  const play = make("button", { className: "play", onclick: () => (timer ? stopAt(at) : start()) });
  const [back, next] = [["Back", -1], ["Next", 1]].map(([words, by]) => make("button", { onclick: () => stopAt(at + by) }, words));
  // With no step given, it does as a live explorer does: it stays at the end, or else at the same step.
  const use = (frames, step = wanted) => {
    run = frames;
    stopAt(run.findLastIndex((frame) => frame.step <= step));
    if (frames.at(-1).step !== step) wanted = step;
  };
  return { play, back, next, steps: steps.element, use, start };
}

function control({ label, kind, values }, onchange) {
  if (kind === "slider") {
    const { element, set } = slider(label, onchange);
    return { element, set: (number) => set(number, values.length, values[number]) };
  }
  if (kind === "switch") {
    const box = make("input", { type: "checkbox", onchange: () => onchange(Number(box.checked)) });
    return { element: make("label", {}, box, label), set: (number) => (box.checked = number) };
  }
  const options = values.map((words) => new Option(words));
  const menu = make("select", { ariaLabel: label, onchange: () => onchange(menu.selectedIndex) }, ...options);
  return { element: make("label", {}, label, menu), set: (number) => (menu.selectedIndex = number) };
}

function picture() {
  const element = make("canvas", { role: "img" });
  let frame = null;

  function draw() {
    const room = element.clientWidth;
    if (frame && room) drawSheet(element, fitted(frame, room), (room / frame.width) * devicePixelRatio, themeOf(element));
  }

  const show = (next) => {
    frame = next;
    element.ariaLabel = frame.description;
    draw();
  };
  new ResizeObserver(() => requestAnimationFrame(draw)).observe(element);
  DARK.addEventListener("change", draw);
  return { element, show, draw };
}

// Takes the place of a cell's still picture, once the first run has arrived.
async function explorer(cell) {
  const index = JSON.parse(cell.dataset.recording);
  const [above, below] = [make("div"), make("div")];
  const caption = make("p", { className: "caption", ariaLive: "polite" });
  const combinations = index.controls.reduce((count, { values }) => count * values.length, 1);
  const about = `This is a recording${Object.keys(index.files).length < combinations ? ", with one setting changed at a time" : ""}. `;
  const usual = `${about}To click on the picture, use other settings or change the code, you need Python.`;
  const note = make("p", { className: "note", role: "status" }, usual);
  const view = picture();
  const steps = transport(index.step?.label ?? "", (frame) => {
    [above.innerHTML, below.innerHTML] = frame.html; // the debugger's own HTML, as in its stored output
    writeCaption(caption, frame);
    view.show(frame);
  });
  let [setting, shown] = [];

  function showControls(wanted) {
    setting = wanted;
    controls.forEach(({ set }, i) => set(setting[i]));
  }

  async function choose(wanted, step) {
    showControls(wanted);
    root.ariaBusy = true;
    const run = await runOf(index, wanted).catch(() => null);
    if (setting !== wanted) return; // the reader has moved on
    root.ariaBusy = false;
    note.textContent = run ? usual : "That setting could not be fetched. Check your connection, and try it again.";
    if (run) steps.use(run, step);
    showControls((shown = run ? wanted : shown));
  }

  // If this combination was not recorded, the other controls go back to where they began.
  function move(i, number) {
    const wanted = [setting.with(i, number), index.opening.with(i, number)].find((each) => each in index.files);
    if (wanted) return choose(wanted);
    note.textContent = `No picture was recorded for ${index.controls[i].label} ${index.controls[i].values[number]}.`;
    showControls(setting);
  }

  const reset = () => choose(index.opening, index.step?.reset ?? 0);
  const controls = index.controls.map((each, i) => control(each, (number) => move(i, number)));
  const settings = make("div", { className: "settings" }, ...controls.map(({ element }) => element));
  const buttons = [...(index.step ? [steps.play, steps.back, steps.next] : []), make("button", { onclick: reset }, "Reset")];
  const row = make("div", { className: "transport" }, ...buttons, ...(index.step ? [steps.steps] : []));
  const root = make("div", { className: "player" }, settings, row, above, caption, view.element, below, note);
  for (const name of ["pointerover", "focusin"]) settings.addEventListener(name, () => loadAll(index));
  await load(index.files[index.opening]);
  await choose(index.opening, index.step?.opening ?? 0);
  [...cell.querySelectorAll(".output_area")].at(-1).replaceChildren(root);
  view.draw();
}

// If a recording cannot be fetched, its still stays, and it is tried again when it next comes into view.
const nearby = new IntersectionObserver(
  (entries) => {
    for (const { target } of entries.filter((entry) => entry.isIntersecting && !entry.target.started)) {
      target.started = explorer(target).catch(() => (target.started = null));
    }
  },
  { rootMargin: "600px 0px" },
);
for (const cell of document.querySelectorAll("[data-recording]")) nearby.observe(cell);
