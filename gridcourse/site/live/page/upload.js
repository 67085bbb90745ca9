// Upload my work: which of the uploaded files to take, and which to ask about.

import { strFromU8, unzipSync } from "./fflate.js";
import { fingerprint } from "./inventory.js";
import { isNotebook, notebookBytes, readNotebook, STAMP } from "./notebooks.js";
import { facts, original } from "./site.js";
import { isHidden, isOldCopy } from "./work.js";

const KEPT = "before-upload";

// {path: bytes} of a zip, or of one notebook.
async function filesIn(file) {
  const bytes = new Uint8Array(await file.arrayBuffer());
  if (isNotebook(file.name)) {
    const name = file.name.replace(/ ?\(\d+\)(?=\.ipynb$)/, ""); // a browser numbers a second download
    const path = Object.keys(facts.versions).find((each) => each.split("/").at(-1) === name) ?? file.name;
    return { [path]: notebookBytes(readNotebook(bytes, file.name)) };
  }
  let entries;
  try {
    entries = unzipSync(bytes);
  } catch {
    throw new Error(`${file.name} is not a zip file, or is damaged. Choose one that Download my work made.`);
  }
  const marks = Object.keys(entries).filter((path) => path.split("/").at(-1) === facts.record);
  if (marks.length !== 1) throw new Error(`${file.name} does not hold one course. Choose a zip that Download my work made.`);
  const [top, record, files] = [marks[0].slice(0, -facts.record.length), recordIn(entries[marks[0]]), {}];
  for (const [name, data] of Object.entries(entries)) {
    const path = name.slice(top.length);
    if (!name.startsWith(top) || name.endsWith("/") || isHidden(path)) continue;
    files[path] = data;
    if (!isNotebook(path)) continue;
    // In the installed course, only the record says which version a notebook came from.
    const notebook = readNotebook(data, path);
    files[path] = notebookBytes({ ...notebook, metadata: { [STAMP]: record?.[path], ...notebook.metadata } });
  }
  return files;
}

// A damaged record is no reason to refuse the work.
function recordIn(bytes) {
  try {
    return JSON.parse(strFromU8(bytes));
  } catch {
    return {};
  }
}

// `ask` is given the paths where both copies hold work, and returns those to take, or null to stop.
// Returns what to tell her, and the files that were uploaded.
export async function upload(file, work, ask) {
  const uploaded = await filesIn(file);
  await work.autosave.saveAll();
  const [here, taken, both] = [await work.files(), [], []];
  for (const [path, bytes] of Object.entries(uploaded)) {
    const isTheSites = facts.files.includes(path);
    if (isTheSites && path.startsWith("figures/")) continue; // the site has the newest
    const handedOut = isTheSites && !isNotebook(path) ? await original(path) : null;
    here[path] ??= handedOut;
    const [mine, theirs] = [here[path], bytes].map((each) => each && fingerprint(each, path));
    if (!here[path] && !isTheSites) taken.push(path);
    else if (!theirs || theirs === mine || (handedOut && theirs === fingerprint(handedOut, path))) continue;
    else (mine ? both : taken).push(path);
  }
  const chosen = both.length ? await ask(both) : [];
  if (!chosen) return { told: "Nothing was changed.", uploaded };

  const kept = `${KEPT}/${new Date().toISOString().replace(/:|\..*/g, "")}`;
  await work.write({
    ...Object.fromEntries([...taken, ...chosen].map((path) => [path, uploaded[path]])),
    ...Object.fromEntries(both.map((path) => [`${kept}/${path}`, (chosen.includes(path) ? here : uploaded)[path]])),
  });
  const count = (isOfTheKind, what) => {
    const number = taken.filter(isOfTheKind).length;
    return number ? [`${what}: ${number}`] : [];
  };
  const isPass = (path) => path.startsWith(`${facts.passes}/`);
  const list = (heading, lines) => (lines.length ? [[heading, ...lines].join("\n  ")] : []);
  const paragraphs = [
    ...list(`Taken from ${file.name}:`, [
      ...[...taken, ...chosen].filter((path) => !isPass(path) && !isOldCopy(path)).sort(),
      ...count(isPass, "passes"),
      ...count(isOldCopy, "older copies"),
    ]),
    ...list("Left as it was in this browser:", both.filter((path) => !chosen.includes(path))),
    ...(both.length ? [`Each copy that you did not choose is in ${kept}.`] : []),
  ];
  return { told: paragraphs.join("\n\n") || `${file.name} has no work that this browser lacks. Nothing was changed.`, uploaded };
}
