// Edits a position: the cards in each zone, their states, and each player's numbers.

import { coalesced } from "../api.js";
import { button, capital, h, numberInput, refill, select } from "../dom.js";
import { project, savedCard, set } from "../state.js";

const TRIED = "card";
const FIELD = Object.fromEntries(project.table.field);

/** `apply(given)` is called after each change. */
export function positionEditor(original, layout, apply) {
  const given = structuredClone(original);
  const sides = h(".position-sides");
  const changed = coalesced(() => apply(structuredClone(given)));

  function number(label, holder, key, step = 1) {
    function change(value) {
      if (value == null) delete holder[key];
      else holder[key] = value;
      changed();
    }
    return h("label.chip", label, numberInput(holder[key], change, step));
  }

  function flag(name, card) {
    const onchange = ({ target }) => ((target.checked ? (card[name] = true) : delete card[name]), changed());
    return h("label.chip", h("input", { type: "checkbox", checked: !!card[name], onchange }), capital(name.replaceAll("_", " ")));
  }

  function row(pile, index, area) {
    const card = pile[index];
    if (typeof card === "number") {
      return h("li", h("label.chip", "Blank cards", numberInput(card, (count) => ((pile[index] = count ?? 0), changed()))));
    }
    const name = card.name ?? savedCard(card.card)?.name ?? capital([...(card.colors ?? []), "blank"].join(" "));
    const remove = () => (pile.splice(index, 1), draw(), changed());
    const isMadeUp = !card.card && card.as !== TRIED && !card.category && area.zone in FIELD;
    return h(
      "li",
      h("b", name),
      isMadeUp && [area.zone !== "leader" && number("Cost", card, "cost"), number("Power", card, "power", 1000)],
      area.flags.map((each) => flag(each, card)),
      Object.entries(area.counts).map(([key, label]) => number(label, card, key)),
      area.zone !== "leader" && button("✕", remove, "quiet step", { "aria-label": `Remove ${name}` }),
    );
  }

  function adder(player, area) {
    const pile = given[player][area.zone];
    const fitting = set.cards.filter((card) => !card.errors && area.categories.includes(card.values.category));
    const verb = area.most === 1 && pile.length ? "Replace…" : "Add…";
    function onchange({ target }) {
      const card = JSON.parse(target.value);
      pile.splice(0, area.most === 1 ? 1 : 0, card);
      draw();
      changed();
    }
    const colors = area.zone === project.table.resource[0] ? Object.keys(project.hues) : [];
    const cards = [
      [{}, "A blank card"],
      ...colors.map((color) => [{ colors: [color] }, `A ${color} blank`]),
      ...fitting.map((card) => [{ card: card.key }, card.name]),
    ];
    const choices = [["", verb], ...cards.map(([card, name]) => [JSON.stringify(card), name])];
    const label = `Add to ${player.toUpperCase()}’s ${area.label}`;
    return select(choices, { onchange, "aria-label": label, "data-focus": label });
  }

  function side(player) {
    const counts = layout.counts.map(([path, label]) => {
      const holder = path.slice(0, -1).reduce((outer, key) => (outer[key] ??= {}), given[player]);
      return number(label, holder, path.at(-1));
    });
    const areas = layout.areas.map((area) => {
      const pile = given[player][area.zone];
      return h(".zone", h("h3", capital(area.label)), h("ul", pile.map((_, index) => row(pile, index, area))), adder(player, area));
    });
    const title = player.toUpperCase();
    return h("section", { "aria-label": `${title}’s side` }, h(".toolbar", h("h2", title), counts), areas);
  }

  const draw = () => refill(sides, side("p1"), side("p2"));
  draw();
  return h("section.panel.stack.position", sides);
}
