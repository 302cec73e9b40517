// A card on the table, small, and the same card in full with the reasons for its power.

import { button, capital, counted, h, signed } from "../dom.js";
import { art, face } from "../faces.js";
import { dialog } from "../messages.js";
import { project } from "../project.js";

const printedPower = (card) => card.why[0]?.[0];

/** `role` is a word across the card: what it can do now, or what is happening to it. */
export function tile(card, { role, classes = [], onclick, oninspect }) {
  const change = card.power - printedPower(card);
  const facts = [card.cost != null && `cost ${card.cost}`, card.power != null && `${card.power} power`];
  const hues = card.colors.map((color) => project.hues[color]);
  const inspect = () => oninspect?.(card);
  return h(
    "button.tile",
    {
      type: "button",
      classes: [card.rested && "rested", ...classes],
      style: { "--hue": hues[0] ?? "#6f7787", "--second-hue": hues.at(-1) ?? "#6f7787" },
      "data-uid": card.uid,
      "data-focus": `card ${card.uid}`,
      "aria-label": [card.name, ...facts, ...card.states, role].filter(Boolean).join(", "),
      onclick: () => (inspect(), onclick?.()),
      onfocus: inspect,
      onpointerenter: inspect,
    },
    h("span.picture", art(card.face), h("span.states", card.states.map((word) => h("span", word)))),
    card.cost != null && h("span.cost", card.cost),
    h("span.name", card.name),
    card.power != null && h("span.power", { classes: [change && (change > 0 ? "up" : "down")] }, change ? (change > 0 ? "▲" : "▼") : "", card.power),
    role && h("span.role", role),
  );
}

export function inFull(card) {
  const reasons = card.why.map(([amount, cause], index) =>
    h("tr", h("td", index ? signed(amount) : amount), h("td", cause)),
  );
  const why = card.power != null && h("table.why", h("caption", `Power ${card.power}`), reasons);
  const notes = [card.states.join(" · "), ...card.notes.map(capital)].map((note) => h("p", note));
  const names = card.stack.map(({ name }) => name).join(", ");
  const stack = names && button(`Under it: ${names}`, () => showCards(`Under ${card.name}`, card.stack), "quiet stack");
  const sides = [card.face, card.otherFace].filter(Boolean);
  const both = () => dialog(card.name, h("ul.gallery", sides.map((key) => h("li", face(key))))).classList.add("wide");
  const turnOver = card.otherFace && button("Both sides", both);
  return [face(card.face), h(".facts", h("span.unseen", card.name), why, turnOver, notes, stack)];
}

/** Opens the cards of a pile. One that is hidden is null. */
export function showCards(title, cards) {
  const faces = cards
    .filter(Boolean)
    .map((card) => h("li", face(card.face, true), h("span.unseen", card.name), h("p.muted", card.states.join(" · "))));
  const hidden = cards.length - faces.length;
  dialog(title, hidden > 0 && h("p.muted", `And ${counted(hidden, "hidden card")}.`), h("ul.gallery", faces)).classList.add("wide");
}
