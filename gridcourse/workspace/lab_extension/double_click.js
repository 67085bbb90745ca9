// A JupyterLab extension, for the installed course and the live site.
//
// At a double-click on a text cell, JupyterLab shows the cell's editor but stays in command mode. The letters typed
// next are then shortcuts, and x cuts the cell. This puts the cursor in the editor, after the text.

{
  const activate = (app) =>
    document.addEventListener("dblclick", (event) => {
      const notebook = app.shell.currentWidget?.content;
      const cell = notebook?.activeCell;
      if (cell?.model.type !== "markdown" || !event.composedPath().includes(cell.node)) return;
      if (cell.rendered || notebook.mode === "edit") return; // JupyterLab has handled the click by now
      notebook.mode = "edit";
      cell.editor.setCursorPosition(cell.editor.getPositionAt(cell.model.sharedModel.source.length), { scroll: false });
    });

  // JupyterLab loads an extension as a container of modules with these two methods. So this needs no build step.
  const module = { __esModule: true, default: { id: "gridlib:double-click", autoStart: true, activate } };
  (window._JUPYTERLAB ??= {}).gridlib = { init() {}, get: async () => () => module };
}
