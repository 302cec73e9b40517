// "Build for me": a whole deck for the list's Leader, which the designer may take or leave.

import { button, h } from "../dom.js";
import { botMenu, gamesInput, runPanel } from "../runs.js";

/** `ownText()` gives the list as it is now, and `use(text)` replaces it. */
export function buildingPanel(ownText, use, name, signal) {
  const keep = h("input", { type: "checkbox", checked: true });
  const hint = h("p.muted");

  function show({ result, findings, caution, text }) {
    const picks = result.cards.map(({ copies, name, reasons }) => h("li", h("b", `${copies} × ${name}`), h("small.muted", reasons.join("; "))));
    return [
      findings.map((line) => h("p", line)),
      button("Use this list", () => (panel.forget(), use(text)), "primary"),
      h("ul.picks", picks),
      caution && h("p.muted", caution),
    ];
  }

  const panel = runPanel(
    {
      kind: "builds",
      name,
      action: "Build for me",
      controls: { keep: ["Keep the cards that are listed", keep], games: ["Games to improve it", gamesInput(0, 0)], bot: ["Played by", botMenu()] },
      inputs: () => ({ details: { text: ownText() }, mark: ownText() }),
      show,
      outdated: "Your list has changed since this was built.",
    },
    signal,
  );
  const element = h("details.building", { open: panel.hasRun }, h("summary", "Have a deck built"), h(".stack", hint, panel.parts));
  let isFirst = true;
  return {
    element,
    moveTo: panel.moveTo,
    update({ cards, legal }) {
      const leader = cards.find((card) => card.isLeader);
      if (isFirst && !panel.hasRun) [element.open, keep.checked] = [!legal, !legal];
      isFirst = false;
      hint.textContent = leader ? `A whole deck for ${leader.name}. With 0 games it goes by the cards’ text and numbers.` : "Pick a Leader first.";
      panel.update(Boolean(leader));
    },
  };
}
