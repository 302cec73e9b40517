// Bots play the deck against another: progress, cancelling, and the report.

import { address, get, post } from "../api.js";
import { button, capital, fill, h, labelled, notice, select } from "../dom.js";
import { project } from "../state.js";
import { deckTitle } from "./picker.js";

const POLL_MILLISECONDS = 250;
const runs = new Map(); // by deck, so that a run is still there after a look at another screen

export function simulationPanel(decks, ownDeck, name, signal) {
  const legal = decks.filter((deck) => deck.legal);
  const other = legal.find((deck) => deck.name !== name) ?? legal[0];
  const opponent = select([...legal.map((deck) => [deck.name, deckTitle(deck)]), ["", "Itself"]], { value: other?.name ?? "" });
  const games = h("input", { type: "number", min: 1, max: 1000000, value: 200, required: true });
  const bot = select(project.bots.map((each) => [each, capital(each)]), { value: "planner" });
  const start = h("button.primary", "Simulate");
  const outcome = h(".stack");

  async function onsubmit(event) {
    event.preventDefault();
    const details = { ...ownDeck(), opponent: opponent.value, games: Number(games.value), bot: bot.value };
    runs.set(name, (await post("simulations", details)).id);
    await follow(runs.get(name));
  }

  async function follow(id) {
    const [bar, count] = [h("progress", { "aria-label": "Games played" }), h("span")];
    fill(outcome, h(".progress", bar, count, button("Cancel", () => post(`simulations/${id}/cancel`))));
    while (!signal.aborted && runs.get(name) === id) {
      const run = await get(`simulations/${id}`);
      if (run.error) return fill(outcome, notice("error", capital(run.error)));
      if (run.finished) return fill(outcome, report(id, run));
      Object.assign(bar, { max: run.total, value: run.done });
      fill(count, `${run.done} of ${run.total} games`);
      await new Promise((resolve) => setTimeout(resolve, POLL_MILLISECONDS));
    }
  }

  if (runs.has(name)) follow(runs.get(name));
  const form = h("form.fields", { onsubmit }, labelled("Against", opponent), labelled("Games", games), labelled("Bots", bot), start);
  return {
    element: h("section.panel.stack.simulation", h("h2", "How strong is it?"), form, outcome),
    allow: (isLegal) => (start.disabled = !isLegal),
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
