// Shows both versions of a card that was changed in the file while it was being edited here.

import { button, h, notice } from "../dom.js";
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
  const rows = (theirs ? differingFields(mine, theirs) : []).map(({ name, label }) =>
    h("tr", h("th", label), h("td", shown(theirs[name])), h("td", shown(mine[name]))),
  );
  const what = theirs ? "changed in" : "removed from";
  return notice(
    "warning",
    h("b", `This card was ${what} the file while you were editing it. Nothing has been overwritten.`),
    theirs && h("table.clash", h("tr", h("td"), h("th", "In the file"), h("th", "Yours, not saved")), rows),
    h(".chips", button("Keep mine", keepMine), button(theirs ? "Take the file’s" : "Let it go", takeTheirs)),
  );
}
