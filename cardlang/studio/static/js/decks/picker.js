// A choice among the legal decks, shown with its Leader.

import { fill, h, labelled, select } from "../dom.js";
import { face } from "../faces.js";

export const deckTitle = (deck) => (deck.example ? `${deck.title} (example)` : deck.title);

export function deckPicker(label, decks, place, preferred) {
  const legal = decks.filter((deck) => deck.legal);
  const first = legal.find((deck) => deck.name === preferred) ?? legal[place] ?? legal[0];
  const leader = h(".leader");
  const menu = select(legal.map((deck) => [deck.name, deckTitle(deck)]), { value: first?.name });
  menu.onchange = () => {
    const deck = legal.find((each) => each.name === menu.value);
    fill(leader, deck && face(deck.leader));
  };
  menu.onchange();
  return { element: h(".deck-picker", leader, labelled(label, menu)), value: () => menu.value };
}
