// "Is this too strong?": the card as it is typed, against the saved one.

import { capital, h, notice } from "../dom.js";
import { link } from "../router.js";
import { botMenu, gamesInput, reportLink, runPanel } from "../runs.js";
import { set } from "../state.js";

const VERDICTS = {
  stronger: ["warning", "Stronger than"],
  weaker: ["info", "Weaker than"],
  "too close to call": ["info", "Too close to call against"],
};

/** `card()` gives the `key` and the `values` that the editor has now. */
export function strengthPanel(card, signal) {
  const inputs = () => ({ details: card(), mark: JSON.stringify([Object.entries(card().values).sort(), set.wordsRevision]) });
  const panel = runPanel(
    {
      kind: "comparisons",
      name: card().key,
      action: "Is this too strong?",
      controls: { games: ["Games for each", gamesInput(200)], bot: ["Bots", botMenu()] },
      inputs,
      show,
      outdated: "The card has changed since this run. Ask again for its numbers.",
    },
    signal,
  );
  const about = h("p.muted", "Bots play this card against its saved version or, if it is new or unchanged, against what would replace it.");
  return { ...panel, element: h("section.panel.stack.strength", h("h2", "Strength"), about, panel.parts) };
}

function show(report, run) {
  const { result, findings, caution, rival, why, deck, isBuilt } = report;
  const [tone, verdict] = VERDICTS[result.verdict];
  const changes = why ? `${why}, so the old version is the deck without it.` : `${capital(Object.values(result.changes).join("; ").replaceAll("->", "→"))}.`;
  const where = isBuilt ? `It was played in a deck built for the purpose, under ${deck}.` : `It was played in the deck ${deck}.`;
  return [
    result.difference && notice(tone, h("b.verdict", `${verdict} ${rival}`), h("span", `${changes} ${where}`)),
    h("div", findings.map((line) => h("p", line))),
    h("p.muted", caution, " ", h("a", { href: link("balance") }, "Balance"), " sets a card against the whole set."),
    reportLink(run),
  ];
}
