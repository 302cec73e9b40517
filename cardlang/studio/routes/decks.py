"""Deck lists, and the cards that they are made of."""

from collections import Counter
from pathlib import Path

from flask import Blueprint, request

from cardlang.formats.atomic_write import save
from cardlang.formats.game_format import game_format
from cardlang.games import registration
from cardlang.studio.decks import text_of
from cardlang.studio.desk import EXAMPLE, Desk, cost_of, studio
from cardlang.studio.history import Clash
from cardlang.studio.official_cards import SUFFIXES, copy_cards
from cardlang.studio.payloads import Json, maybe_sent, sent
from cardlang.studio.project import OFFICIAL_FOLDER
from cardlang.studio.store import digest

routes = Blueprint("decks", __name__)

_MOST_FILES = 50_000  # some sources have one for each printing


@routes.get("/decks")
def decks() -> Json:
    desk = Desk()
    return {
        "decks": [
            {
                "name": name,
                "title": found.title,
                "example": name.startswith(EXAMPLE),
                "text": found.text,
                "revision": digest(found.text.encode()),
                "legal": found.is_legal,
                "ids": [card.id for card in found.counts],
                "leader": found.deck and desk.face_keys(found.deck.leader)[0],
            }
            for name, found in desk.deck_lists().items()
        ]
    }


@routes.get("/pool")
def pool() -> Json:
    desk = Desk()
    return {
        "cards": [
            {
                "name": card.name,
                "values": game_format(desk.game).flat_fields_of(card),
                "colors": card.colors,
                "isLeader": card.category == "leader",
                "face": desk.face_keys(card)[0],
            }
            for card in desk.pool
        ]
    }


@routes.post("/decks/check")
def check() -> Json:
    found = Desk().typed_list(sent("text", str))
    cards = sorted(found.counts, key=lambda c: (c.category != "leader", c.cost, c.name, c.id))
    return {
        "legal": found.is_legal,
        "problems": found.problems,
        "size": sum(copies for card, copies in found.counts.items() if card.category != "leader"),
        "cards": [
            {
                "id": card.id,
                "name": card.name,
                "cost": cost_of(card),
                "colors": card.colors,
                "count": found.counts[card],
                "isLeader": card.category == "leader",
            }
            for card in cards
        ],
    }


@routes.post("/decks/adjust")
def adjust() -> Json:
    desk = Desk()
    card = desk.library.card(sent("id", str))
    return {"text": desk.typed_list(sent("text", str)).adjusted(card, sent("by", int))}


@routes.post("/decks/save")
def save_deck() -> Json:
    desk, text = Desk(), sent("text", str)
    if (name := maybe_sent("name", str)) is None:
        file = desk.project.new_file(desk.store, "decks", sent("title", str), ".txt")
    else:
        file = _unchanged(desk, name, or_now=text)
    save(file, text, overwrite=name is not None)
    return {"file": desk.project.name_of(file)}


@routes.post("/decks/rename")
def rename_deck() -> Json:
    desk = Desk()
    file = _unchanged(desk, sent("name", str))
    return {"file": desk.project.name_of(desk.project.rename(file, sent("title", str)))}


@routes.post("/decks/delete")
def delete_deck() -> Json:
    _unchanged(Desk(), sent("name", str)).unlink()
    return {}


def _unchanged(desk: Desk, name: str, or_now: str | None = None) -> Path:
    """The file of one of the project's lists, if it is as the page last saw it."""
    if file := desk.project.deck_lists(desk.store).get(name):
        text = text_of(file)
        if text == or_now or digest(text.encode()) == sent("revision", str):
            return file
    raise Clash("this list has been changed in its file: nothing was written")


@routes.get("/official")
def official_cards() -> Json:
    project = studio().project
    counts = Counter(registration(card.game).title for card in project.official.values())
    return {"counts": counts, "folder": OFFICIAL_FOLDER, "suffixes": SUFFIXES}


@routes.post("/official")
def load_official_cards() -> Json:
    request.max_form_parts = _MOST_FILES
    request.max_form_memory_size = request.max_content_length
    files = {each.filename or "": each.read() for each in request.files.getlist("files")}
    copied = copy_cards(studio().project, files, replace=request.args.get("replace") == "true")
    return official_cards() | copied._asdict()
