// The set as a gallery, with its cost curve and colours.

import { post } from "../api.js";
import { colorShares, costCurve } from "../charts.js";
import { showOfficialCards } from "../decks/official.js";
import { button, capital, counted, fill, h, refill, select } from "../dom.js";
import { face } from "../faces.js";
import { saveAs } from "../messages.js";
import { link } from "../router.js";
import { matching } from "../search.js";
import { onChange, project, reload, set, unsavedCards } from "../state.js";
import { addCard, takeBack } from "./cards.js";

const filters = { query: "", category: "", color: "", state: "" };

const STATES = {
  "": () => true,
  problems: (card) => card.errors + card.warnings > 0,
  unsaved: (card) => unsavedCards.get(card.key),
};

export function showGallery(page, signal) {
  const [heading, charts, grid] = [h(".heading"), h(".charts"), h("ul.gallery")];
  const actions = h(".actions");
  const links = h(
    ".chips.set-links",
    h("a", { href: link("words") }, "Keywords, tokens and zones"),
    button("Rename", () => saveAs("Rename the set", set.title, rename), "quiet"),
    h("a", { href: "/new" }, "New set"),
    button("Official cards", showOfficialCards, "quiet"),
  );

  function filter(name, label, choices) {
    const onchange = ({ target }) => ((filters[name] = target.value), draw());
    return select([["", label], ...choices], { value: filters[name], "aria-label": label, onchange });
  }

  const named = (words) => words.map((word) => [word, capital(word)]);
  const search = h("input.search", {
    type: "search",
    placeholder: "Search any words",
    "aria-label": "Search cards",
    value: filters.query,
    oninput: () => ((filters.query = search.value), draw()),
  });

  function draw() {
    const shown = matching([...neverSaved(), ...set.cards], filters.query).filter(
      (card) =>
        [card.values.category, ""].includes(filters.category) &&
        [...card.colors, ""].includes(filters.color) &&
        STATES[filters.state](card),
    );
    const refused = set.cards.filter((card) => card.errors).length;
    const troubles = [
      refused > 0 && `${refused} with mistakes`,
      set.brokenWords.length > 0 && `mistakes in the definition of ${set.brokenWords.join(", ")}`,
      set.problems.length > 0 && "the file has mistakes",
    ];
    const health = troubles.filter(Boolean).join(" · ") || "all understood";
    const facts = [project.game, counted(set.cards.length, "card"), set.cards.length > 0 && health];
    fill(heading, h("h1", set.title), h("p.muted", facts.filter(Boolean).join(" · ")), links);
    fill(charts, set.cards.length > 0 && [costCurve(shown), colorShares(shown)]);
    refill(
      actions,
      ["undo", "redo"].map(historyButton),
      button("+ New card", addCard, "primary"),
    );
    const nothing = set.cards.length ? "No card matches." : "No cards yet. Begin with “New card”.";
    refill(grid, shown.length ? shown.map(tile) : h("li.empty", nothing));
  }

  const bar = h(
    ".toolbar",
    search,
    filter("category", "Any category", named(project.categories)),
    filter("color", "Any colour", named(Object.keys(project.hues))),
    filter("state", "Any state", [["problems", "With problems"], ["unsaved", "Not saved"]]),
    actions,
  );
  fill(page, h(".overview", heading, charts), bar, grid);
  draw();
  onChange(draw, signal);
}

async function rename(name) {
  await post("set/rename", { name });
  await reload();
  return name;
}

function historyButton(way) {
  const change = set[way];
  const onclick = ({ detail }) => detail < 2 && takeBack(way, change); // a double click is one step
  return change && button(`${capital(way)}: ${change.title}`, onclick, "", { "data-focus": way });
}

/** Cards that have been typed, and that the file does not have. */
function neverSaved() {
  const saved = new Set(set.cards.map((card) => card.key));
  return unsavedCards.keys().filter((key) => !saved.has(key)).map((key) => {
    const { values } = unsavedCards.get(key);
    const { name, cost, colors = [] } = values;
    return { key, values, name, cost, colors, faces: [], errors: 0, warnings: 0 };
  });
}

function tile(card) {
  const flags = [
    unsavedCards.get(card.key) && h("span.flag.info", "Not saved"),
    card.errors > 0 && h("span.flag.error", `✕ ${counted(card.errors, "mistake")}`),
    card.warnings > 0 && h("span.flag.warning", `! ${counted(card.warnings, "warning")}`),
  ];
  const caption = `${card.name} (${card.key})`;
  const picture = card.faces.length
    ? [face(card.faces[0], true), h("span.unseen", caption)]
    : h("span.face.unfinished", caption);
  const properties = { href: link("design", card.key), "data-focus": card.key };
  return h("li", h("a", properties, picture, h("span.flags", flags)));
}
