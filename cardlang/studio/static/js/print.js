// Downloads: sheets to cut out, pictures, and Tabletop Simulator decks.

import { asJson, get, post, send } from "./api.js";
import { deckTitle } from "./decks/picker.js";
import { button, capital, counted, fill, h, labelled, notice, select } from "./dom.js";
import { face } from "./faces.js";
import { onChange, set } from "./state.js";

const ON_A_SHEET = 9;
const OUTPUTS = [
  ["pdf", "Download PDF", "Cards of 63 × 88 mm, nine to a page, with crop marks. Print at actual size."],
  ["png", "Download PNGs", "A picture of each card at 300 dpi, in a zip file."],
  ["tts", "Download deck sheets", "For Tabletop Simulator: sheets of 10 × 7 and a card back. Say where you will unzip or upload them, and there is a saved object too, with names and text."],
];

export async function showPrint(page, _, signal) {
  const { decks } = await get("decks");
  const lists = decks.filter((deck) => deck.ids.length).map((deck) => [deck.name, `Deck: ${deckTitle(deck)}`]);
  const what = select([["", `The set: ${set.title}`], ...lists], { onchange: preview });
  const paper = select([["a4", "A4"], ["letter", "US Letter"]], { onchange: preview });
  const place = h("input", { placeholder: "A folder’s full path, or a web address" });
  const [sheet, summary] = [h(".sheet", { role: "img", "aria-label": "The first page" }), h(".stack", { role: "status" })];

  async function preview() {
    const { faces, warnings } = await post("print/preview", { deck: what.value });
    sheet.dataset.paper = paper.value;
    fill(sheet, faces.slice(0, ON_A_SHEET).map((key) => face(key)));
    const pages = counted(Math.ceil(faces.length / ON_A_SHEET), "page");
    fill(summary, h("p", `${counted(faces.length, "card face")} on ${pages}.`), warnings.map((text) => notice("warning", capital(text))));
  }

  async function download(kind, control) {
    control.disabled = true;
    try {
      const response = await send("print", {}, asJson({ deck: what.value, paper: paper.value, kind, place: place.value }));
      const href = URL.createObjectURL(await response.blob());
      const title = decks.find((deck) => deck.name === what.value)?.title ?? set.title;
      h("a", { href, download: kind === "pdf" ? `${title}.pdf` : `${title} ${kind}.zip` }).click();
      setTimeout(() => URL.revokeObjectURL(href), 60_000);
    } finally {
      control.disabled = false;
    }
  }

  const outputs = OUTPUTS.map(([kind, label, about], index) =>
    h(".output", button(label, ({ target }) => download(kind, target), index ? "" : "primary"), h("p.muted", about)),
  );
  const choices = h("section.panel.stack", h("h1", "Print"), h(".fields", labelled("Cards", what), labelled("Paper", paper)), summary, outputs, labelled("Where Tabletop Simulator will find the pictures", place));
  fill(page, h(".printing", choices, sheet));
  onChange(preview, signal);
  await preview();
}
