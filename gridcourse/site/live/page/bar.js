// The bar above JupyterLab: what Python is doing, and what a learner can do with her work.

import { Autosave, isInCharge, takeOver } from "./autosave.js";
import { openAtCell } from "./cell_link.js";
import { Inventory } from "./inventory.js";
import { isNotebook, STAMP } from "./notebooks.js";
import { facts, site } from "./site.js";
import { upload } from "./upload.js";
import { Work } from "./work.js";

const LONG = 10_000; // milliseconds of work, after which it may be a runaway
const NARROW = 1000; // pixels, in which the list of files leaves a lesson too little room
const SLOW_START = 90_000;
const NOTICE = 30_000; // milliseconds for which a remark stays
const LAST = `gridlib: last opened at ${site.pathname}`;

document.body.insertAdjacentHTML(
  "afterbegin",
  `<header id="gridlib-bar">
    <a href="../index.html">Contents</a>
    <span role="status"></span>
    <button name="restart" hidden>Restart Python</button>
    <button name="update" hidden>Update my lessons</button>
    <button name="notebook" hidden>Download this notebook</button>
    <button name="download" disabled>Download my work</button>
    <button name="about" disabled>Storage and upload</button>
    <dialog id="gridlib-about">
      <h2>Your work is kept in this browser</h2>
      <p>It is saved as you go, on this device and for this address. Nothing is sent anywhere.
        It lasts when you reload or close the page, and when the lessons are renewed.</p>
      <p><b>It is erased</b> if you clear the browser's site data, close a private window, or sign out of a computer
        that forgets its users. <span id="gridlib-unpromised">This browser has not promised to keep it, so it may
        also erase it when the disk is full. Safari does after a week without a visit.</span></p>
      <p>So press <i>Download my work</i> before you leave. You can hand that zip in, or upload it here on any device.
        With the course installed, unzip it and run <code>gridlib start my-course</code>.</p>
      <form method="dialog">
        <button name="upload" type="button">Upload my work</button> <button autofocus>Close</button>
      </form>
      <input type="file" accept=".zip,.ipynb" hidden>
    </dialog>
    <dialog id="gridlib-left" closedby="none">
      <p tabindex="-1" autofocus>The course is now open in another tab. Only one tab can save your work, so go on
        there. If something is missing there, you can still download it from here.</p>
      <button name="return">Work here again</button> <button name="rescue">Download this tab's copy</button>
    </dialog>
    <dialog id="gridlib-choice">
      <h2>Which copy do you want to work in?</h2>
      <p>For these files, the copy in this browser differs from the uploaded one. The copy that you do not choose is
        kept, in the folder <i>before-upload</i>.</p>
      <form method="dialog"><div></div><button value="go">Continue</button> <button>Cancel</button></form>
      <template>
        <fieldset>
          <legend></legend>
          <label><input type="radio" value="here" checked> This browser's</label>
          <label><input type="radio" value="uploaded"> The uploaded one</label>
        </fieldset>
      </template>
    </dialog>
    <dialog id="gridlib-told"><p></p><form method="dialog"><button disabled>Close</button></form></dialog>
  </header>`,
);
const bar = document.getElementById("gridlib-bar");
const [status, about, told, choice, left, chooser] = [
  "[role=status]",
  ...["about", "told", "choice", "left"].map((name) => `#gridlib-${name}`),
  "[type=file]",
].map((each) => bar.querySelector(each));
const button = (name) => bar.querySelector(`[name=${name}]`);

function say(words, offer, isUrgent = Boolean(offer)) {
  if (status.textContent !== words) status.textContent = words;
  for (const name of ["restart", "update"]) button(name).hidden = name !== offer;
  bar.classList.toggle("urgent", isUrgent);
}

// Nothing can be typed meanwhile, so nothing typed is lost.
async function doAndTell(words, job) {
  const [text, close] = [told.querySelector("p"), told.querySelector("button")];
  [text.textContent, close.disabled] = [words, true];
  told.showModal();
  text.textContent = await job().catch((error) => `That did not work. ${error.message ?? error}`);
  close.disabled = false;
  close.focus();
}
told.oncancel = (event) => told.querySelector("button").disabled && event.preventDefault();

