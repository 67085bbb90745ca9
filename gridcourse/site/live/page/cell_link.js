// lab/index.html?path=NOTEBOOK&cell=ID opens a notebook at that cell, and runs the code as far as there.
//
// Only cells that are as they were handed out are run. The learner's own code might never end, and here only a restart
// would stop it.

import { isUntouchedCell } from "./notebooks.js";

const SETTLING = 2000; // milliseconds for the last picture to be drawn

// The cells above change their height as they are drawn and run. Returns a function that lets go, as her own move does.
function holdInView(notebook, cell) {
  cell.node.style.scrollMarginTop = "20vh"; // for the words that lead up to it
  const timer = setInterval(() => cell.node.scrollIntoView({ block: "start", behavior: "instant" }), 100);
  const letGo = () => clearInterval(timer);
  for (const kind of ["pointerdown", "keydown"]) addEventListener(kind, letGo, { capture: true, once: true });
  notebook.node.addEventListener("wheel", letGo, { once: true, passive: true });
  return letGo;
}

// `tell` is given what to say meanwhile. Returns the number of cells that were left out.
export async function openAtCell({ content: notebook, sessionContext, revealed }, id, tell) {
  await revealed;
  const index = notebook.widgets.findIndex((cell) => cell.model.id === id);
  if (index < 0) return 0;
  notebook.activeCellIndex = index;
  const letGo = holdInView(notebook, notebook.activeCell);
  const cells = notebook.widgets.slice(0, index + 1).filter(({ model }) => model.type === "code");
  let leftOut = 0;
  try {
    await sessionContext.ready;
    for (const [i, cell] of cells.entries()) {
      tell(`Running the code as far as this cell: ${i + 1} of ${cells.length}.`);
      if (isUntouchedCell(cell.model.sharedModel)) await cell.constructor.execute(cell, sessionContext);
      else if (cell.model.id !== id && cell.model.sharedModel.source.trim()) leftOut++;
    }
  } finally {
    notebook.widgets[index]?.ready.then(() => setTimeout(letGo, SETTLING)); // JupyterLab draws cells when it is idle
  }
  return leftOut;
}
