// Both players' sides of the table.

import { button, h, signed } from "../dom.js";
import { project } from "../project.js";
import { showCards, tile } from "./tiles.js";

/**
 * `dress(card)` gives the properties of each tile, and `middle` goes between the two sides.
 * With an `earlier` board, each count says how it has changed. `hands` are shown even when empty.
 */
export function board({ board: position, earlier = position, names, seat, hands = [seat] }, dress, middle) {
  function dressed(card) {
    const fighting = { [position.attacker]: "Attacker", [position.target]: "Target" }[card.uid];
    const properties = dress(card);
    const classes = [fighting && "fighting", ...(properties.classes ?? [])];
    return tile(card, { ...properties, role: [fighting, properties.role].filter(Boolean).join(" · "), classes });
  }

  function side(player) {
    const zones = position.sides[player];
    const hand = zones.hand.filter(Boolean);
    const showsHand = hand.length > 0 || hands.includes(player);
    return h(
      "section.side",
      { classes: [player === seat ? "near" : "far"], "aria-label": names[player] },
      h(".row", project.table.field.map(([zone, label]) => area(zone, label, zones[zone], dressed))),
      strip(names[player], position, player, earlier.sides[player]),
      showsHand && area("hand", "Hand", hand, dressed),
    );
  }

  const inForce = position.effects.length > 0 && h("p.in-force", `✦ In force: ${position.effects.join("; ")}`);
  return h(".board", side(1 - seat), middle, side(seat), inForce);
}

function area(zone, label, cards, dressed) {
  if (!cards.length && project.table.passing.includes(zone)) return null;
  const tiles = cards.filter(Boolean).map(dressed);
  return h(".area", { role: "group", "aria-label": label, "data-zone": zone }, tiles.length ? tiles : h("span.vacant", label));
}

const delta = (change) => change !== 0 && h("span.delta", signed(change));

function strip(name, position, player, earlier) {
  const zones = position.sides[player];
  const piles = [["hand", "Hand"], ...project.table.piles, ...position.ownZones.map((zone) => [zone, zone])].filter(
    ([zone]) => zones[zone].length || !project.table.passing.includes(zone),
  );
  return h(
    ".strip",
    h("b.player", name, position.turnPlayer === player && position.turn > 0 && h("span.turn", `Turn ${position.turn}`)),
    resource(name, zones, earlier),
    position.tallies[player].map(([label, count]) => h("span.pile", label, " ", h("b", count))),
    h(".piles", piles.map(([zone, label]) => pile(name, zone, label, zones[zone], earlier[zone]))),
  );
}

function resource(owner, zones, earlier) {
  const [zone, label] = project.table.resource;
  const cards = zones[zone].filter(Boolean).toSorted((a, b) => a.rested - b.rested);
  const active = cards.filter((card) => !card.rested).length;
  const pips = cards.map(({ rested, colors, name }) => {
    const style = colors[0] && { "--hue": project.hues[colors[0]], "--second-hue": project.hues[colors.at(-1)] };
    const initials = colors.map((color) => (color === "black" ? "K" : color[0].toUpperCase())).join("");
    return h("i", { classes: [rested && "rested"], style, title: name }, initials);
  });
  const change = active - earlier[zone].filter((card) => card && !card.rested).length;
  const parts = [h("span", `${label} ${active} of ${cards.length} active`, delta(change)), h("span.pips", { "aria-hidden": "true" }, pips)];
  if (!cards.length || project.table.alike.includes(zone)) return h(".resource", parts);
  return button(parts, () => showCards(`${owner}: ${label}`, cards), "resource pile");
}

function pile(owner, zone, label, cards, earlier) {
  const words = [label, " ", h("b", cards.length), delta(cards.length - earlier.length)];
  if (!cards.some(Boolean) || project.table.alike.includes(zone)) return h("span.pile", { "data-zone": zone }, words);
  return button(words, () => showCards(`${owner}: ${label}`, cards), "pile", { "data-zone": zone });
}
