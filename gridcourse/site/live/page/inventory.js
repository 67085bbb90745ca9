// Keeps track of the stored files: which exercises are passed, and whether any work exists only in this browser.

import { sha256 } from "./js-sha256.js";
import { isNotebook, isUntouched, readNotebook, version } from "./notebooks.js";
import { facts, readNote, writeNote } from "./site.js";
import { bytesOf, isHidden, isOldCopy } from "./work.js";

// It is the same for two files that hold the same work, and null for a notebook that holds none.
export function fingerprint(bytes, path) {
  if (!isNotebook(path)) return sha256(bytes);
  try {
    const notebook = readNotebook(bytes, path);
    return isUntouched(notebook, path) ? null : version(notebook);
  } catch {
    return sha256(bytes);
  }
}

// As `passes_in` in gridcourse/practice/passes.py.
const exerciseOf = (path) => path.match(`^${facts.passes}/([^./]+)\\.\\d{4}-\\d\\d-\\d\\d\\..*py$`)?.[1];

export class Inventory {
  constructor(contents) {
    this.contents = contents;
    this.fingerprints = new Map(); // of each stored file that holds work
    this.turn = Promise.resolve();
    this.isPersistent = false; // whether the browser has promised not to erase the site's data unasked
    this.hasAsked = false;
    this.isAtRisk = false;
    contents.fileChanged.connect((_, { type, newValue }) => this.look(type === "save" && [newValue.path]));
    this.look();
  }

  // At these paths, or else at all.
  look(paths) {
    this.turn = this.turn.then(async () => {
      const storage = await this.contents.defaultDrive.storage;
      for (const path of paths || new Set([...(await storage.keys()), ...this.fingerprints.keys()])) {
        const file = !isHidden(path) && !isOldCopy(path) && (await storage.getItem(path));
        const found = file && file.type !== "directory" && fingerprint(bytesOf(file, path), path);
        if (found) this.fingerprints.set(path, found);
        else this.fingerprints.delete(path);
      }
      this.sumUp();
    }).catch(console.warn);
  }

  // These files, {path: bytes}, now exist outside the browser too.
  noteCopies(files) {
    const copies = Object.entries(files).map(([path, bytes]) => [path, fingerprint(bytes, path)]);
    writeNote("downloaded", { ...readNote("downloaded"), ...Object.fromEntries(copies.filter(([, found]) => found)) });
    this.look([]);
  }

  sumUp() {
    const [paths, downloaded] = [[...this.fingerprints.keys()], readNote("downloaded") ?? {}];
    writeNote("passed", [...new Set(paths.map(exerciseOf).filter(Boolean))].sort());
    // Firefox puts the question to her, so it waits until there is work to keep. Plain http has no such request.
    if (paths.length && !this.hasAsked) {
      this.hasAsked = true;
      navigator.storage?.persist().then((isGranted) => {
        this.isPersistent = isGranted;
        this.look([]);
      }, console.warn);
    }
    // A pass holds only code that was in a notebook.
    const isNew = (path) => !exerciseOf(path) && downloaded[path] !== this.fingerprints.get(path);
    this.isAtRisk = !this.isPersistent && paths.some(isNew);
  }
}
