// Bots play the deck against another.

import { h, select } from "../dom.js";
import { botMenu, gamesInput, reportFrame, reportHeading, runPanel } from "../runs.js";
import { savedCard, set, unsavedCards, unsavedDecks } from "../state.js";
import { deckTitle } from "./picker.js";

/** `allDecks()` and `ownDeck()` give the lists as they are now. */
export function simulationPanel(allDecks, ownDeck, name, signal) {
  const legal = allDecks().filter((deck) => deck.legal);
  const other = legal.find((deck) => deck.name !== name) ?? legal[0];
  const opponent = select([...legal.map((deck) => [deck.name, deckTitle(deck)]), ["", "Itself"]], { value: other?.name ?? "" });

  function inputs({ against }) {
    const own = ownDeck();
    const found = allDecks().find((deck) => deck.name === against && deck.name !== name);
    const theirs = found ? { ...found, ...unsavedDecks.get(against) } : own;
    const ids = [...new Set([...own.ids, ...theirs.ids])].sort();
    const drafts = Object.fromEntries(ids.filter((id) => unsavedCards.get(id)).map((id) => [id, unsavedCards.get(id).values]));
    const cards = ids.map((id) => drafts[id] ?? savedCard(id)?.revision);
    const details = { text: own.text, title: own.title, opponent: found?.name, opponentText: theirs.text };
    return { details, drafts, mark: JSON.stringify([own.text, theirs.text, cards, set.wordsRevision]) };
  }

  const panel = runPanel(
    {
      kind: "simulations",
      name,
      action: "Simulate",
      controls: { against: ["Against", opponent], games: ["Games", gamesInput(200)], bot: ["Bots", botMenu()] },
      inputs,
      show: (report, run) => [reportHeading(report, run), reportFrame(run)],
      outdated: "A deck or a card has changed since this run. Simulate again for its numbers.",
    },
    signal,
  );
  return { ...panel, element: h("section.panel.stack.simulation", h("h2", "How strong is it?"), panel.parts) };
}
