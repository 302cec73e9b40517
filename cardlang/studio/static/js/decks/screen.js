// Building or pasting a deck list, with its legality shown as it changes.

import { coalesced, get, post } from "../api.js";
import { colorShares, costCurve } from "../charts.js";
import { button, capital, fill, h, labelled, notice, refill, select } from "../dom.js";
import { ask, clashNotice, saveAs, toast } from "../messages.js";
import { go } from "../router.js";
import { onChange, recent, reload, unsavedDecks } from "../state.js";
import { buildingPanel } from "./building.js";
import { deckTitle } from "./picker.js";
import { cardPool } from "./pool.js";
import { simulationPanel } from "./simulation.js";

const NEW_DECK = { name: "new", title: "New deck", text: "", revision: null };

export async function showDecks(page, wanted, signal) {
  let { decks } = await get("decks");
  const offered = () => [...decks, ...strays(decks), NEW_DECK];
  const name = [wanted, recent.get("deck"), offered()[0].name].find((each) => offered().some((deck) => deck.name === each));
  const saved = () => decks.find((deck) => deck.name === name) ?? NEW_DECK;
  let { text, revision } = unsavedDecks.take(name) ?? saved();
  let legal = false;
  let ids = [];
  let isLeaving = false;
  recent.put("deck", name);

  const [bar, verdict, list, charts] = [h(".toolbar"), h(".stack.verdict", { role: "status" }), h("ul.deck-list"), h(".charts")];
  const clashes = h(".clashes", { role: "alert" });
  const box = h("textarea", { rows: 8, spellcheck: false, placeholder: "4xAB01-002", oninput: () => edit(box.value) });
  const pool = cardPool(adjust);
  const simulation = simulationPanel(() => decks, () => ({ text, ids, title: saved().title }), name, signal);
  const building = buildingPanel(() => text, (built) => replace(built, "Your list is now the built one"), name, signal);
  let adjusting = Promise.resolve();

  function edit(typed) {
    text = typed;
    if (box.value !== text) box.value = text;
    if (text === saved().text) {
      revision = saved().revision;
      unsavedDecks.drop(name);
    } else unsavedDecks.put(name, { text, revision });
    return check();
  }

  function adjust(id, by) {
    const step = async () => edit((await post("decks/adjust", { text, id, by })).text);
    return (adjusting = adjusting.then(step, step));
  }

  const check = coalesced(async () => {
    const found = await post("decks/check", { text });
    legal = found.legal;
    ids = found.cards.map((card) => card.id);
    fill(verdict, legality(found));
    refill(list, found.cards.map((card) => row(card, adjust)));
    const main = found.cards.filter((card) => !card.isLeader);
    fill(charts, main.length > 0 && [costCurve(main), colorShares(main)]);
    pool.show(found.cards);
    simulation.update(legal);
    building.update(found);
    drawBar();
  });

  async function write(details) {
    const { file } = await post("decks/save", { text, ...details }).finally(reload);
    unsavedDecks.drop(name);
    moveRuns(file);
    go("decks", file);
    return file;
  }

  const moveRuns = (file) => [simulation, building].forEach((panel) => panel.moveTo(file));
  const hasFile = () => saved() !== NEW_DECK && !saved().example;
  const saveCopy = (title) => write({ title });

  async function save() {
    if (hasFile()) toast("ok", `Saved as ${await write({ name, revision })}`);
    else saveAs("Save this deck", saved().title, saveCopy);
  }

  /** What is typed and not saved goes with the list, and stays unsaved. */
  async function rename(title) {
    const { file } = await post("decks/rename", { name, revision: saved().revision, title });
    const draft = unsavedDecks.get(name);
    unsavedDecks.drop(name);
    if (draft) unsavedDecks.put(file, draft);
    moveRuns(file);
    await leave(file);
    return file;
  }

  async function remove() {
    const { title, revision: seen } = saved();
    const lost = text === saved().text ? "" : ", with your unsaved changes";
    if (!(await ask(`Delete ${title}?`, `The file ${name} is deleted${lost}. That cannot be undone.`, "Delete it"))) return;
    await post("decks/delete", { name, revision: seen });
    unsavedDecks.drop(name);
    await leave();
    toast("ok", `Deleted ${name}`);
  }

  /** Once the list's file has gone, this screen must not keep its text as a draft. */
  function leave(next) {
    isLeaving = true;
    go("decks", next);
    return reload();
  }

  function replace(by, news) {
    const lost = { text, revision };
    edit(by);
    toast("ok", news, button("Undo", () => (unsavedDecks.put(name, lost), go("decks", name))));
  }

  const discard = () => replace(saved().text, "Changes discarded");

  function drawBar() {
    const choices = offered().map((deck) => [deck.name, deckTitle(deck)]);
    const isSaved = text === saved().text;
    const isClashing = !isSaved && revision !== saved().revision;
    refill(
      bar,
      h("h1", "Decks"),
      select(choices, { value: name, "aria-label": "Deck", "data-focus": "deck", onchange: (e) => go("decks", e.target.value) }),
      !isSaved && h("span.flag.info", "Not saved"),
      h(
        ".actions",
        !isSaved && button("Discard", discard, "quiet"),
        button("+ New deck", () => go("decks", NEW_DECK.name), "quiet"),
        hasFile() && button("Delete", remove, "quiet"),
        hasFile() && button("Rename", () => saveAs("Rename this deck", saved().title, rename), "quiet"),
        hasFile() && button("Save as", () => saveAs("Save as another deck", `${saved().title} 2`, saveCopy), "", { disabled: !text.trim() }),
        button("Play it", () => go("play", "new"), "", { disabled: !legal || !isSaved }),
        button("Save", save, "primary", { disabled: isClashing || !text.trim() }),
      ),
    );
    const keepMine = () => ((revision = saved().revision), save());
    fill(clashes, isClashing && clash(saved(), keepMine, discard));
  }

  const paste = h("details", { open: !text }, h("summary", "Paste or edit as text"), labelled("Deck list", box));
  const deck = h("section.panel.stack.deck", verdict, building.element, charts, list, paste);
  fill(page, bar, clashes, h(".deck-builder", simulation.element, deck, pool.element));
  edit(text);
  onChange(async () => {
    const wasSaved = text === saved().text;
    ({ decks } = await get("decks"));
    if (!signal.aborted && !isLeaving) await Promise.all([pool.load(), edit(wasSaved ? saved().text : text)]);
  }, signal);
  await pool.load();
}

