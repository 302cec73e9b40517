// Shows both versions of a card that was changed in the file while it was being edited here.

import { h } from "../dom.js";
import { clashNotice } from "../messages.js";
import { project } from "../state.js";

const isEmpty = (value) => value == null || value === "" || (typeof value === "object" && !Object.keys(value).length);
const comparable = (value) => (isEmpty(value) ? "" : JSON.stringify(value));

export function differingFields(mine, theirs) {
  return project.form.filter(({ name }) => comparable(mine[name]) !== comparable(theirs[name]));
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
