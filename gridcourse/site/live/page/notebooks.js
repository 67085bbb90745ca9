// Notebooks as JSON: whether one has been worked in, and how the two editions store one.

import { strFromU8, strToU8 } from "./fflate.js";
import { sha256 } from "./js-sha256.js";
import { facts } from "./site.js";

export const STAMP = "gridlib_version";
const INSTALLED_KERNEL = { name: "python3", display_name: "Python 3", language: "python" };

export const isNotebook = (path) => path.endsWith(".ipynb");
const joined = (lines) => [lines ?? ""].flat().join("");
const outputsOf = (notebook) => (notebook.cells ?? []).flatMap((cell) => cell.outputs ?? []);

// As `version` in gridcourse/workspace/working_folder.py, so the text is spelt as Python's json.dumps spells it.
export function version(notebook) {
  const text = `[${(notebook.cells ?? []).map((cell) => JSON.stringify(joined(cell.source))).join(", ")}]`;
  return sha256(text.replace(/[^ -~]/g, (letter) => `\\u${letter.charCodeAt(0).toString(16).padStart(4, "0")}`));
}

// Whether its cells say what they said when it was handed out. Running them is not a change.
export const isUntouched = (notebook, path) =>
  [notebook.metadata?.[STAMP], facts.versions[path]].includes(version(notebook));

// As `is_untouched` in gridcourse/workspace/cells.py.
export const isUntouchedCell = ({ id, source }) =>
  [1, 2, 3, 4, 5].some((copies) => sha256(`${copies} ${source}`).slice(0, 10) === id);

// As gridcourse/workspace/saving.py does: a saved widget would open as "model not found".
export function withExplorersAsleep(notebook) {
  const copy = structuredClone(notebook);
  for (const { data = {} } of outputsOf(copy)) {
    if (facts.ourWidgets.some((words) => joined(data["text/plain"]).startsWith(words))) delete data[facts.widgetView];
  }
  return copy;
}

// A file for the installed course.
export const notebookBytes = (notebook) =>
  strToU8(JSON.stringify({ ...notebook, metadata: { ...notebook.metadata, kernelspec: INSTALLED_KERNEL } }, null, 1));

// The installed course stores printed text as a list of lines, which JupyterLite would join with commas.
export function readNotebook(bytes, path) {
  try {
    const notebook = JSON.parse(strFromU8(bytes));
    if (!Array.isArray(notebook.cells)) throw new TypeError("It has no cells.");
    for (const output of outputsOf(notebook)) if (output.text) output.text = joined(output.text);
    return notebook;
  } catch (cause) {
    throw new Error(`${path} is damaged, so nothing was changed.`, { cause });
  }
}
