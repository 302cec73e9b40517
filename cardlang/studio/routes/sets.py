"""Making and naming sets, and defining their zones, keywords and tokens."""

from pathlib import PurePath

from flask import Blueprint, abort, request

from cardlang.authoring.set_edits import rename_set
from cardlang.authoring.word_edits import add_word, remove_word, update_word
from cardlang.errors import CardlangError
from cardlang.formats.diagnostics import quoted
from cardlang.formats.entries import Entry, Word
from cardlang.formats.game_format import game_format
from cardlang.formats.own_words import word_key
from cardlang.formats.playability import check_word
from cardlang.games import GAMES, registration
from cardlang.language.parsing.tokens import name_key, split_signature
from cardlang.studio.desk import Desk, studio
from cardlang.studio.forms import as_written, changes, tidied, word_values
from cardlang.studio.history import Clash, named
from cardlang.studio.new_sets import empty_set, set_from_sheet
from cardlang.studio.payloads import Json, maybe_sent, sent
from cardlang.studio.store import Contents

routes = Blueprint("sets", __name__)


@routes.get("/sets")
def beginnings() -> Json:
    project = studio().project
    return {
        "games": [(game, registration(game).title) for game in GAMES],
        "folder": str(project.root),
        "name": project.awaited.stem if project.awaited else "",
        "hasSets": bool(project.sets),
    }


@routes.post("/sets")
def new_set() -> Json:
    name, game = _name(sent("name", str)), sent("game", str)
    if game not in GAMES:
        abort(400, f"{quoted(game)} is not a game: use {' or '.join(GAMES)}")
    return {"set": studio().project.add_set(name, empty_set(game, name))}


@routes.post("/sets/import")
def import_sheet() -> Json:
    file = PurePath(request.args.get("file", "sheet"))
    name = request.args.get("name", "").strip() or file.stem
    text, left_out = set_from_sheet(file.name, request.get_data(), name)
    return {"set": studio().project.add_set(name, text), "leftOut": left_out}


@routes.post("/set/rename")
def rename() -> Json:
    name = _name(sent("name", str))
    change = Desk().store.change_header(f"rename to {name}", lambda text, _: rename_set(text, name))
    return {"change": named(change)}


@routes.get("/words")
def words() -> Json:
    desk = Desk()
    return {
        "tokenCategories": game_format(desk.game).token_categories,
        "words": [
            {
                "kind": word.word,
                "values": word_values(word),
                "problems": [
                    {"severity": found.severity, "message": found.message, "hint": found.hint}
                    for found in word.diagnostics + check_word(word)
                ],
            }
            for word in desk.contents.library.words
        ],
    }


@routes.post("/words/<any(zone, keyword, token):kind>")
def change_word(kind: str) -> Json:
    """From the values that it `was` shown with, if it is not new, to `values`, if it is to stay."""
    desk, word = Desk(), Word(kind)
    was, typed = maybe_sent("was", dict), maybe_sent("values", dict)
    values = tidied(desk.game, typed or {})
    name = _name(str((was or {} if typed is None else values).get("name", "")))

    def edit(text: str, now: Contents) -> str:
        own = [each for each in now.library.words if each.word is word]
        old = next((each for each in own if word_values(each) == was), None)
        if was is not None and old is None:
            raise Clash(f"this {word} has been changed in the file: nothing was written")
        if old and typed is None:
            return remove_word(text, word, old.name)
        _require_free(name, [each for each in now.library.words if each is not old])
        if old:
            return update_word(text, word, old.name, changes(now.game, word_values(old), values))
        return add_word(text, word, as_written(now.game, values))

    verb = "add" if was is None else "delete" if typed is None else "edit"
    return {"change": named(desk.store.change_header(f"{verb} {name}", edit))}


def _name(typed: str) -> str:
    if not typed.strip():
        raise CardlangError("give it a name")
    return " ".join(typed.split())


def _require_free(name: str, others: list[Entry]) -> None:
    for other in others:
        if word_key(other) in (name_key(name), name_key(split_signature(name)[0])):
            raise CardlangError(f"the set already has a {other.word} called {quoted(other.name)}")
