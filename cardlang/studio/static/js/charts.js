// The cost curve and the colours of some cards. Each is `{cost, colors, count}`.

import { capital, h } from "./dom.js";
import { project } from "./state.js";

const HIGHEST_COST = 10;

export const swatch = (color) => h("span.swatch", { style: { background: project.hues[color] } });

const total = (cards) => cards.reduce((sum, card) => sum + (card.count ?? 1), 0);

export function costCurve(cards) {
  const costed = cards.filter((card) => card.cost != null);
  const columns = Array.from({ length: HIGHEST_COST + 1 }, (_, cost) =>
    total(costed.filter((card) => Math.min(card.cost, HIGHEST_COST) === cost)),
  );
  const tallest = Math.max(1, ...columns);
  const bars = columns.map((count, cost) =>
    h(
      ".column",
      { role: "img", "aria-label": `Cost ${cost}: ${count}` },
      h("b", count || ""),
      h("i", { style: { "--share": count / tallest } }),
      h("span", cost === HIGHEST_COST ? `${cost}+` : cost),
    ),
  );
  return h("figure.curve", h("figcaption", "Cost curve"), h(".columns", bars));
}

export function colorShares(cards) {
  const counts = Object.keys(project.hues)
    .map((color) => [color, total(cards.filter((card) => card.colors.includes(color)))])
    .filter(([, count]) => count);
  const most = Math.max(1, ...counts.map(([, count]) => count));
  const rows = counts.map(([color, count]) => [
    h("span", capital(color)),
    h("i", { style: { width: `${(100 * count) / most}%`, background: project.hues[color] } }),
    h("b", count),
  ]);
  return h("figure.shares", h("figcaption", "Colours"), h(".rows", rows));
}
