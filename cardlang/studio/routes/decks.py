"""Deck lists, and simulations of them."""

from pathlib import Path

from flask import Blueprint, Response, abort

from cardlang.errors import CardlangError
from cardlang.formats.atomic_write import save
from cardlang.formats.game_format import game_format
from cardlang.playtest.reports import html_page
from cardlang.studio.decks import text_of
from cardlang.studio.desk import EXAMPLE, Desk, cost_of, studio
from cardlang.studio.history import Clash
from cardlang.studio.payloads import Json, built_in, maybe_sent, sent
from cardlang.studio.simulations import SimulationRun
from cardlang.studio.store import digest

routes = Blueprint("decks", __name__)

_MOST_GAMES = 1_000_000
_REPORT_POLICY = "default-src 'none'; style-src 'unsafe-inline'; frame-ancestors 'self'; sandbox"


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
        known = desk.project.deck_lists(desk.store).get(name)
        if known is None or not (
            text_of(known) == text or _revision(known) == sent("revision", str)
        ):
            raise Clash("this list has been changed in its file: nothing was written")
        file = known
    save(file, text, overwrite=name is not None)
    return {"file": desk.project.name_of(file)}


def _revision(file: Path) -> str:
    return digest(text_of(file).encode())


@routes.post("/simulations")
def simulate() -> Json:
    desk, games, bot = Desk(), sent("games", int), built_in(sent("bot", str))
    if not 1 <= games <= _MOST_GAMES:
        raise CardlangError(f"play from 1 to {_MOST_GAMES:,} games")
    own = desk.typed_list(sent("text", str), sent("title", str))
    opponent = desk.named_list(name) if (name := maybe_sent("opponent", str)) else own
    if typed := maybe_sent("opponentText", str):
        opponent = desk.typed_list(typed, opponent.title)
    drafts = maybe_sent("drafts", dict) or {}
    both = [desk.with_drafts(each.legal_deck(), drafts) for each in (own, opponent)]
    for earlier in studio().simulations.values():
        earlier.cancel.set()
    return {"id": studio().simulations.add(SimulationRun(both, games, bot, desk.rules))}


@routes.get("/simulations/<key>")
def progress(key: str) -> Json:
    return studio().simulations.get(key).as_json()


@routes.post("/simulations/<key>/cancel")
def cancel(key: str) -> Json:
    studio().simulations.get(key).cancel.set()
    return {}


@routes.get("/simulations/<key>/report")
def report(key: str) -> Response:
    result = studio().simulations.get(key).result or abort(404, "the games are still being played")
    return Response(html_page(result), headers={"Content-Security-Policy": _REPORT_POLICY})
