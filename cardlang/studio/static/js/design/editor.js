// One card: its form, beside the rendered card, the engine's reading and similar cards.

import { CLASH, coalesced, post } from "../api.js";
import { button, fill, h, refill } from "../dom.js";
import { drawnFace } from "../faces.js";
import { toast } from "../messages.js";
import { go, link, rename } from "../router.js";
import { onChange, project, recent, reload, savedCard, unsavedCards } from "../state.js";
import { begin, deleteCard, duplicateCard, undoButton } from "./cards.js";
import { catchUp, clash, differingFields } from "./clash.js";
import { cardForm } from "./fields.js";
import { reading, similarCards } from "./reading.js";
import { strengthPanel } from "./strength.js";
import { defineWord } from "./words.js";

const PAUSE_MILLISECONDS = 400;

export function showEditor(page, key, signal) {
  const [bar, clashes, preview, formArea] = [h(".toolbar"), h(".clashes", { role: "alert" }), h(".preview"), h(".panel")];
  const [readingArea, similarArea] = [h("div"), h("div")];
  let typed, form, pause;
  let playable = false;
  let saving = false;

  /** Takes up what was typed and not saved, else the card as the file has it. */
  function open(draft) {
    const saved = savedCard(key);
    const found = draft ?? (saved && { values: structuredClone(saved.values), base: saved.values, revision: saved.revision });
    if (!found) return go("design"); // `typed` stays, for a check that is under way
    typed = found;
    if (typed.revision === null && saved) {
      unsavedCards.drop(key); // a card that was added elsewhere may have taken this new card's id
      return isSaved() ? open() : begin(typed.values, typed.original);
    }
    recent.put("card", key);
    catchUp(typed, saved);
    form = cardForm(typed.values, edited, project.form, defineWord);
    refill(formArea, form.element);
    edited();
  }

  const isSaved = () => savedCard(key) && !differingFields(typed.values, savedCard(key).values).length;
  const isEdited = () => !typed.base || differingFields(typed.values, typed.base).length > 0;
  const isClashing = () => !isSaved() && (savedCard(key)?.revision ?? null) !== typed.revision;

  function edited() {
    if (isSaved()) {
      Object.assign(typed, { base: savedCard(key).values, revision: savedCard(key).revision });
      unsavedCards.drop(key);
    } else unsavedCards.put(key, typed);
    drawStatus();
    check();
  }

  const check = coalesced(async () => {
    const values = structuredClone(typed.values);
    const findings = await post("check", { key, values, original: typed.original });
    form.show(findings, values);
    playable = findings.playable;
    fill(readingArea, reading(findings.texts));
    drawStatus();
    clearTimeout(pause);
    pause = setTimeout(compare, PAUSE_MILLISECONDS);
    const faces = await Promise.all(findings.faces.map(drawnFace));
    if (faces.length) fill(preview, faces);
  });

  const compare = coalesced(async () => {
    if (signal.aborted) return;
    const { cards } = playable ? await post("similar", { key, values: typed.values }) : { cards: [] };
    fill(similarArea, similarCards(cards));
  });

  const save = coalesced(async () => {
    if (isSaved()) return;
    saving = true;
    try {
      // An outside change to other fields is taken in, and then the save is made again.
      await write().catch(async (error) => {
        if (error.status !== CLASH) throw error;
        await reload();
        if (catchUp(typed, savedCard(key))) open(typed);
        if (isClashing()) throw error;
        await write();
      });
    } finally {
      saving = false;
      if (!signal.aborted) onFileChanged();
    }
  });

  async function write() {
    const sent = structuredClone(typed);
    const saved = await post("cards/save", { key, ...sent });
    unsavedCards.drop(key);
    key = saved.key;
    strength.moveTo(key);
    recent.put("card", key);
    if (!signal.aborted) rename("design", key);
    // The file may spell a value its own way. Whatever has been typed meanwhile stays unsaved.
    Object.assign(typed, { base: sent.values, revision: saved.revision, original: undefined });
    if (isEdited()) unsavedCards.put(key, typed);
    await reload();
    toast("ok", `Saved in ${project.set}`, undoButton(saved.change));
  }

  function discard() {
    const lost = structuredClone(typed);
    unsavedCards.drop(key);
    open();
    toast("ok", "Changes discarded", button("Undo", () => (unsavedCards.put(key, lost), go("design", key))));
  }

  function keepMine() {
    Object.assign(typed, { base: savedCard(key)?.values, revision: savedCard(key)?.revision ?? null });
    edited();
    return save();
  }

  async function play() {
    await save();
    const table = await post("tables", { featuring: key });
    go("play", table.id);
  }

  function drawStatus() {
    const saved = savedCard(key);
    const action = (label, onclick, kind, enabled = true) => button(label, onclick, kind, { disabled: !enabled });
    refill(
      bar,
      h("a.back", { href: link("design"), "data-focus": "back" }, "← All cards"),
      h("h1", typed.values.name || "Unnamed card"),
      isSaved() ? h("span.flag.ok", "✓ Saved") : h("span.flag.info", "Not saved"),
      h(
        ".actions",
        !isSaved() && action("Discard", discard, "quiet"),
        saved && action("Delete", () => deleteCard(saved), "quiet", isSaved()),
        action("Duplicate", () => duplicateCard(typed.values, saved ? key : typed.original), "quiet"),
        action("Try it", () => go("try", key), "", playable),
        action(isSaved() ? "Play with it" : "Save and play", play, "", playable && !isClashing()),
        action("Save", save, "primary", !isClashing()),
      ),
    );
    strength.update(playable);
    refill(clashes, isClashing() && clash(typed.values, saved?.values, keepMine, discard));
  }

  function onFileChanged() {
    if (saving) return;
    const saved = savedCard(key);
    if (!saved && !isEdited()) open();
    else if ((saved && typed.revision === null) || catchUp(typed, saved)) open(typed);
    else edited();
  }

  function onKey(event) {
    if (!(event.ctrlKey || event.metaKey)) return;
    if (event.key === "s") save();
    else if (event.key === "Enter" && playable) go("try", key);
    else return;
    event.preventDefault();
  }

  const meaning = h("section.panel.meaning", h("h2", "How the engine reads it"), readingArea);
  const similar = h("section.panel.neighbours", h("h2", "Similar cards"), similarArea);
  const strength = strengthPanel(() => ({ key, values: typed?.values ?? {} }), signal);
  fill(page, bar, clashes, h(".editor", preview, formArea, h(".stack.judgements", meaning, strength.element), similar));
  open(unsavedCards.take(key));
  if (typed?.revision === null) formArea.querySelector("[data-field=name] input")?.select();
  onChange(onFileChanged, signal);
  addEventListener("keydown", onKey, { signal });
}
