"""The set, and the editor of one card."""

import io
import os
from pathlib import PurePath

from flask import Blueprint, Response, abort, request, send_file

from cardlang.authoring.lint import Linter
from cardlang.cards import CardDefinition
from cardlang.errors import CardlangError
from cardlang.formats.atomic_write import save
from cardlang.formats.entries import Entry
from cardlang.formats.needs import unmet_needs
from cardlang.formats.playability import check_word
from cardlang.games import registration, rulebook
from cardlang.playtest.bots import BOTS
from cardlang.playtest.similarity import similar
from cardlang.printing.art import SUFFIXES, as_jpeg, find_art, open_art
from cardlang.printing.faces import look
from cardlang.studio import lock
from cardlang.studio.desk import Desk, cost_of, studio
from cardlang.studio.form_cards import heeded
from cardlang.studio.forms import form, word_values
from cardlang.studio.furniture import furniture, table_layout
from cardlang.studio.history import named
from cardlang.studio.payloads import Json, maybe_sent, sent
from cardlang.studio.references import copy_art, decks_listing, following
from cardlang.studio.scenario_mentions import scenarios_naming
from cardlang.studio.store import digest
from cardlang.studio.suggestions import suggestions

routes = Blueprint("design", __name__)

_SIMILAR_CARDS = 4
_CARDS_LEARNT_FROM = 300


@routes.get("/project")
def about_project() -> Json:
    desk = Desk()
    own, book = furniture(desk.game), rulebook(desk.game)
    return {
        "file": os.fspath(desk.store.file),
        "set": desk.project.name_of(desk.store.file),
        "sets": [
            {"name": name, "title": store.title, "game": registration(store.contents().game).title}
            for name, store in desk.project.sets.items()
        ],
        "game": registration(desk.game).title,
        "categories": book.categories,
        "form": form(desk.game),
        "newCard": own.new_card,
        "examples": own.examples,
        "bots": BOTS,
        "balanceGames": registration(desk.game).deck_shape().games,
        **table_layout(desk.game),
    }


@routes.get("/version")
def version() -> Json:
    project = studio().project
    return {"version": project.version(project.set(request.args.get("set")))}


@routes.get("/set")
def whole_set() -> Json:
    now = version()  # taken first, so that an edit made during the reading is noticed
    desk = Desk()
    library = desk.contents.library
    linter = desk.editor()
    unnamed = [found for entry in library.unlisted for found in entry.diagnostics]
    repeats = [found for found in library.diagnostics if found.code == "duplicate-id"]
    broken = [w for w in library.words if any(d.is_error for d in w.diagnostics + check_word(w))]
    return now | {
        "title": desk.store.title,
        "code": desk.contents.header.get("set", {}).get("code", "NEW"),
        "readable": bool(library.headers),
        "undo": named(next(reversed(desk.store.history.done), None)),
        "redo": named(next(reversed(desk.store.history.undone), None)),
        "problems": [
            f"{desk.store.file.name}, line {found.place.line}: {found.message}. {found.hint}"
            for found in (*library.file_errors, *unnamed, *repeats)[:5]
        ],
        "wordsRevision": digest(ascii([word_values(word) for word in library.words]).encode()),
        "brokenWords": [word.name for word in broken],
        "cards": [_summary(desk, key, entry, linter) for key, entry in library.entries.items()],
    }


def _summary(desk: Desk, key: str, entry: Entry, linter: Linter) -> Json:
    linter = linter.turn_to(entry.glossary)
    in_text = [f for side in entry.texts for f in linter.problems(side.text, entry.category)]
    in_text += (found for side in entry.texts for found in unmet_needs(entry, side.text))
    silenced = desk.silenced(key)
    severities = [f.severity for f in heeded(entry.diagnostics, silenced)]
    severities += [f.severity for f in heeded(in_text, silenced)]
    card = entry.card
    return {
        "key": key,
        "name": entry.name,
        "revision": desk.contents.revision(key),
        "values": desk.contents.values[key],
        "cost": card and cost_of(card),
        "colors": card.colors if card else [],
        "faces": desk.face_keys(card) if card else [],
        "errors": severities.count("error"),
        "warnings": severities.count("warning"),
    }


@routes.get("/faces/<key>")
def face(key: str) -> list[Json]:
    return studio().drawings.shapes(key)


@routes.get("/faces/<key>/art")
def face_art(key: str) -> Response:
    file = studio().drawings.art(key) or abort(404)
    picture = io.BytesIO(as_jpeg(studio().project.inside(file)))
    return send_file(picture, "image/jpeg", max_age=86_400)


