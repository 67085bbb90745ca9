// Saves each open document soon after it changes.
//
// A save takes time, and a page can be closed at any moment. So each edit is also written at once to localStorage, as
// a draft, which is removed when the save is done. A draft that is still there at the next visit is saved then.
// If there is no room to save it, it is what the document shows when it opens, so that later edits build on it.

import { withExplorersAsleep } from "./notebooks.js";
import { readNote, writeNote } from "./site.js";

const SOON = 500; // milliseconds
const EMPTY = { cells: [], metadata: {}, nbformat: 4, nbformat_minor: 5 };

// Two tabs would overwrite each other's saves. So only the tab that was opened last writes anything.
const THIS_TAB = Math.random();
export const takeOver = () => writeNote("tab", THIS_TAB);
export const isInCharge = () => (readNote("tab") ?? THIS_TAB) === THIS_TAB;

// Outputs and attachments are left out, since localStorage holds only a few megabytes.
function draftOf(model) {
  if (!model.cells) return model.toString();
  return model.sharedModel.cells.map(({ id, cell_type, source, metadata }) => ({ id, cell_type, source, metadata }));
}

function withDraft(file, draft) {
  if (typeof draft === "string") return { type: "file", format: "text", content: draft };
  const cells = draft.map((cell) => ({
    ...(cell.cell_type === "code" && { outputs: [], execution_count: null }),
    ...file.content.cells.find(({ id, cell_type }) => id === cell.id && cell_type === cell.cell_type),
    ...cell,
  }));
  return { type: "notebook", format: "json", content: { ...file.content, cells } };
}

function noteDraft(path, draft) {
  if (isInCharge()) writeNote("drafts", { ...readNote("drafts"), [path]: draft });
}

// JupyterLab reports a failed save in a dialog, which takes the keys from someone who is typing. The bar says it instead.
async function withoutDialog(context, save) {
  context._handleError = console.warn;
  await save().finally(() => delete context._handleError);
}

export class Autosave {
  constructor(app) {
    this.app = app;
    this.states = new WeakMap();
    this.unstored = new Map(); // by path, the files made from drafts that could not be saved, until they are opened
    this.contents = app.serviceManager.contents;
    const save = this.contents.save.bind(this.contents);
    this.contents.save = (path, model) =>
      save(path, model?.type === "notebook" && model.format === "json" && !model.chunk
        ? { ...model, content: withExplorersAsleep(model.content) }
        : model);
  }

  documents() {
    return [...this.app.shell.widgets("main")].filter((widget) => widget.context?.isReady);
  }

  // Stores a file, and shows it anew wherever it is open or opening.
  async replace(path, model) {
    await this.contents.save(path, model);
    this.unstored.delete(path);
    for (const { context } of [...this.app.shell.widgets("main")]) {
      if (context?.path === path) await context.ready.then(() => context.revert());
    }
  }

  async recoverDrafts() {
    for (const [path, draft] of Object.entries(readNote("drafts") ?? {})) {
      const file = await this.contents.get(path, { content: true }).catch(() => ({ content: EMPTY }));
      const model = withDraft(file, draft);
      await this.replace(path, model).then(() => noteDraft(path, undefined), () => this.unstored.set(path, model));
    }
  }

  // Saves take turns: JupyterLab mistakes one that overlaps for another tab's.
  watch(context) {
    if (this.states.has(context)) return;
    const [state, save] = [{ turn: Promise.resolve(), timer: null, failed: false }, context.save.bind(context)];
    this.states.set(context, state);
    if (this.unstored.has(context.path)) {
      const { format, content } = this.unstored.get(context.path);
      context.model[format === "json" ? "fromJSON" : "fromString"](content);
      context.model.dirty = true;
      this.unstored.delete(context.path);
    }
    const text = () => JSON.stringify(draftOf(context.model));
    let [latest, draftPath] = [context.model.dirty ? null : text(), null];
    const dropDraft = () => {
      if (draftPath) noteDraft(draftPath, undefined);
      draftPath = null;
    };
    context.save = () => {
      state.timer = clearTimeout(state.timer);
      const saved = state.turn.then(async () => {
        if (context.isDisposed || !isInCharge()) return;
        const saving = latest;
        await withoutDialog(context, save);
        if (saving === latest) dropDraft();
      });
      state.turn = saved.then(() => (state.failed = false), () => (state.failed = true));
      return saved;
    };
    const changed = () => {
      state.timer ??= setTimeout(() => context.save().catch(console.warn), SOON);
      const before = latest;
      latest = text();
      if (latest === before) return; // only an output has changed
      if (draftPath !== context.path) dropDraft();
      noteDraft((draftPath = context.path), JSON.parse(latest));
    };
    context.model.contentChanged.connect(changed);
    context.disposed.connect(dropDraft); // JupyterLab has asked her whether to save it
    if (context.model.dirty) changed();
  }

  // The path of a document that could not be saved, if there is one.
  unsaved() {
    const open = this.documents().find(({ context }) => this.states.get(context)?.failed && context.model.dirty);
    return open?.context.path ?? [...this.unstored.keys()][0];
  }

  async saveAll() {
    for (const { context } of this.documents()) {
      const state = this.states.get(context);
      await (context.model.dirty || state?.timer ? context.save() : state?.turn);
    }
  }
}
