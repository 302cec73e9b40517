"""What comes off a cost as it is paid: "the next time you ..., reduce the cost" (20-21)."""

from typing import Any

from cardlang.interpreter.alterations import in_force
from cardlang.interpreter.game import Game
from cardlang.interpreter.happenings import Happening
from cardlang.kernel.machine import Frame
from cardlang.kernel.state import Card
from cardlang.language.nodes import Pay

CLAIMED = "claimed"
"""In `frame.values`: the orbs that came off the skill's cost as it was activated."""
_OF_A_CARD = ("play_cost", "specified")
_ON_CARDS = tuple((aspect, kind) for aspect in _OF_A_CARD for kind in ("play", "use"))


def _on_card(game: Game, seen: Happening, kind: str) -> list[tuple[str, Any, int]]:
    """A Z-Extra is paid for as if it were played, and is said to be activated or placed."""
    kinds = ("play", "use") if kind == "play" and game.faces[seen.card].kind == "extra" else (kind,)
    return [
        (aspect, by, once)
        for aspect in _OF_A_CARD
        for each in kinds
        if (aspect, each) in game.effects()
        for by, once in in_force(game, aspect, each, seen)
    ]


def on_card(game: Game, card: Card, player: int, kind: str) -> list[tuple[str, int | Pay]]:
    """Each change to the `play_cost` or its `specified` part, to `play` or to `use` the card."""
    if game.effects().keys().isdisjoint(_ON_CARDS):
        return []
    seen = Happening(card.uid, player, origin=card.zone, host=card.host)
    return [(aspect, by) for aspect, by, _ in _on_card(game, seen, kind)]


def spend(game: Game, seen: Happening, kind: str) -> None:
    """Those that waited for the next time are over, even if nothing is paid."""
    if game.attachments:
        game.end_modifiers([once for _, _, once in _on_card(game, seen, kind) if once])


def _on_skill(game: Game, card: Card, skills: frozenset[str]) -> list[tuple[Pay, int]]:
    if ("skill_cost", "ability") not in game.effects():
        return []
    return in_force(game, "skill_cost", "ability", Happening(card.uid, card.owner, skills=skills))


def on_skill(game: Game, frame: Frame, skills: frozenset[str]) -> tuple[Pay, ...]:
    if CLAIMED in frame.values:
        claimed: tuple[Pay, ...] = frame.values[CLAIMED]
        return claimed
    return tuple([by for by, _ in _on_skill(game, game.state.cards[frame.source], skills)])


def claim(game: Game, frame: Frame) -> None:
    """An instruction. They are judged before any part of the cost can move the card."""
    found = _on_skill(game, game.state.cards[frame.source], frame.values.get("skills", frozenset()))
    frame.values[CLAIMED] = tuple([by for by, _ in found])
    game.end_modifiers([once for _, once in found if once])
