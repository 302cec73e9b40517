// The form for a card's fields. The server describes them, from the game's schema.

import { send } from "../api.js";
import { swatch } from "../charts.js";
import { button, capital, fill, h, labelled, notice, numberInput, select } from "../dom.js";
import { rulesText } from "./text.js";

// Each takes the field, its value and a function to call with a new value.
const CONTROLS = {
  line: (field, value, change) =>
    labelled(field.label, h("input", { value: value ?? "", oninput: (e) => change(e.target.value) })),

  number: (field, value, change) =>
    labelled(field.label, numberInput(value, change, field.maximum > 1000 ? 1000 : 1)),

  choice: (field, value, change) => {
    const choices = field.choices.map((choice) => [choice, capital(choice)]);
    return labelled(field.label, select(choices, { value, onchange: (e) => change(e.target.value) }));
  },

  list: (field, value, change) => {
    const oninput = (e) => change(e.target.value.split("/").map((x) => x.trim()).filter(Boolean));
    const placeholder = field.choices.slice(0, 2).join(" / ") || "One / Another";
    return labelled(field.label, h("input", { value: [value ?? []].flat().join(" / "), placeholder, oninput }));
  },

  colors: (field, value, change) => {
    let chosen = [value ?? []].flat().filter((color) => field.choices.includes(color));
    const boxes = field.choices.map((color) => {
      function onchange({ target }) {
        chosen = target.checked ? [...chosen, color] : chosen.filter((each) => each !== color);
        change(chosen);
      }
      const box = h("input", { type: "checkbox", checked: chosen.includes(color), onchange });
      return h("label.chip", box, swatch(color), capital(color));
    });
    return h("fieldset", h("legend", field.label), h(".chips", boxes));
  },

  orbs: (field, value, change) => {
    const counts = { ...value };
    const inputs = field.choices.map((color) => {
      const input = numberInput(counts[color], (count) => {
        if (count) counts[color] = count;
        else delete counts[color];
        change({ ...counts });
      });
      return h("label.chip", swatch(color), capital(color), input);
    });
    return h("fieldset", h("legend", field.label), h(".chips", inputs));
  },

  art: (field, value, change) => {
    const path = h("input", { value: value ?? "", placeholder: "Drawn for you, unless you choose a file" });
    path.oninput = () => change(path.value);
    const picker = h("input", { type: "file", accept: ".png,.jpg,.jpeg,.webp", hidden: true });
    picker.onchange = async () => {
      const [file] = picker.files;
      const response = await send("art", { name: file.name }, { method: "POST", body: file });
      change((path.value = (await response.json()).art));
      picker.value = "";
    };
    return h(".with-button", labelled(field.label, path), button("Choose…", () => picker.click()), picker);
  },
};

/** Edits `values` in place. `show` takes the server's findings about them. */
export function cardForm(values, onEdit, fields, define) {
  const rows = fields.map((field) => {
    function change(value) {
      values[field.name] = value;
      showApplicable();
      onEdit();
    }
    const text = field.kind === "text" && rulesText(field, values, change, define);
    const control = text ? text.element : CONTROLS[field.kind](field, values[field.name], change);
    const element = h(".row", { "data-kind": field.kind, "data-field": field.name }, control);
    if (!text) element.querySelector("input, select").dataset.focus = field.name;
    return { field, text, element };
  });
  const mistakes = h(".stack.mistakes", { "aria-live": "polite" });
  let hasBack = false; // it stays so, or the last field would vanish as it is emptied

  function showApplicable() {
    const applies = (categories) => categories == null || categories.includes(values.category);
    hasBack ||= rows.some(({ field }) => field.unasked && String(values[field.name] ?? ""));
    for (const { field, element } of rows) {
      element.hidden = !applies(field.categories) || !(hasBack || applies(field.unasked));
    }
  }

  function show(findings, checked) {
    for (const { field, text, element } of rows) {
      if (text && findings.texts[field.name]) text.show(findings.texts[field.name], checked[field.name] ?? "");
      const wrong = findings.problems.some((problem) => problem.field === field.name);
      if (!text) element.querySelector("input, select").ariaInvalid = wrong ? "true" : null;
    }
    fill(mistakes, findings.problems.map((p) => notice(p.severity, capital(p.message), p.hint && h("small", p.hint))));
  }

  showApplicable();
  const firstText = rows.findIndex((row) => row.text);
  const elements = rows.map((row) => row.element).toSpliced(firstText, 0, mistakes);
  return { element: h(".card-form", elements), show };
}
