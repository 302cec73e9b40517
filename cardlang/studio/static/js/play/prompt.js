// The question in the middle of the table, and the marks on the cards that can answer it.

import { button, capital, h } from "../dom.js";

const VERBS = { card: "Choose", resolve: "Choose" };
const MOST_WITHOUT_SEARCH = 12;

/** Options whose card lies on the table are reached through that card. The rest are buttons. */
export class Asking {
  constructor(table, answer, redraw) {
    Object.assign(this, { table, answer, redraw, selected: null });
    const zones = table.board.sides.flatMap((side) => Object.entries(side));
    const cards = zones.flatMap(([, pile]) => pile.filter(Boolean)).flatMap((card) => [card, ...card.stack]);
    this.cards = new Map(cards.map((card) => [card.uid, card]));
    this.options = (table.prompt?.options ?? []).map((option, index) => ({ ...option, index }));
  }

  optionsOf(uid) {
    return this.options.filter((option) => option.card === uid);
  }

  select(uid) {
    this.selected = uid;
    this.redraw();
  }

  /** The properties of a card's tile. */
  dress(card) {
    const aimed = this.selected == null ? [] : this.optionsOf(this.selected).filter((o) => o.target === card.uid);
    const own = this.optionsOf(card.uid);
    if (card.uid === this.selected) {
      return { role: "Selected", classes: ["legal", "selected"], onclick: () => this.select(null) };
    }
    if (aimed.length === 1) {
      return { role: "Aim here", classes: ["legal", "aimed"], onclick: () => this.answer(aimed[0].index) };
    }
    if (!own.length && this.table.prompt?.chosen.includes(card.uid)) return { role: "Chosen", classes: ["selected"] };
    if (!own.length) return { role: card.uid === this.table.prompt?.source ? "Asking" : null };
    const verbs = [...new Set(own.map(({ action }) => VERBS[action] ?? capital(action.replaceAll("_", " "))))];
    const isPlainChoice = own.length === 1 && ["card", "redraw"].includes(own[0].action);
    const onclick = () => (isPlainChoice ? this.answer(own[0].index) : this.select(card.uid));
    return { role: verbs.join(" · "), classes: ["legal"], onclick };
  }

  /** `isTile(uid)` says whether that card is drawn on the table. */
  element(isTile, inspect) {
    const loose = this.options.filter((option) => option.card == null || !isTile(option.card));
    const shown = this.selected == null ? loose : this.optionsOf(this.selected);
    const buttons = shown.map(({ label, index, card, action }) => {
      const look = () => this.cards.has(card) && inspect(this.cards.get(card));
      const properties = { "data-action": action, onfocus: look, onpointerenter: look };
      return button(label, () => this.answer(index), "option", properties);
    });
    if (this.selected != null) return h(".options.of-card", buttons, button("Cancel", () => this.select(null), "quiet"));
    const { question, who } = this.table.prompt;
    const hint = loose.length < this.options.length && h("span.hint", " Pick a marked card.");
    const search = buttons.length > MOST_WITHOUT_SEARCH && searchAmong(buttons);
    return [h("p.question", who && h("span.who", who), question, hint), search, h(".options", buttons)];
  }
}

/** Hides the buttons that lack what is typed. Enter presses the only one that is left. */
function searchAmong(buttons) {
  function oninput({ target }) {
    const typed = target.value.trim().toLowerCase();
    for (const each of buttons) each.hidden = !each.textContent.toLowerCase().includes(typed);
  }
  function onkeydown({ key }) {
    const left = buttons.filter((each) => !each.hidden);
    if (key === "Enter" && left.length === 1) left[0].click();
  }
  return h("input", { type: "search", placeholder: "Type to narrow the list", "aria-label": "Find an option", oninput, onkeydown });
}
