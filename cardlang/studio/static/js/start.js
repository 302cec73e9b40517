// The page that makes a set: an empty one, or one from a spreadsheet. It needs no open set.

import { get, post, send } from "./api.js";
import { button, capital, fill, h, labelled, notice, select } from "./dom.js";

const { games, folder, name: suggestion, hasSets } = await get("sets");
const name = h("input", { value: suggestion, required: true, autofocus: true });
const game = select(games);
const picker = h("input", { type: "file", accept: ".csv,.tsv,.xlsx", hidden: true });
const refusal = h(".stack", { role: "alert" });

async function make(request) {
  form.inert = true;
  try {
    const { set, leftOut = [] } = await request();
    const href = `/?${new URLSearchParams({ set })}`;
    if (leftOut.length) fill(refusal, ...leftOut.map((each) => notice("warning", capital(each))), h("a", { href }, "Open the set"));
    else location.assign(href);
  } catch (error) {
    fill(refusal, notice("error", capital(error.message)));
  } finally {
    form.inert = false;
    picker.value = "";
  }
}

function onsubmit(event) {
  event.preventDefault();
  make(() => post("sets", { name: name.value, game: game.value }));
}

picker.onchange = () => {
  const [file] = picker.files;
  make(async () => (await send("sets/import", { file: file.name, name: name.value }, { method: "POST", body: file })).json());
};

const form = h(
  "form.panel.stack.narrow",
  { onsubmit },
  hasSets && h("a.back", { href: "/" }, "← The studio"),
  h("h1", "New set"),
  h(".fields", labelled("Name", name), labelled("Game", game)),
  h(".chips", h("button.primary", "Make an empty set"), button("Import a spreadsheet…", () => picker.click()), picker),
  refusal,
  h("p.muted", "A spreadsheet is CSV, TSV or XLSX, with the headings ID, Name and Category. Unfinished rows come too, to mend in the editor."),
  h("p.muted.path", `The set is saved in ${folder}`),
);
fill(document.querySelector(".page"), form);
