// What the files say, kept up to date, and what has been typed but not saved.

import { coalesced, get } from "./api.js";
import { project } from "./project.js";

export { project };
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

/**
 * Typing that is not saved. The browser keeps a list for each key, and a tab changes only the
 * draft that it holds, so that tabs do not wipe each other's. One that holds none is lent the latest.
 */
class Drafts extends Shelf {
  get(key) {
    return JSON.parse(sessionStorage.getItem(this.prefix + key)) ?? this.#all(key).at(-1) ?? null;
  }

  put(key, draft) {
    this.drop(key);
    const written = JSON.stringify(draft);
    super.put(key, [...this.#all(key, written), draft]);
    sessionStorage.setItem(this.prefix + key, written);
  }

  drop(key) {
    const others = this.#all(key, sessionStorage.getItem(this.prefix + key));
    sessionStorage.removeItem(this.prefix + key);
    if (others.length) super.put(key, others);
    else super.drop(key);
  }

  /** As `get`, and this tab holds the draft from now on. */
  take(key) {
    const draft = this.get(key);
    if (draft) this.put(key, draft);
    return draft;
  }

  #all(key, except) {
    return [super.get(key) ?? []].flat().filter((draft) => JSON.stringify(draft) !== except);
  }
}

/**
 * Each is `{values, base, revision, original}`: what is typed; the values and the revision that it
 * began from, which is null for a new card; and the id of the card that it is a duplicate of.
 */
export const unsavedCards = new Drafts("card");
export const unsavedDecks = new Drafts("deck");
export const recent = new Shelf("recent");
