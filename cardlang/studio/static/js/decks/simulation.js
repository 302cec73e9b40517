// Bots play the deck against another: progress, cancelling, and the report.

import { address, get, GONE, post } from "../api.js";
import { button, capital, fill, h, labelled, notice, select } from "../dom.js";
import { project, recent, savedCard, unsavedCards, unsavedDecks } from "../state.js";
import { deckTitle } from "./picker.js";

const POLL_MILLISECONDS = 250;

/** `allDecks()` and `ownDeck()` give the lists as they are now. The last run outlasts a reload. */
export function simulationPanel(allDecks, ownDeck, name, signal) {
  const legal = allDecks().filter((deck) => deck.legal);
  const other = legal.find((deck) => deck.name !== name) ?? legal[0];
  const opponent = select([...legal.map((deck) => [deck.name, deckTitle(deck)]), ["", "Itself"]], { value: other?.name ?? "" });
  const games = h("input", { type: "number", min: 1, max: 1000000, value: 200, required: true });
  const bot = select(project.bots.map((each) => [each, capital(each)]), { value: "planner" });
  const start = h("button.primary", "Simulate");
  const [remarks, outcome] = [h(".stack", { role: "status" }), h(".stack")];
  const kept = `simulation ${name}`;

  /** What a run against this deck would play now, saved or not. */
  function inputs(against) {
    const own = ownDeck();
    const found = allDecks().find((deck) => deck.name === against && deck.name !== name);
    const theirs = found ? { ...found, ...unsavedDecks.get(against) } : own;
    const ids = [...new Set([...own.ids, ...theirs.ids])].sort();
    const drafts = Object.fromEntries(ids.filter((id) => unsavedCards.get(id)).map((id) => [id, unsavedCards.get(id).values]));
    const cards = ids.map((id) => drafts[id] ?? savedCard(id)?.revision);
    const details = { text: own.text, title: own.title, opponent: found?.name, opponentText: theirs.text, drafts };
    return { details, mark: JSON.stringify([own.text, theirs.text, cards]) };
  }

  function remark() {
    const run = recent.get(kept);
    const isOld = run && run.mark !== inputs(run.against).mark;
    const unsaved = Object.values(inputs(opponent.value).details.drafts).map((values) => values.name);
    fill(
      remarks,
      unsaved.length > 0 && notice("info", `It plays your unsaved changes to ${unsaved.join(", ")}.`),
      isOld && notice("warning", "A deck or a card has changed since this run. Simulate again for its numbers."),
    );
  }

  async function onsubmit(event) {
    event.preventDefault();
    const against = opponent.value;
    const { details, mark } = inputs(against);
    const { id } = await post("simulations", { ...details, games: Number(games.value), bot: bot.value });
    recent.put(kept, { id, mark, against });
    remark();
    await follow(id);
  }

  async function follow(id) {
    const [bar, count] = [h("progress", { "aria-label": "Games played" }), h("span")];
    fill(outcome, h(".progress", bar, count, button("Cancel", () => post(`simulations/${id}/cancel`))));
    while (!signal.aborted && recent.get(kept)?.id === id) {
      const run = await get(`simulations/${id}`);
      if (run.error) return fill(outcome, notice("error", capital(run.error)));
      if (run.finished) return fill(outcome, report(id, run));
      Object.assign(bar, { max: run.total, value: run.done });
      fill(count, `${run.done} of ${run.total} games`);
      await new Promise((resolve) => setTimeout(resolve, POLL_MILLISECONDS));
    }
  }

  function forget(error) {
    if (error.status !== GONE) throw error;
    recent.drop(kept);
    fill(outcome);
    remark();
  }

  if (recent.get(kept)) follow(recent.get(kept).id).catch(forget);
  opponent.onchange = remark;
  const form = h("form.fields", { onsubmit }, labelled("Against", opponent), labelled("Games", games), labelled("Bots", bot), start);
  return {
    element: h("section.panel.stack.simulation", h("h2", "How strong is it?"), form, remarks, outcome),
    allow: (isLegal) => ((start.disabled = !isLegal), remark()),
  };
}

function report(id, { done, total }) {
  const url = address(`simulations/${id}/report`);
  const stopped = done < total ? `Cancelled after ${done} of ${total} games.` : `${done} games played.`;
  return [
    h(".between", h("b", { role: "status" }, stopped), h("a", { href: url, download: "simulation.html" }, "Download the report")),
    h("iframe.report", { src: url, title: "Report", sandbox: "" }),
  ];
}