// Returns the paths whose uploaded copy she wants, or null if she cancels.
async function askWhich(paths) {
  const rows = paths.map((path) => {
    const row = choice.querySelector("template").content.cloneNode(true);
    row.querySelector("legend").textContent = path;
    for (const input of row.querySelectorAll("input")) input.name = path;
    return row;
  });
  choice.querySelector("div").replaceChildren(...rows);
  choice.returnValue = "";
  choice.showModal();
  await new Promise((done) => (choice.onclose = done));
  const answers = new FormData(choice.querySelector("form"));
  return choice.returnValue ? paths.filter((path) => answers.get(path) === "uploaded") : null;
}

const LOADING = "Python is loading. You can read on, and a cell that you run will wait for it.";
const REFUSED = "This browser does not let the page store your work. Allow site data, or free some space, and reload.";
say(REFUSED, null, true); // it stays if the next line fails
takeOver();
say(LOADING, null, true);
left.oncancel = (event) => event.preventDefault();
button("return").onclick = () => location.reload();

// A reload with Shift bypasses the service worker, through which Python reaches its files.
if (!navigator.serviceWorker?.controller && performance.getEntriesByType("navigation")[0]?.type === "reload") {
  if ((await navigator.serviceWorker?.getRegistration())?.active) location.replace(location.href.split("#")[0]);
}

const link = new URLSearchParams(location.search);
while (!window.jupyterapp) await new Promise((done) => setTimeout(done, 20));
const app = window.jupyterapp;
const autosave = new Autosave(app);
const work = new Work(app, autosave);
const inventory = new Inventory(app.serviceManager.contents);

// JupyterLab drops a cell that is run before the notebook has been given its kernel.
// A cell also waits for those that a link is running, since it may need them.
let linked = null; // {widget, words, done} while they run
let howToRun = "To run a cell, click in it and press Shift+Enter. "; // until she has
const execute = app.commands.execute.bind(app.commands);
app.commands.execute = (id, args) => {
  const widget = /^(notebook|runmenu):run/.test(id) && app.shell.currentWidget;
  if (widget) howToRun = "";
  const session = widget?.sessionContext;
  const wait = linked?.widget === widget ? linked.done : session && !session.isReady && session.ready;
  return wait ? wait.then(() => execute(id, args)) : execute(id, args);
};

// If the storage is full, the bar must still start, so that she can download what it holds.
const canStore = await work.markTheFolder().then(() => true, console.warn);
await autosave.recoverDrafts().catch(console.warn);
await app.restored;

new ResizeObserver(() => {
  document.body.style.setProperty("--gridlib-bar", `${bar.offsetHeight}px`);
  app.shell.fit();
}).observe(bar);
if (!link.has("path")) {
  const path = localStorage.getItem(LAST) ?? facts.lessons[0];
  const isThere = await app.serviceManager.contents.get(path, { content: false }).then(Boolean, () => false);
  app.commands.execute("docmanager:open", { path: isThere ? path : facts.lessons[0] });
}

button("download").disabled = button("about").disabled = false;
async function download(job) {
  try {
    inventory.noteCopies(await job());
  } catch (error) {
    doAndTell("", () => Promise.reject(error));
  }
}
button("download").onclick = button("rescue").onclick = () => download(() => work.download());
button("notebook").onclick = () => download(() => work.downloadOne(app.shell.currentWidget.context));
button("about").onclick = () => {
  bar.querySelector("#gridlib-unpromised").hidden = inventory.isPersistent;
  about.showModal();
};
button("upload").onclick = () => chooser.click();
chooser.onchange = async () => {
  about.close();
  await doAndTell("Reading your work.", async () => {
    const { told, uploaded } = await upload(chooser.files[0], work, askWhich);
    inventory.noteCopies(uploaded);
    return told;
  });
  chooser.value = "";
};
button("update").onclick = () => doAndTell("Carrying your work into the newer lessons.", () => work.update());
button("restart").onclick = async () => {
  const { sessionContext } = app.shell.currentWidget;
  await sessionContext.restartKernel();
};

// The stop button only drops the cells that are waiting.
const kernels = new WeakMap(); // for each, what it is doing and since when
app.commands.commandExecuted.connect((_, { id }) => {
  const now = kernels.get(app.shell.currentWidget?.sessionContext?.session?.kernel);
  if (id.includes("interrupt") && now?.doing === "busy") now.since = -Infinity;
});

