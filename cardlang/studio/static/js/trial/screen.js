// Runs a card in a position made for each of its abilities, and shows before and after.

import { post } from "../api.js";
import { button, capital, fill, h, notice, refill, select } from "../dom.js";
import { dialog, saveAs } from "../messages.js";
import { board } from "../play/board.js";
import { showTable } from "../play/table.js";
import { inFull } from "../play/tiles.js";
import { go, link } from "../router.js";
import { recent, savedCard, set, unsavedCards } from "../state.js";
import { positionEditor } from "./position.js";

const VERDICTS = {
  acted: ["ok", "✓ Works"],
  idle: ["warning", "! Did nothing"],
  failed: ["error", "✕ Failed"],
  loops: ["error", "✕ Loops"],
};

const valuesOf = (key) => (unsavedCards.get(key) ?? savedCard(key))?.values;

export async function showTrial(page, wanted, signal) {
  const withText = set.cards.find((card) => card.values.text);
  const key = [wanted, recent.get("card"), withText?.key].find((each) => each && valuesOf(each));
  if (!key) return fill(page, h("p.empty", "There is no card with text to try yet."));
  recent.put("card", key);
  const values = valuesOf(key);
  const keys = [...new Set([...set.cards.map((card) => card.key), key])];
  const choices = keys.map((each) => [each, `${valuesOf(each).name} (${each})`]);
  const actions = h(".actions");
  const bar = h(
    ".toolbar",
    h("a.back", { href: link("design", key) }, "← Edit the card"),
    h("h1", "Try"),
    select(choices, { value: key, "aria-label": "Card", onchange: (e) => go("try", e.target.value) }),
    unsavedCards.get(key) && h("span.flag.info", "Not saved"),
    actions,
  );
  const [tabs, stage, editor] = [h(".abilities", { role: "group", "aria-label": "Abilities" }), h(".stack"), h("div")];
  fill(page, bar, h("p.empty", "Looking for a position in which it acts…"));

  const trial = await post("trials", { key, values }).catch((error) => error);
  if (trial instanceof Error) return fill(page, bar, notice("error", capital(trial.message)));
  if (!trial.abilities.length) return fill(page, bar, h("p.empty", "This card has no text, so there is nothing to try."));
  const cases = trial.abilities.flatMap((ability) =>
    (ability.runs.length ? ability.runs : [null]).map((run, index, all) => ({ ...ability, run, part: all.length > 1 && index + 1 })),
  );
  let shown = cases[0];

  const saveScenario = (id, table) =>
    saveAs("Save as a scenario", values.name, async (name) => (await post(`trials/${id}/save`, { name, table })).file);

  async function playOn(from) {
    const { trial: id, table } = await post(`trials/${shown.run.id}/play`, { from });
    const playing = new AbortController();
    function leave() {
      playing.abort();
      page.classList.remove("full");
      fill(page, bar, tabs, h(".trial", editor, stage));
    }
    const tools = () => [button("Save as scenario", () => saveScenario(id, table), "primary"), button("← Back", leave, "quiet")];
    showTable(page, await post(`tables/${table}/look`), tools, AbortSignal.any([signal, playing.signal]));
  }

  function toggleEditor() {
    const edited = shown;
    async function apply(given) {
      edited.run = await post(`trials/${edited.run.id}/position`, { given });
      draw();
    }
    fill(editor, !editor.firstChild && positionEditor(edited.run.given, trial.layout, apply));
    draw();
  }

  function tab(each, index) {
    const [kind, verdict] = VERDICTS[each.verdict];
    const words = [h(`span.flag.${kind}`, verdict), h("span", each.part && h("b", `Case ${each.part}: `), each.text)];
    const choose = () => ((shown = each), fill(editor), draw());
    return button(words, choose, "ability", { "aria-pressed": String(each === shown), "data-focus": `tab ${index}` });
  }

  function draw() {
    const { run, reason } = shown;
    refill(tabs, cases.map(tab));
    refill(
      actions,
      run && button("Change the position", toggleEditor, "", { "aria-expanded": String(!!editor.firstChild) }),
      run && button("Save as scenario", () => saveScenario(run.id), "primary"),
    );
    fill(stage, reason && notice("warning", capital(reason)), run && [story(run), moments(run, playOn)]);
  }

  fill(page, bar, tabs, h(".trial", editor, stage));
  draw();
}

function story({ story: lines, contrast, refusal }) {
  if (refusal) return notice("warning", `The same moves cannot be made here: ${refusal}. You can play from this position yourself.`);
  const list = (title, items) => items.length > 0 && h("div", h("h2", title), h("ol", items.map((line) => h("li", line))));
  if (!lines.length && !contrast.length) return null;
  return h("section.panel.story", list("What happens", lines), list("The difference that it makes", contrast));
}

function moments(run, playOn) {
  const places = (position) =>
    position.sides.flatMap((side) =>
      Object.entries(side).flatMap(([zone, cards]) => cards.map((card) => [card.uid, JSON.stringify([zone, card])])),
    );
  const [before, after] = [new Map(places(run.before)), new Map(places(run.after))];
  const dress = (role) => (card) => ({
    ...(before.get(card.uid) !== after.get(card.uid) && { role, classes: ["changed"] }),
    onclick: () => dialog(card.name, h(".inspector", inFull(card))),
  });
  const hands = [0, 1].filter((player) => [run.before, run.after].some(({ sides }) => sides[player].hand.length));
  const moment = (title, from, earlier) =>
    h(
      "section.moment",
      { "aria-label": title },
      h(".between", h("h2", title), button("Play on from here", () => playOn(from))),
      h(".felt.compact", board({ board: run[from], earlier, names: run.names, seat: 0, hands }, dress(earlier && "Changed"), null)),
    );
  if (!run.hasMoves) return h(".moments", moment("The position", "before"));
  return h(".moments", moment("Before", "before"), moment("After", "after", run.before));
}
