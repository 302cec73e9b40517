"""What `play` and `replay` share."""

from collections.abc import Sequence
from typing import TYPE_CHECKING, Any

import click

from cardlang.cards import blanked_in

if TYPE_CHECKING:
    from cardlang.cards import Deck
    from cardlang.records.log import Log

SEATS = {"p1": 0, "p2": 1, "1": 0, "2": 1}


def titles(decks: Sequence["Deck"]) -> list[str]:
    names = [deck.name for deck in decks] or ["", ""]
    return [f"P{seat} ({name})" if name else f"P{seat}" for seat, name in enumerate(names, 1)]


def summary(log: "Log") -> dict[str, Any]:
    outcome = log.outcome
    return {
        "game": log.game,
        "decks": [deck.name for deck in log.decks],
        "blanked": [card.id for card in blanked_in(log.decks)],
        "seed": log.seed,
        "first": log.first,
        "turns": log.state().turn,
        "events": len(log.events),
        "finished": outcome is not None,
        "winner": outcome and outcome.winner,
        "reason": outcome and outcome.reason,
    }


def require_within(option: str, asked: int, most: int, what: str) -> None:
    if asked > most:
        raise click.BadParameter(f"the log has {most} {what}.", param_hint=option)