function stateOf(kernel) {
  if (!kernels.has(kernel)) {
    const now = { doing: "loading", since: performance.now() };
    kernels.set(kernel, now);
    const change = () => {
      const doing = { idle: "idle", busy: "busy" }[kernel.status] ?? "loading";
      if (doing !== now.doing) Object.assign(now, { doing, since: performance.now() });
    };
    kernel.statusChanged.connect(change);
    change();
  }
  return kernels.get(kernel);
}

let [shown, wasTouched] = ["", false];
for (const kind of ["pointerdown", "keydown"]) addEventListener(kind, () => (wasTouched = true), true);

let leftOut = null; // {widget, until} after a link has passed over cells of hers

function followTheLink(widget) {
  const id = link.get("cell");
  link.delete("cell");
  linked = { widget };
  linked.done = openAtCell(widget, id, (words) => (linked.words = words))
    .then((count) => (leftOut = count && { widget, until: performance.now() + NOTICE }), console.warn)
    .finally(() => (linked = null));
}

function look() {
  if (!isInCharge() && !left.open) left.showModal();
  for (const { context } of autosave.documents()) autosave.watch(context);
  const widget = app.shell.currentWidget;
  const [context, kernel] = [widget?.context, widget?.sessionContext?.session?.kernel];
  // A document that opens while JupyterLab is starting can miss the focus, and then no key or menu acts on it.
  if (!widget && autosave.documents().length) app.shell.activateById(autosave.documents()[0].id);
  if (context?.isReady) {
    if (link.has("cell") && link.get("path") === context.path && context.model.cells) followTheLink(widget);
    // No sooner: JupyterLab follows a link only once the list of files has loaded. Then it shows the list again.
    if (innerWidth < NARROW && !wasTouched) app.shell.collapseLeft();
    if (new URLSearchParams(location.search).get("path") !== context.path || shown !== context.path) {
      shown = context.path;
      history.replaceState(null, "", `?path=${encodeURIComponent(context.path)}`);
      localStorage.setItem(LAST, context.path);
      if (innerWidth < NARROW) app.shell.collapseLeft();
    }
  }
  const isStarting = widget?.sessionContext && !widget.sessionContext.isReady;
  const { doing, since } = kernel ? stateOf(kernel) : { doing: isStarting ? "loading" : "", since: Infinity };
  const [taken, cameFrom] = [performance.now() - since, context?.model.getMetadata?.(STAMP)];
  // What is not a lesson is likely to be handed in.
  button("notebook").hidden = !context?.isReady || !isNotebook(context.path) || facts.lessons.includes(context.path);
  button("download").classList.toggle("due", inventory.isAtRisk);
  if (autosave.unsaved()) {
    const cure = "The browser's storage may be full. Press Download my work before you close this page.";
    say(`${autosave.unsaved()} could not be saved. ${cure}`, null, true);
  } else if (!canStore) {
    say(REFUSED, null, true);
  } else if (doing === "loading") {
    if (taken < SLOW_START) say(LOADING, null, true);
    else say("Python is still loading. If your connection is not slow, reload the page, or try a newer browser.", null, true);
  } else if (doing === "busy" && taken > LONG) {
    say("Python is still working. If it is stuck, only a restart stops it here. That keeps your notebook.", "restart");
  } else if (linked?.words && linked.widget === widget) {
    say(linked.words, null, true);
  } else if (cameFrom && cameFrom !== (facts.versions[context.path] ?? cameFrom)) {
    say("This lesson has a newer version. Updating keeps your answers and notes.", "update");
  } else if (leftOut?.widget === widget && performance.now() < leftOut?.until) {
    say("The cells above have been run, except those that you changed. Run those yourself if you need them.");
  } else if (!navigator.serviceWorker?.controller) {
    say("Notebooks are saved in this browser. Passes last only until you reload: Python cannot keep files here.");
  } else if (inventory.isAtRisk) {
    say(`${howToRun}Your work is saved here, but not yet downloaded.`);
  } else {
    say(`${howToRun}Your work is saved in this browser as you go.`);
  }
}
setInterval(look, 200);
