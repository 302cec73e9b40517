"""A table as a page shows it. A card that the viewer cannot see is null, with nothing to follow."""

from collections.abc import Callable, Sequence
from dataclasses import replace

from cardlang.cards import CardDefinition
from cardlang.interpreter.game import Game
from cardlang.interpreter.reasons import Reason, power_reasons
from cardlang.kernel.state import UNDER
from cardlang.printing.faces import Face
from cardlang.records.boards import Effect, Piece, board
from cardlang.records.log import Log
from cardlang.records.recorder import record
from cardlang.records.words import Words, words_of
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
    values, words = log.values_at(at), words_of(log.game)
    seen = {p.uid: p for side in table.piles for pile in side.values() for p in pile if p}

    def cause(reason: Reason) -> str:
        if reason.source is not None:
            return seen[reason.source].name if reason.source in seen else "an effect"
        return {"printed": "printed", **own.causes}.get(reason.kind, "rules and effects")

    def shown(piece: Piece, zone: str) -> Json:
        copied = values[piece.uid].copied
        face, key = pictures(copied or log.cards[piece.uid], piece.flipped and not copied)
        in_play = log.zones[zone].in_play
        card = _as_json(piece if in_play else replace(piece, keywords=()), face, words)
        card |= {"face": key, "stack": [shown(each, UNDER) for each in piece.stack]}
        if log.cards[piece.uid].back and not copied:
            card["otherFace"] = pictures(log.cards[piece.uid], not piece.flipped)[1]
        if face.power is not None:
            parts = [Reason("printed", face.power), Reason("other", piece.power - face.power)]
            if reasons and in_play:
                parts = list(reasons(piece.uid))
            card["why"] = [(r.amount, cause(r)) for r in parts if r.amount or r.kind == "printed"]
        return card

    own_zones = words.own_zones(log.zones)
    zones = ("hand", *own.field, own.resource[0], *own.piles, *own_zones)
    return {
        "turn": table.turn,
        "turnPlayer": table.turn_player,
        "attacker": table.attacker,
        "target": table.target,
        "effects": [_told(effect) for effect in table.effects],
        "tallies": [list(counts.items()) for counts in table.tallies],
        "ownZones": own_zones,
        "sides": [
            {zone: [piece and shown(piece, zone) for piece in side[zone]] for zone in zones}
            for side in table.piles
        ],
    }


def _as_json(piece: Piece, face: Face, words: Words) -> Json:
    states = [
        (piece.rested, "Rested"),
        (piece.hidden, "Hidden"),
        (piece.is_token, "Token"),
        (piece.printed_name, "Copy"),
        (piece.given, words.given.format(piece.given)),
        (piece.stack, f"{len(piece.stack)} under it"),
        (piece.markers, f"Markers: {piece.markers}"),
        *((True, f"{name}: {count}") for name, count in piece.named_markers.items()),
        *((True, keyword) for keyword in piece.keywords),
        (piece.negated, "Negated"),
        (piece.effects or piece.gained, "✦ Affected"),
    ]
    notes = [f"Really {piece.printed_name}"] * bool(piece.printed_name)
    notes += [f'Has gained "{text}"' for text in piece.gained]
    return {
        "uid": piece.uid,
        "name": face.name,
        "colors": face.card.colors,
        "cost": piece.cost if face.cost is not None else None,
        "power": piece.power if face.power is not None else None,
        "why": [],
        "states": [word for holds, word in states if holds],
        "notes": [*notes, *map(_told, piece.effects)],
        "rested": piece.rested,
    }


def _told(effect: Effect) -> str:
    return f"{effect.change} until {effect.until} ({effect.source})"
