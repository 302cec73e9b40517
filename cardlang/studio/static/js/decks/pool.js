// The cards that a deck can be built from. A click adds one.

import { get } from "../api.js";
import { button, h, refill } from "../dom.js";
import { face } from "../faces.js";
import { matching } from "../search.js";
import { showOfficialCards } from "./official.js";

const MOST_SHOWN = 200;

export function cardPool(adjust) {
  const grid = h("ul.gallery.small");
  const search = h("input.search", { type: "search", placeholder: "Search", "aria-label": "Search cards", oninput: draw });
  const sameColors = h("input", { type: "checkbox", checked: true, onchange: draw });
  const tiles = new Map();
  let cards = [];
  let deck = [];

  function tile(card) {
    const id = card.values.id;
    const onclick = () => adjust(id, 1);
    const properties = { type: "button", onclick, "aria-label": `Add ${card.name} (${id})`, "data-focus": id };
    if (!tiles.has(id)) tiles.set(id, h("li", h("button", properties, face(card.face, true), h("span.count"))));
    const count = deck.find((each) => each.id === id)?.count;
    tiles.get(id).querySelector(".count").textContent = count ? `× ${count}` : "";
    return tiles.get(id);
  }

  function draw() {
    const leader = deck.find((card) => card.isLeader);
    const suits = (card) => !sameColors.checked || card.colors.some((color) => leader.colors.includes(color));
    const offered = cards.filter((card) => !leader || (!card.isLeader && suits(card)));
    const shown = matching(offered, search.value).sort((a, b) => b.isLeader - a.isLeader);
    const more = shown.length > MOST_SHOWN && h("li.empty", `Search to find the other ${shown.length - MOST_SHOWN}.`);
    refill(grid, shown.slice(0, MOST_SHOWN).map(tile), more, !shown.length && h("li.empty", "No card matches."));
  }

  const filters = h(".toolbar", h("h2", "Add cards"), search, h("label.chip", sameColors, "Leader’s colours"), button("Official cards", showOfficialCards, "quiet"));
  return {
    element: h("section.panel", filters, grid),
    show: (listed) => ((deck = listed), draw()),
    async load() {
      ({ cards } = await get("pool"));
      tiles.clear();
      draw();
    },
  };
}
