// Runs a card in a position made for each of its abilities, and shows before and after.

import { GONE, post } from "../api.js";
import { saveDraft } from "../design/cards.js";
import { button, capital, fill, h, notice, refill, select } from "../dom.js";
import { ask, dialog, saveAs } from "../messages.js";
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
  const [actions, unsaved] = [h(".actions"), h("span.flag.info", "Not saved")];
  const mistake = h(".impossible", { role: "alert" });
  const bar = h(
    ".toolbar",
    h("a.back", { href: link("design", key) }, "← Edit the card"),
    h("h1", "Try"),
    select(choices, { value: key, "aria-label": "Card", onchange: (e) => go("try", e.target.value) }),
    unsavedCards.get(key) && unsaved,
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

  // What is done here by hand outlasts a reload and a visit to the editor: the case that is shown,
  // and for each case its changed position and the game that was played on from it.
  const work = recent.get(`trial ${key}`) ?? { shown: 0, cases: {} };
  const keep = () => recent.put(`trial ${key}`, work);
  const workOn = (each) => (work.cases[cases.indexOf(each)] ??= {});
  let shown = cases[work.shown] ?? cases[0];

  function saveScenario(id, table) {
    async function save(name) {
      if (unsavedCards.get(key)) await saveDraft(key);
      unsaved.remove();
      return (await post(`trials/${id}/save`, { name, table })).file;
    }
    const note = unsavedCards.get(key) && "A scenario tests the card in the set, so this saves the card too.";
    saveAs("Save as a scenario", values.name, save, note);
  }

  async function playOn(from) {
    const question = "The moves that you made by hand will be dropped.";
    if (workOn(shown).game?.hasMoves && !(await ask("Start again?", question, "Start again"))) return;
    workOn(shown).game = await post(`trials/${shown.run.id}/play`, { from });
    await showGame();
  }

  async function showGame() {
    const { game } = workOn(shown);
    const playing = new AbortController();
    function leave() {
      playing.abort();
      game.isOpen = false;
      page.classList.remove("full");
      showCases();
    }
    function tools(table) {
      Object.assign(game, { isOpen: true, hasMoves: table.canUndo });
      keep();
      return [button("Save as scenario", () => saveScenario(game.trial, game.table), "primary"), button("← Back", leave, "quiet")];
    }
    try {
      showTable(page, await post(`tables/${game.table}/look`), tools, AbortSignal.any([signal, playing.signal]));
    } catch (error) {
      if (error.status !== GONE) throw error;
      delete workOn(shown).game;
      showCases();
    }
  }

  async function moveTo(each, given) {
    workOn(each).given = given;
    keep();
    try {
      each.run = await post(`trials/${each.run.id}/position`, { given });
      each.impossible = null;
    } catch (error) {
      each.impossible = error.message;
    }
  }

  function toggleEditor() {
    const edited = shown;
    const apply = (given) => moveTo(edited, given).then(draw);
    fill(editor, !editor.firstChild && positionEditor(workOn(edited).given ?? edited.run.given, trial.layout, apply));
    draw();
  }

  function resetPosition() {
    delete workOn(shown).given;
    keep();
    go("try", key);
  }

  function tab(each, index) {
    const [kind, verdict] = VERDICTS[each.verdict];
    const words = [h(`span.flag.${kind}`, verdict), h("span", each.part && h("b", `Case ${each.part}: `), each.text)];
    const choose = () => ((shown = each), fill(editor), draw());
    return button(words, choose, "ability", { "aria-pressed": String(each === shown), "data-focus": `tab ${index}` });
  }

  function draw() {
    const { run, reason, impossible } = shown;
    const { given, game } = workOn(shown);
    work.shown = cases.indexOf(shown);
    keep();
    refill(tabs, cases.map(tab));
    refill(
      actions,
      game?.hasMoves && button("Go on with your moves", showGame),
      given && button("Reset the position", resetPosition, "quiet"),
      run && button("Change the position", toggleEditor, "", { "aria-expanded": String(!!editor.firstChild) }),
      run && button("Save as scenario", () => saveScenario(run.id), "primary", { disabled: !!impossible }),
    );
    fill(mistake, impossible && notice("error", `This position is impossible: ${impossible}`));
    fill(stage, !impossible && [reason && notice("warning", capital(reason)), run && [story(run), moments(run, playOn)]]);
  }

  function showCases() {
    fill(page, bar, tabs, mistake, h(".trial", editor, stage));
    draw();
  }

  await Promise.all(cases.filter((each) => each.run && workOn(each).given).map((each) => moveTo(each, workOn(each).given)));
  if (workOn(shown).game?.isOpen) await showGame();
  else showCases();
}

function story({ story: lines, contrast, refusal, choseOtherwise }) {
  if (refusal) return notice("warning", `The same moves cannot be made here: ${refusal}. You can play from this position yourself.`);
  const list = (title, items) => items.length > 0 && h("div", h("h2", title), h("ol", items.map((line) => h("li", line))));
  if (!lines.length && !contrast.length) return null;
  return [
    choseOtherwise && notice("info", "Not every choice can be made as before in this position. This is what happens instead."),
    h("section.panel.story", list("What happens", lines), list("The difference that it makes", contrast)),
  ];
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
