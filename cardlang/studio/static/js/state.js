// What the files say, kept up to date, and what has been typed but not saved.

import { coalesced, get } from "./api.js";

export const project = await get("project");
export const set = await get("set");

const changes = new EventTarget();

/** Calls `listener` whenever the files change, until `signal` aborts. */
export function onChange(listener, signal) {
  changes.addEventListener("change", listener, { signal });
}

export const reload = coalesced(async () => {
  const now = await get("set");
  // While the file is half edited elsewhere, its cards stay as they were last read.
  Object.assign(set, now.readable ? now : { version: now.version, problems: now.problems });
  changes.dispatchEvent(new Event("change"));
});

export async function noticeOutsideEdits() {
  if ((await get("version")).version !== set.version) await reload();
}

export const savedCard = (key) => set.cards.find((card) => card.key === key);

/** Values by key in the browser's storage, where they outlast a reload. */
class Shelf {
  constructor(kind) {
    this.prefix = `cardlang ${project.file} ${kind} `;
  }

  get(key) {
    return JSON.parse(localStorage.getItem(this.prefix + key));
  }

  put(key, value) {
    localStorage.setItem(this.prefix + key, JSON.stringify(value));
  }

  drop(key) {
    localStorage.removeItem(this.prefix + key);
  }

  keys() {
    const ours = Object.keys(localStorage).filter((key) => key.startsWith(this.prefix));
    return ours.map((key) => key.slice(this.prefix.length)).sort();
  }
}

/** Each is `{values, revision}`: the revision that it began from, or null for a new card. */
export const unsavedCards = new Shelf("card");
export const unsavedDecks = new Shelf("deck");
export const recent = new Shelf("recent");
