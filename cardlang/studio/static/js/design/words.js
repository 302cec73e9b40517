// The set's own keywords, tokens and zones: their list, and the dialog that defines one.

import { get, post } from "../api.js";
import { button, capital, fill, h, notice, refill } from "../dom.js";
import { dialog, toast } from "../messages.js";
import { link } from "../router.js";
import { onChange, project, reload } from "../state.js";
import { undoButton } from "./cards.js";
import { cardForm } from "./fields.js";

const KINDS = {
  keyword: "A word in square brackets that stands for some text. End its name in N to give it a number. With no text it is a label.",
  token: "A card that effects create, as in “Play 1 [Name] token.”",
  zone: "A pile for each player, as in “Place 1 card from your hand in your Name.”",
};

function fieldsOf(kind, tokenCategories) {
  const named = (...names) => project.form.filter((field) => names.includes(field.name));
  if (kind !== "token") return kind === "zone" ? named("name") : named("name", "text");
  const own = project.form.filter((field) => !field.unasked && !["id", "art"].includes(field.name));
  return own.map((field) => (field.name === "category" ? { ...field, choices: tokenCategories } : field));
}

/** `was` are the values in the file, if it is there. */
export async function defineWord(kind, begun, was) {
  const { tokenCategories } = await get("words");
  const values = { ...(kind === "token" && !was && { category: tokenCategories[0], power: 1000 }), ...structuredClone(begun) };
  const refusal = h(".stack", { role: "alert" });
  let isEdited = false;
  const submit = h("button.primary", "Save");
  async function onsubmit(event) {
    event.preventDefault();
    submit.disabled = true;
    try {
      await change(kind, { was, values }, `Saved ${values.name}`);
      box.close();
    } catch (error) {
      fill(refusal, notice("error", capital(error.message)));
      submit.disabled = false;
    }
  }
  const fields = cardForm(values, () => (isEdited = true), fieldsOf(kind, tokenCategories)).element;
  const box = dialog(`${was ? "Edit" : "New"} ${kind}`, h("form.stack", { onsubmit }, h("p.muted", KINDS[kind]), fields, refusal, submit));
  box.classList.add("roomy");
  box.oncancel = (event) => isEdited && event.preventDefault(); // a stray Esc must not lose the typing
  box.querySelector("input").focus();
}

async function change(kind, details, told) {
  const saved = await post(`words/${kind}`, details).finally(reload);
  toast("ok", told, undoButton(saved.change));
}

export async function showWords(page, signal) {
  const sections = h(".stack");

  async function draw() {
    const { words } = await get("words");
    refill(sections, Object.keys(KINDS).map((kind) => section(kind, words.filter((word) => word.kind === kind))));
  }

  const bar = h(".toolbar", h("a.back", { href: link("design") }, "← All cards"), h("h1", "Keywords, tokens and zones"));
  fill(page, h(".narrow.stack", bar, sections));
  onChange(draw, signal);
  await draw();
}

function section(kind, words) {
  const heading = h(".between", h("h2", `${capital(kind)}s`), button(`+ New ${kind}`, () => defineWord(kind, {})));
  return h("section.panel.stack", heading, words.length ? h("ul.stack", words.map(row)) : h("p.muted", KINDS[kind]));
}

function row({ kind, values, problems }) {
  const action = (verb, onclick) => button(verb, onclick, "quiet", { "aria-label": `${verb} ${values.name}`, "data-focus": `${verb} ${values.name}` });
  const actions = [
    action("Edit", () => defineWord(kind, values, values)),
    action("Delete", () => change(kind, { was: values }, `Deleted ${values.name}`)),
  ];
  const about = [values.power != null && `${values.power} power`, values.text].filter(Boolean).join(" · ");
  return h(
    "li.word-entry",
    h(".between", h("b", values.name), h(".chips", actions)),
    h("p", about),
    problems.map((p) => notice(p.severity, capital(p.message), p.hint && h("small", capital(p.hint)))),
  );
}
