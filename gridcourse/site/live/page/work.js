// The learner's work, which is whatever this browser has stored, as the files of a working folder.

import { isInCharge } from "./autosave.js";
import { strFromU8, strToU8, zipSync } from "./fflate.js";
import { isNotebook, notebookBytes, readNotebook, STAMP, withExplorersAsleep } from "./notebooks.js";
import { facts, original } from "./site.js";

const FOLDER = "my-course";

const fromBase64 = (text) => Uint8Array.from(atob(text), (letter) => letter.charCodeAt(0));
const toBase64 = (bytes) => btoa(strFromU8(bytes, true));
export const isHidden = (path) => /(^|\/)(\.|__MACOSX)/.test(path);
export const isOldCopy = (path) => /^before-(update|upload)\//.test(path);

export function bytesOf({ format, content }, path) {
  if (format === "json") return isNotebook(path) ? notebookBytes(content) : strToU8(JSON.stringify(content, null, 1));
  return format === "base64" ? fromBase64(content) : strToU8(content);
}

// What an open document shows, whether or not it could be saved.
const shownBy = ({ model }) =>
  model.cells ? { format: "json", content: withExplorersAsleep(model.toJSON()) } : { content: model.toString() };

function offer(name, bytes) {
  const href = URL.createObjectURL(new Blob([bytes], { type: "application/octet-stream" }));
  Object.assign(document.createElement("a"), { href, download: name }).click();
}

export class Work {
  constructor(app, autosave) {
    this.app = app;
    this.autosave = autosave;
    this.contents = app.serviceManager.contents;
  }

  // The record marks a working folder, and only there are passes kept.
  async markTheFolder() {
    await this.contents.save(facts.record, { type: "file", format: "text", content: "{}" });
  }

  // {path: bytes}, as a working folder of the installed course would hold them.
  async files() {
    const [stored, files, record] = [{}, {}, {}];
    await (await this.contents.defaultDrive.storage).iterate((file, path) => void (stored[path] = file));
    for (const [path, file] of this.autosave.unstored) stored[path] = file;
    for (const { context } of this.autosave.documents()) if (context.model.dirty) stored[context.path] = shownBy(context);
    for (const [path, file] of Object.entries(stored)) {
      if (file.type === "directory" || isHidden(path)) continue;
      files[path] = bytesOf(file, path);
      if (file.content?.metadata?.[STAMP] && !isOldCopy(path)) record[path] = file.content.metadata[STAMP];
    }
    // A copy that she has made under another name is hers, and no older name of a lesson.
    const number = (path) => path.split("_")[0];
    const taken = new Set(Object.keys(record).filter((path) => path in facts.versions).map(number));
    for (const path in record) if (!(path in facts.versions) && taken.has(number(path))) delete record[path];
    // Unless the record names them, the assignments count as held back.
    for (const path in facts.versions) if (!files[path]) record[path] = facts.versions[path];
    return { ...files, [facts.record]: strToU8(JSON.stringify(record, null, 1)) };
  }

  // Both downloads return {path: bytes} of what they held. They need no save, so they work when the storage is full.
  async download() {
    const files = await this.files();
    // The instructor's notebooks need these in the installed course too. But her own work must not wait on the network.
    for (const path of facts.beside) await original(path).then((bytes) => (files[path] ??= bytes), console.warn);
    offer(`${FOLDER}.zip`, zipSync({ [FOLDER]: files }));
    return files;
  }

  downloadOne(context) {
    const bytes = bytesOf(shownBy(context), context.path);
    offer(context.path.split("/").at(-1), bytes);
    return { [context.path]: bytes };
  }

  // `gridlib update` does it, in a Python of its own. Returns what that said.
  async update() {
    const course = {};
    for (const path of facts.files) course[path] = await original(path);
    await this.autosave.saveAll();
    const zips = [course, await this.files()].map((files) => `"${toBase64(zipSync(files, { level: 0 }))}"`);
    const kernel = await this.app.serviceManager.kernels.startNew({ name: "python" });
    try {
      await kernel.requestExecute({ code: "import nbformat, gridcourse.site.live.updating as updating" }).done;
      const request = kernel.requestExecute({ code: `updating.in_the_browser(${zips})` });
      let shown;
      request.onIOPub = ({ content }) => (shown ??= content.data?.["text/plain"]);
      const { content } = await request.done;
      if (content.status !== "ok") throw new Error(`Nothing was changed. ${content.evalue}`);
      const { told, changed, removed } = JSON.parse(shown);
      await this.write(Object.fromEntries(Object.entries(changed).map(([path, text]) => [path, fromBase64(text)])));
      for (const path of removed) await this.contents.delete(path);
      return told;
    } finally {
      await kernel.shutdown();
    }
  }

  // The copies of old files go first, so that a stop at any point loses nothing.
  async write(files) {
    if (!isInCharge()) throw new Error("The course is now open in another tab, so nothing was changed.");
    const paths = Object.keys(files).sort((a, b) => isOldCopy(b) - isOldCopy(a));
    const models = paths.map((path) =>
      isNotebook(path)
        ? { type: "notebook", format: "json", content: readNotebook(files[path], path) }
        : { type: "file", format: "base64", content: toBase64(files[path]) },
    );
    for (const [i, path] of paths.entries()) {
      const parts = path.split("/");
      for (let end = 1; end < parts.length; end++) {
        await this.contents.save(parts.slice(0, end).join("/"), { type: "directory", format: "json" });
      }
      await this.autosave.replace(path, models[i]);
    }
  }
}
