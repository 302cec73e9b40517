"""Puts cards on the table, for a new game or for a given position."""

from collections.abc import Sequence
from itertools import groupby
from typing import TypeVar

from cardlang.errors import CardlangError
from cardlang.interpreter.faces import Face
from cardlang.interpreter.game import Game
from cardlang.interpreter.position import Placement
from cardlang.kernel.events import (
    Created,
    Faced,
    Flipped,
    MarkersChanged,
    Moved,
    TurnBegan,
    Turned,
)
from cardlang.rules.gained_keywords import FaceOf, able_to_gain, gainable
from cardlang.rules.settings import GameOptions

G = TypeVar("G", bound=Game)
Pile = tuple[int, str, list[Face]]


def laid_out(kind: type[G], piles: Sequence[Pile], options: GameOptions, face_of: FaceOf) -> G:
    faces = [face for _, _, pile in piles for face in pile]
    if parts := gainable(set(faces)):
        faces = [able_to_gain(face, parts, face_of) for face in faces]
    owners = [player for player, _, pile in piles for _ in pile]
    game = kind(faces, owners, options.seed, options.ask_forced)
    game.rules, game.gainable = options.rules, parts
    for player, zone, pile in piles:
        game.emit(Created(player, zone, len(pile)))
    return game


def in_position(
    kind: type[G], placements: Sequence[Placement], turn: int, options: GameOptions, face_of: FaceOf
) -> G:
    game = laid_out(kind, _piles_of(kind, placements, face_of), options, face_of)
    _put_in_position(game, placements, turn)
    return game


def _piles_of(kind: type[Game], placements: Sequence[Placement], face_of: FaceOf) -> list[Pile]:
    for placed in placements:
        if placed.zone not in kind.zones or placed.owner not in (0, 1):
            raise CardlangError(f'player {placed.owner} has no zone "{placed.zone}"')
    for player in (0, 1):
        if sum((each.owner, each.zone) == (player, "leader") for each in placements) != 1:
            raise CardlangError("each player needs exactly one Leader")
    runs = groupby(placements, key=lambda each: (each.owner, each.zone))
    return [(*pile, [face_of(each.definition) for each in run]) for pile, run in runs]


def _put_in_position(game: Game, placements: Sequence[Placement], turn: int) -> None:
    """Give each card the state that its placement has, in player 0's turn."""
    game.emit(TurnBegan(turn, 0))
    game.first = (turn + 1) % 2
    for uid, placed in enumerate(placements):
        if placed.host is not None:
            game.emit(Moved((uid,), placed.zone, "position", host=placed.host))
        elif placed.zone in game.zones_in_play and placed.zone != "leader":
            stays = not placed.played_this_turn
            game.emit(Moved((uid,), placed.zone, "position", same_object=stays))
        if placed.face_up:
            game.emit(Faced((uid,), face_up=True))
        if placed.flipped:
            game.emit(Flipped(uid))
        if placed.markers:
            game.emit(MarkersChanged(uid, placed.markers))
    game.emit(Turned(tuple(u for u, placed in enumerate(placements) if placed.rested), True))
