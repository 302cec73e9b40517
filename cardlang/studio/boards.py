"""A table as a page shows it. A card that the viewer cannot see is null, with nothing to follow."""

from collections.abc import Callable, Sequence
from dataclasses import replace

from cardlang.cards import CardDefinition
from cardlang.interpreter.game import Game
from cardlang.interpreter.reasons import Reason, power_reasons
from cardlang.printing.faces import Face
from cardlang.records.boards import Effect, Piece, board
from cardlang.records.log import Log
from cardlang.records.recorder import record
from cardlang.studio.furniture import furniture
from cardlang.studio.payloads import Json

Pictures = Callable[[CardDefinition, bool], tuple[Face, str]]
"""Given a card and whether it is flipped: the face that shows, and the key of its drawing."""


def live_board(game: Game, viewer: int | None, names: Sequence[str], pictures: Pictures) -> Json:
    """A `viewer` of None sees every card."""
    log = record(game, start=len(game.events))
    return logged_board(log, None, viewer, names, pictures, lambda uid: power_reasons(game, uid))


def logged_board(
    log: Log,
    at: int | None,
    viewer: int | None,
    names: Sequence[str],
    pictures: Pictures,
    reasons: Callable[[int], Sequence[Reason]] | None = None,
) -> Json:
    """After the first `at` events. A log has each card's power, but not the `reasons` for it."""
    table, own = board(log, at, viewer, names), furniture(log.game)
    seen = {p.uid: p for side in table.piles for pile in side.values() for p in pile if p}

    def cause(reason: Reason) -> str:
        if reason.source is not None:
            return seen[reason.source].name if reason.source in seen else "an effect"
        return {"printed": "printed", **own.causes}.get(reason.kind, "rules and effects")

    def shown(piece: Piece, zone: str) -> Json:
        face, key = pictures(log.cards[piece.uid], piece.flipped)
        in_play = log.zones[zone].in_play
        card = _as_json(piece if in_play else replace(piece, keywords=()), face) | {"face": key}
        if face.power is not None:
            parts = [Reason("printed", face.power), Reason("other", piece.power - face.power)]
            if reasons and in_play:
                parts = list(reasons(piece.uid))
            card["why"] = [(r.amount, cause(r)) for r in parts if r.amount or r.kind == "printed"]
        return card

    zones = ("hand", *own.field, own.resource[0], *own.piles)
    return {
        "turn": table.turn,
        "turnPlayer": table.turn_player,
        "attacker": table.attacker,
        "target": table.target,
        "effects": [_told(effect) for effect in table.effects],
        "tallies": [list(counts.items()) for counts in table.tallies],
        "sides": [
            {zone: [piece and shown(piece, zone) for piece in side[zone]] for zone in zones}
            for side in table.piles
        ],
    }


def _as_json(piece: Piece, face: Face) -> Json:
    return {
        "uid": piece.uid,
        "name": face.name,
        "colors": face.card.colors,
        "cost": piece.cost if face.cost is not None else None,
        "power": piece.power if face.power is not None else None,
        "why": [],
        "effects": [_told(effect) for effect in piece.effects],
        "keywords": [*piece.keywords, *["Negated"] * piece.negated],
        "rested": piece.rested,
        "under": piece.under,
        "markers": piece.markers,
    }


def _told(effect: Effect) -> str:
    return f"{effect.change} {effect.until} ({effect.source})"
