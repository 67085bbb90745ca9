// Where the site is, what it was built with, and the notes that it keeps in localStorage.

export const site = new URL("..", import.meta.url);
export const facts = await (await fetch(new URL("course/facts.json", site), { cache: "no-cache" })).json();

// A file as the site hands it out.
export async function original(path) {
  const address = new URL(`files/${path.split("/").map(encodeURIComponent).join("/")}`, site);
  const response = await fetch(address, { cache: "no-cache" });
  if (!response.ok) throw new Error(`The site did not send ${path}.`);
  return new Uint8Array(await response.arrayBuffer());
}

// Several sites can share a host, so each key has the site's path. The front page reads the note "passed".
const key = (name) => `gridlib-${name}:${site.pathname}`;
export const readNote = (name) => JSON.parse(localStorage.getItem(key(name)));

// Work does not depend on a note alone, so one that finds no room is dropped. Its older text would mislead.
export function writeNote(name, value) {
  try {
    localStorage.setItem(key(name), JSON.stringify(value));
  } catch {
    localStorage.removeItem(key(name));
  }
}