@routes.post("/art")
def upload_art() -> Json:
    desk, name, content = Desk(), PurePath(request.args.get("name", "")), request.get_data()
    open_art(io.BytesIO(content), name.name)
    suffix = name.suffix.lower() if name.suffix.lower() in SUFFIXES else SUFFIXES[0]
    title = f"{name.stem[:60]} {digest(content)[:6]}"
    file = desk.project.new_file(desk.store, "art", title, suffix)
    if not file.exists():
        save(file, content)
    return {"art": f"art/{file.name}"}


@routes.post("/check")
def check() -> Json:
    desk, key = Desk(), sent("key", str)
    typed = desk.form_card()
    findings = typed.findings(desk.editor(key, typed.likeness), desk.silenced(key))
    card_id, art = typed.values.get("id"), str(typed.values.get("art", ""))
    if card_id != key and card_id in desk.contents.values:
        findings["problems"].append(_problem("id", "error", "another card has this id"))
    if message := desk.art_problem(art):
        findings["problems"].append(_problem("art", "warning", message))
    former = maybe_sent("original", str) or key  # its art takes the new id only at the save
    if not art and former != card_id and (file := find_art(desk.store.file.parent, former)):
        art = f"art/{file.name}"
    return findings | {"faces": desk.face_keys(typed.likeness, art) if typed.likeness else []}


def _problem(field: str, severity: str, message: str) -> Json:
    return {"field": field, "severity": severity, "message": message, "hint": ""}


@routes.post("/complete")
def complete() -> Json:
    desk, text = Desk(), sent("text", str)
    offset = max(0, min(sent("offset", int), len(text)))
    if text[offset : offset + 1].isalnum():
        return {"edits": []}
    usual = tuple(card.text for card in desk.pool[:_CARDS_LEARNT_FROM])
    glossaries = desk.own_cards.glossaries(desk.game, os.fspath(desk.store.file))
    editor = desk.editor().turn_to(glossaries.of("", text))
    found = suggestions(editor, text[:offset], usual)
    return {"edits": [{"start": start, "end": offset, "text": words} for start, words in found]}


@routes.post("/similar")
def similar_cards() -> Json:
    desk = Desk()
    try:
        card = desk.form_card().playable()
    except CardlangError:
        return {"cards": []}
    others = [each for each in desk.pool if each.id != sent("key", str)]
    lock.release()
    found = similar(card, others, _SIMILAR_CARDS)
    verdicts = {each.card: "Yours is strictly better" for each in found.better_than[:2]}
    verdicts |= {each.card: "Yours is strictly worse" for each in found.worse_than[:2]}
    shown = dict.fromkeys([*verdicts, *(each.card for each in found.nearest)])
    return {"cards": [_neighbour(other, verdicts.get(other)) for other in shown]}


def _neighbour(card: CardDefinition, verdict: str | None) -> Json:
    shown = look(card.game).faces(card)[0]
    numbers = [" ".join(shown.corner or ()), "" if shown.power is None else f"{shown.power} power"]
    return {
        "id": card.id,
        "name": card.name,
        "numbers": " · ".join(filter(None, numbers)),
        "text": card.text,
        "verdict": verdict,
    }


@routes.post("/cards/save")
def save_card() -> Json:
    desk, key, revision = Desk(), sent("key", str), maybe_sent("revision", str)
    values, original = desk.form_card().values, maybe_sent("original", str)
    card_id = str(values.get("id", ""))
    with following(desk.project, desk.store, key if revision else None, card_id):
        change = desk.store.save_card(key, revision, values, original)
    if original and revision is None:
        copy_art(desk.project, desk.store, original, card_id)
    revision = desk.store.contents().revision(card_id)
    return {"key": card_id, "revision": revision, "change": named(change)}


@routes.get("/cards/uses")
def uses_of_card() -> Json:
    desk, key = Desk(), request.args.get("key", "")
    return {
        "decks": [file.stem for file in decks_listing(desk.project, desk.store, key)],
        "scenarios": [file.name for file in scenarios_naming(desk.project, desk.store, key)],
    }


@routes.post("/cards/delete")
def delete_card() -> Json:
    return {"change": named(Desk().store.delete_card(sent("key", str), sent("revision", str)))}


@routes.post("/undo", defaults={"way": "undo"})
@routes.post("/redo", defaults={"way": "redo"})
def take_back(way: str) -> Json:
    """The change of this `id`, else the latest. With `skip`, it only leaves the history."""
    desk = Desk()
    change = desk.store.history.find(maybe_sent("id", str), redo=way == "redo")
    if maybe_sent("skip", bool):
        desk.store.history.forget(change)
    else:
        with following(desk.project, desk.store, change.after.card_id, change.before.card_id):
            desk.store.take_back(change)
    return {}