/** Typing whose file has been renamed or deleted elsewhere. It can still be saved under a name. */
function strays(decks) {
  const names = unsavedDecks.keys().filter((name) => name !== NEW_DECK.name && !decks.some((deck) => deck.name === name));
  return names.map((name) => ({ name, title: `${name} (no file)` }));
}

function legality({ legal, size, cards, problems }) {
  if (legal) return notice("ok", h("b", `Legal: a Leader and ${size} cards`));
  if (!cards.length && !problems.length) return notice("info", "Pick a Leader from the cards, or paste a list below.");
  return notice("error", h("b", "Not legal yet"), h("ul", problems.map((text) => h("li", capital(text)))));
}

function row({ id, name, cost, count, isLeader }, adjust) {
  const step = (by, sign, verb) =>
    button(sign, () => adjust(id, by), "quiet step", { "aria-label": `${verb} ${name}`, "data-focus": `${verb} ${id}` });
  return h("li", h("span.cost", isLeader ? "L" : (cost ?? "–")), h("span.name", name), step(-1, "−", "Remove"), h("b", count), step(1, "+", "Add"));
}

function clash(theirs, keepMine, takeTheirs) {
  if (theirs === NEW_DECK) return clashNotice("This list’s file was renamed or deleted", null, keepMine, takeTheirs, "Let it go");
  const listed = h("details", h("summary", "The list in the file"), h("pre", theirs.text));
  return clashNotice("This list was changed in its file", listed, keepMine, takeTheirs);
}
