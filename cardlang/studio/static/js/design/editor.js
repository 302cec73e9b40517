// One card: its form, beside the rendered card, the engine's reading and similar cards.

import { coalesced, post } from "../api.js";
import { button, fill, h, refill } from "../dom.js";
import { drawnFace } from "../faces.js";
import { toast } from "../messages.js";
import { go, link, rename } from "../router.js";
import { cardDrafts, onChange, project, recent, reload, savedCard } from "../state.js";
import { begin, deleteCard, duplicateCard, undo } from "./cards.js";
import { clash, differingFields } from "./clash.js";
import { cardForm } from "./fields.js";
import { reading, similarCards } from "./reading.js";

const PAUSE_MILLISECONDS = 400;
const CLASH = 409;

export function showEditor(page, key, signal) {
  const [bar, clashes, preview, formArea] = [h(".toolbar"), h(".clashes", { role: "alert" }), h(".preview"), h(".panel")];
  const [readingArea, similarArea] = [h("div"), h("div")];
  let draft, form, pause;
  let playable = false;

  /** Takes up the draft if there is one, else the card as the file has it. */
  function open() {
    const saved = savedCard(key);
    draft = cardDrafts.get(key) ?? (saved && structuredClone({ values: saved.values, revision: saved.revision }));
    if (!draft) return go("design");
    if (draft.revision === null && saved) {
      cardDrafts.drop(key); // a card that was added outside has taken this new card's id
      return begin(draft.values);
    }
    recent.put("card", key);
    form = cardForm(draft.values, edited);
    refill(formArea, form.element);
    drawStatus();
    check();
  }

  const isSaved = () => savedCard(key) && !differingFields(draft.values, savedCard(key).values).length;
  const isClashing = () => !isSaved() && (savedCard(key)?.revision ?? null) !== draft.revision;

  function edited() {
    if (isSaved()) {
      draft.revision = savedCard(key).revision;
      cardDrafts.drop(key);
    } else cardDrafts.put(key, draft);
    drawStatus();
    check();
  }

  const check = coalesced(async () => {
    const values = structuredClone(draft.values);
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
    const { cards } = playable ? await post("similar", { key, values: draft.values }) : { cards: [] };
    fill(similarArea, similarCards(cards));
  });

  const save = coalesced(async () => {
    if (isSaved()) return;
    const sent = structuredClone(draft);
    const saved = await post("cards/save", { key, ...sent }).catch(async (error) => {
      if (error.status === CLASH) await reload();
      throw error;
    });
    cardDrafts.drop(key);
    key = saved.key;
    recent.put("card", key);
    if (!signal.aborted) rename("design", key);
    // The file may spell a value its own way. Whatever has been typed meanwhile stays a draft.
    const typedSince = differingFields(draft.values, sent.values).length > 0;
    draft.revision = saved.revision;
    if (typedSince) cardDrafts.put(key, draft);
    await reload();
    toast("ok", `Saved in ${project.set}`, button("Undo", undo));
  });

  function discard() {
    const lost = structuredClone(draft);
    cardDrafts.drop(key);
    open();
    toast("ok", "Changes discarded", button("Undo", () => (cardDrafts.put(key, lost), go("design", key))));
  }

  function keepMine() {
    draft.revision = savedCard(key)?.revision ?? null;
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
    const action = (label, onclick, kind, enabled = true) =>
      button(label, onclick, kind, { disabled: !enabled, "data-focus": label });
    refill(
      bar,
      h("a.back", { href: link("design"), "data-focus": "back" }, "← All cards"),
      h("h1", draft.values.name || "Unnamed card"),
      isSaved() ? h("span.flag.ok", "✓ Saved") : h("span.flag.info", "Not saved"),
      h(
        ".actions",
        !isSaved() && action("Discard", discard, "quiet"),
        saved && action("Delete", () => deleteCard(saved).then(() => cardDrafts.drop(key)), "quiet", isSaved()),
        action("Duplicate", () => duplicateCard(draft.values), "quiet"),
        action("Try it", () => go("try", key), "", playable),
        action(isSaved() ? "Play with it" : "Save and play", play, "", playable && !isClashing()),
        action("Save", save, "primary", !isClashing()),
      ),
    );
    refill(clashes, isClashing() && clash(draft.values, saved?.values, keepMine, discard));
  }

  function onFileChanged() {
    if (cardDrafts.get(key) && draft.revision !== null) return edited();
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
  if (draft?.revision === null) formArea.querySelector("[data-field=name] input")?.select();
  onChange(onFileChanged, signal);
  addEventListener("keydown", onKey, { signal });
}
