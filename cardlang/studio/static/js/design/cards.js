// Adding, duplicating and deleting cards, and undoing changes to the file.

import { post } from "../api.js";
import { button } from "../dom.js";
import { toast } from "../messages.js";
import { go } from "../router.js";
import { project, reload, set, unsavedCards } from "../state.js";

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
export function begin(values) {
  const id = nextId();
  unsavedCards.put(id, { values: { ...values, id }, revision: null });
  go("design", id);
}

export function addCard() {
  const colors = set.cards[0]?.colors.slice(0, 1) ?? ["red"];
  begin({ ...project.newCard, name: "New card", colors });
}

export function duplicateCard(values) {
  begin({ ...values, name: `${values.name} (copy)` });
}

export async function deleteCard({ key, revision, name }) {
  await post("cards/delete", { key, revision });
  await reload();
  go("design");
  toast("ok", `Deleted ${name}`, button("Undo", undo));
}

export async function undo() {
  const { undone } = await post("undo");
  await reload();
  toast("ok", `Undone: ${undone}`);
}
