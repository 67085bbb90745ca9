// lab/index.html?path=NOTEBOOK&cell=ID opens a notebook at that cell, and runs the code as far as there.
//
// Only cells that are as they were handed out are run. The learner's own code might never end, and here only a restart
// would stop it.

import { isUntouchedCell } from "./notebooks.js";

// `tell` is given what to say meanwhile. Returns the number of cells that were left out.
export async function openAtCell({ content: notebook, sessionContext, revealed }, id, tell) {
  await revealed;
  const index = notebook.widgets.findIndex((cell) => cell.model.id === id);
  if (index < 0) return 0;
  // The cells above change their height as they run. The view stays at the cell until she moves it.
  let hasMoved = false;
  for (const kind of ["wheel", "pointerdown", "keydown"]) {
    notebook.node.addEventListener(kind, () => (hasMoved = true), { capture: true, once: true, passive: true });
  }
  const show = () => hasMoved || notebook.scrollToItem(index, "start").catch(console.warn);
  notebook.activeCellIndex = index;
  show();
  await sessionContext.ready;
  const cells = notebook.widgets.slice(0, index + 1).filter(({ model }) => model.type === "code");
  let leftOut = 0;
  for (const [i, cell] of cells.entries()) {
    tell(`Running the code as far as this cell: ${i + 1} of ${cells.length}.`);
    if (isUntouchedCell(cell.model.sharedModel)) await cell.constructor.execute(cell, sessionContext);
    else if (cell.model.id !== id && cell.model.sharedModel.source.trim()) leftOut++;
    await show();
  }
  return leftOut;
}
