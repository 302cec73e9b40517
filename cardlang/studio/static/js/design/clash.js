// Shows both versions of a card that was changed in the file while it was being edited here.

import { h } from "../dom.js";
import { clashNotice } from "../messages.js";
import { project } from "../state.js";

const isEmpty = (value) => value == null || value === "" || (typeof value === "object" && !Object.keys(value).length);
const comparable = (value) => (isEmpty(value) ? "" : JSON.stringify(value));

export function differingFields(mine, theirs) {
  return project.form.filter(({ name }) => comparable(mine[name]) !== comparable(theirs[name]));
}

/**
 * Brings a draft up to date with the file's card: a field that was not edited takes the file's value.
 * It returns whether any did. The revision stays behind while both have changed a field.
 */
export function catchUp(draft, saved) {
  if (!saved || draft.revision === null) return false;
  if (draft.revision === saved.revision) draft.base ??= saved.values;
  if (!draft.base) return false;
  const edited = differingFields(draft.values, draft.base);
  const theirs = differingFields(draft.base, saved.values);
  const taken = theirs.filter((field) => !edited.includes(field));
  const clashing = differingFields(draft.values, saved.values).filter((field) => edited.includes(field) && theirs.includes(field));
  draft.base = { ...draft.base };
  for (const { name } of taken) draft.values[name] = draft.base[name] = structuredClone(saved.values[name]);
  if (!clashing.length) Object.assign(draft, { base: saved.values, revision: saved.revision });
  return taken.length > 0;
}

function shown(value) {
  if (isEmpty(value)) return "(none)";
  if (Array.isArray(value)) return value.join(" / ");
  return typeof value === "object" ? Object.entries(value).flat().join(" ") : String(value);
}

/** `theirs` is undefined if the file no longer has the card. */
export function clash(mine, theirs, keepMine, takeTheirs) {
  if (!theirs) return clashNotice("This card was removed from the file", null, keepMine, takeTheirs, "Let it go");
  const rows = differingFields(mine, theirs).map(({ name, label }) =>
    h("tr", h("th", label), h("td", shown(theirs[name])), h("td", shown(mine[name]))),
  );
  const table = h("table.clash", h("tr", h("td"), h("th", "In the file"), h("th", "Yours, not saved")), rows);
  return clashNotice("This card was changed in the file", table, keepMine, takeTheirs);
}
