// One card: its form, beside the rendered card, the engine's reading and similar cards.

import { coalesced, post } from "../api.js";
import { button, fill, h, refill } from "../dom.js";
import { drawnFace } from "../faces.js";
import { toast } from "../messages.js";
import { go, link, rename } from "../router.js";
import { onChange, project, recent, reload, savedCard, unsavedCards } from "../state.js";
import { begin, deleteCard, duplicateCard, undo } from "./cards.js";
import { clash, differingFields } from "./clash.js";
import { cardForm } from "./fields.js";
import { reading, similarCards } from "./reading.js";

const PAUSE_MILLISECONDS = 400;
const CLASH = 409;

export function showEditor(page, key, signal) {
  const [bar, clashes, preview, formArea] = [h(".toolbar"), h(".clashes", { role: "alert" }), h(".preview"), h(".panel")];
  const [readingArea, similarArea] = [h("div"), h("div")];
  let typed, form, pause;
  let playable = false;

  /** Takes up what was typed and not saved, else the card as the file has it. */
  function open() {
    const saved = savedCard(key);
    const found = unsavedCards.get(key) ?? (saved && structuredClone({ values: saved.values, revision: saved.revision }));
    if (!found) return go("design"); // `typed` stays, for a check that is under way
    typed = found;
    if (typed.revision === null && saved) {
      unsavedCards.drop(key); // a card that was added outside has taken this new card's id
      return begin(typed.values);
    }
    recent.put("card", key);
    form = cardForm(typed.values, edited);
    refill(formArea, form.element);
    drawStatus();
    check();
  }

  const isSaved = () => savedCard(key) && !differingFields(typed.values, savedCard(key).values).length;
  const isClashing = () => !isSaved() && (savedCard(key)?.revision ?? null) !== typed.revision;

  function edited() {
    if (isSaved()) {
      typed.revision = savedCard(key).revision;
      unsavedCards.drop(key);
    } else unsavedCards.put(key, typed);
    drawStatus();
    check();
  }

  const check = coalesced(async () => {
    const values = structuredClone(typed.values);
    const findings = await post("check", { key, values });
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
    const sent = structuredClone(typed);
    const saved = await post("cards/save", { key, ...sent }).catch(async (error) => {
      if (error.status === CLASH) await reload();
      throw error;
    });
    unsavedCards.drop(key);
    key = saved.key;
    recent.put("card", key);
    if (!signal.aborted) rename("design", key);
    // The file may spell a value its own way. Whatever has been typed meanwhile stays unsaved.
    const typedSince = differingFields(typed.values, sent.values).length > 0;
    typed.revision = saved.revision;
    if (typedSince) unsavedCards.put(key, typed);
    await reload();
    toast("ok", `Saved in ${project.set}`, button("Undo", undo));
  });

  function discard() {
    const lost = structuredClone(typed);
    unsavedCards.drop(key);
    open();
    toast("ok", "Changes discarded", button("Undo", () => (unsavedCards.put(key, lost), go("design", key))));
  }

  function keepMine() {
    typed.revision = savedCard(key)?.revision ?? null;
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
        saved && action("Delete", () => deleteCard(saved).then(() => unsavedCards.drop(key)), "quiet", isSaved()),
        action("Duplicate", () => duplicateCard(typed.values), "quiet"),
        action("Try it", () => go("try", key), "", playable),
        action(isSaved() ? "Play with it" : "Save and play", play, "", playable && !isClashing()),
        action("Save", save, "primary", !isClashing()),
      ),
    );
    refill(clashes, isClashing() && clash(typed.values, saved?.values, keepMine, discard));
  }

  function onFileChanged() {
    if (unsavedCards.get(key) && typed.revision !== null) return edited();
    if (!isSaved()) return open();
    edited();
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
  fill(page, bar, clashes, h(".editor", preview, formArea, meaning, similar));
  open();
  if (typed?.revision === null) formArea.querySelector("[data-field=name] input")?.select();
  onChange(onFileChanged, signal);
  addEventListener("keydown", onKey, { signal });
}
