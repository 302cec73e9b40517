"""Puts cards on the table, for a new game or for a given position."""

from collections.abc import Sequence
from dataclasses import dataclass
from itertools import groupby
from typing import TypeVar

from cardlang.cards import CardDefinition
from cardlang.errors import CardlangError
from cardlang.interpreter.faces import Face
from cardlang.interpreter.game import Game
from cardlang.kernel import events as e
from cardlang.language.nodes import marker_name
from cardlang.rules.settings import GameOptions


@dataclass(frozen=True, slots=True)
class Placement:
    """One card on the table. Within a pile, earlier placements lie nearer the top."""

    definition: CardDefinition
    owner: int
    zone: str
    rested: bool = False
    face_up: bool = False
    played_this_turn: bool = False
    host: int | None = None
    """The index of the placement that this card lies under."""
    flipped: bool = False
    markers: int = 0
    named_markers: tuple[tuple[str, int], ...] = ()
    token: bool = False
    hidden: bool = False
    tallies: tuple[tuple[str, int], ...] = ()
    """What its player has that is no card, such as energy markers. A Leader carries them."""


G = TypeVar("G", bound=Game)
Pile = tuple[int, str, list[Face]]


def laid_out(kind: type[G], piles: Sequence[Pile], options: GameOptions) -> G:
    faces = [face for _, _, pile in piles for face in pile]
    owners = [player for player, _, pile in piles for _ in pile]
    game = kind(faces, owners, options.seed, options.ask_forced, options.zones)
    game.rules = options.rules
    for player, zone, pile in piles:
        if zone not in game.zones or player not in (0, 1):
            raise CardlangError(f'player {player} has no zone "{zone}"')
        game.emit(e.Created(player, zone, len(pile)))
    return game


def in_position(
    kind: type[G], placements: Sequence[Placement], turn: int, options: GameOptions
) -> G:
    """Each card has the state that its placement gives it, in player 0's turn."""
    for player in (0, 1):
        if sum((each.owner, each.zone) == (player, "leader") for each in placements) != 1:
            raise CardlangError("each player needs exactly one Leader")
    runs = groupby(placements, key=lambda each: (each.owner, each.zone))
    piles = [(*pile, [_face(kind, each) for each in run]) for pile, run in runs]
    game = laid_out(kind, piles, options)
    game.emit(e.TurnBegan(turn, 0))
    game.first = (turn + 1) % 2
    for uid, placed in enumerate(placements):
        if placed.host is not None:
            game.emit(e.Moved((uid,), placed.zone, "position", host=placed.host))
        elif placed.zone in game.zones_in_play and placed.zone != "leader":
            stays = not placed.played_this_turn
            game.emit(e.Moved((uid,), placed.zone, "position", same_object=stays))
        if placed.face_up:
            game.emit(e.Faced((uid,), face_up=True))
        if placed.flipped:
            game.emit(e.Flipped(uid))
        for name, count in placed.tallies:
            game.emit(e.Marked(f"{name} {placed.owner}", count))
        if placed.hidden:
            game.emit(e.Hidden((uid,), True))
        for name, count in (("", placed.markers), *placed.named_markers):
            if count:
                game.emit(e.MarkersChanged(uid, count, marker_name(name)))
    game.emit(e.Turned(tuple(u for u, placed in enumerate(placements) if placed.rested), True))
    game.show_sides(
        [uid for uid, placed in enumerate(placements) if placed.flipped or placed.hidden]
    )
    return game


def _face(kind: type[Game], placed: Placement) -> Face:
    card = placed.definition
    if placed.flipped and card.back is None:
        raise CardlangError(f"{card.name} has no back, so it cannot be flipped")
    if placed.token and placed.zone not in kind.terms.in_play:
        raise CardlangError(f"{card.name} is a token, so it can only be in play")
    return kind.compiler.front(card, True) if placed.token else kind.compiler.front(card)
