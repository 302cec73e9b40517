// Adding, duplicating and deleting cards, and undoing changes to the file.

import { CLASH, get, post } from "../api.js";
import { button, capital } from "../dom.js";
import { ask, toast } from "../messages.js";
import { go } from "../router.js";
import { project, reload, savedCard, set, unsavedCards } from "../state.js";
import { catchUp } from "./clash.js";

/** Carries on the numbering of the set's last card. */
function nextId() {
  const [, stem, digits] = set.cards.at(-1)?.key.match(/^(.*?)(\d{1,6})$/) ?? [0, `${set.code}-`, "000"];
  const taken = new Set([...set.cards.map((card) => card.key), ...unsavedCards.keys()]);
  for (let number = Number(digits) + 1; ; number++) {
    const id = stem + String(number).padStart(digits.length, "0");
    if (!taken.has(id)) return id;
  }
}

/** Opens a card that is not in the file yet, under the next free id. */
export function begin(values, original) {
  const id = nextId();
  unsavedCards.put(id, { values: { ...values, id }, revision: null, original });
  go("design", id);
}

export function addCard() {
  const colors = set.cards[0]?.colors.slice(0, 1) ?? ["red"];
  begin({ ...project.newCard, name: "New card", colors });
}

export function duplicateCard(values, original) {
  begin({ ...values, name: `${values.name} (copy)` }, original);
}

/** Saves a draft from another screen than its editor. */
export async function saveDraft(key) {
  const draft = unsavedCards.take(key);
  if (draft.values.id !== key) throw new Error("The card has a new id: save it in the editor first.");
  catchUp(draft, savedCard(key));
  await post("cards/save", { key, ...draft });
  unsavedCards.drop(key);
  await reload();
}

export async function deleteCard({ key, revision, name }) {
  const { decks, scenarios } = await get("cards/uses", { key });
  const warning = [
    decks.length && `It is listed in ${decks.join(", ")}. Without it, a deck that lists it is not legal.`,
    scenarios.length && `Scenarios in ${scenarios.join(", ")} name it, and would fail.`,
  ].filter(Boolean).join(" ");
  if (warning && !(await ask(`Delete ${name}?`, warning, "Delete it"))) return;
  const { change } = await post("cards/delete", { key, revision });
  await reload();
  go("design");
  toast("ok", `Deleted ${name}`, undoButton(change));
}

export const undoButton = (change) => change && button("Undo", () => takeBack("undo", change));

/** `way` is "undo" or "redo". */
export async function takeBack(way, change) {
  try {
    await post(way, { id: change.id });
  } catch (error) {
    await reload();
    if (error.status !== CLASH || set[way]?.id !== change.id) throw error;
    const question = `${capital(error.message)}. Skip it, to reach the change before?`;
    if (await ask(`Cannot ${way}`, question, "Skip it")) await post(way, { id: change.id, skip: true }).then(reload);
    return;
  }
  await reload();
  if (way === "redo") toast("ok", `Redone: ${change.title}`, undoButton(change));
  else toast("ok", `Undone: ${change.title}`, button("Redo", () => takeBack("redo", change)));
}
