// A JupyterLab extension, for the installed course and the live site. It changes two things that trip learners up.

{
  const PROMPT = /\*Double-click this cell.*\*$/; // the line that a written answer replaces

  // At a double-click on a text cell, JupyterLab shows the cell's editor but stays in command mode. The letters typed
  // next are then shortcuts, and x cuts the cell. This puts the cursor after the text, or selects the prompt.
  function edit(notebook, event) {
    const cell = notebook?.activeCell;
    if (cell?.model.type !== "markdown" || !event.composedPath().includes(cell.node)) return;
    if (cell.rendered || notebook.mode === "edit") return; // JupyterLab has handled the click by now
    notebook.mode = "edit";
    const text = cell.model.sharedModel.source;
    const [start, end] = [text.replace(PROMPT, ""), text].map(({ length }) => cell.editor.getPositionAt(length));
    cell.editor.setSelection({ start, end });
  }

  // After Shift+Enter, JupyterLab holds the next cell still, so a long verdict grows upwards and its first lines leave
  // the screen. With this rule the cell that was run stays where it is, and its output grows downwards.
  const STYLE = "<style>.jp-CodeCell + .jp-Cell.jp-mod-active { overflow-anchor: none !important; }</style>";

  function activate(app) {
    document.addEventListener("dblclick", (event) => edit(app.shell.currentWidget?.content, event));
    document.head.insertAdjacentHTML("beforeend", STYLE);
  }

  // JupyterLab loads an extension as a container of modules with these two methods. So this needs no build step.
  const module = { __esModule: true, default: { id: "gridlib:notebook", autoStart: true, activate } };
  (window._JUPYTERLAB ??= {}).gridlib = { init() {}, get: async () => () => module };
}
