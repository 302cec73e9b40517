"""Cards that are on the other player's side. The kernel knows only who holds each."""

from dataclasses import replace
from itertools import groupby
from typing import TYPE_CHECKING

from cardlang.kernel.events import Marked, Moved
from cardlang.kernel.machine import Frame
from cardlang.kernel.state import NO_CARD, Card

if TYPE_CHECKING:
    from cardlang.interpreter.game import Game


def owner_of(game: "Game", card: Card) -> int:
    """The player who brought the card to the game."""
    return card.owner ^ (card.uid in game.lent)


def move(game: "Game", moved: Moved) -> None:
    """Without a `holder`, cards go to their owners' areas, unless they go under a card."""

    def new_holder(uid: int) -> int | None:
        card, holder = game.state.cards[uid], moved.holder
        if holder is None and moved.host == NO_CARD:
            holder = owner_of(game, card)
        return None if holder == card.owner else holder

    runs = [(holder, tuple(uids)) for holder, uids in groupby(moved.cards, new_holder)]
    for holder, uids in reversed(runs) if moved.on_top else runs:
        if holder is not None:
            for uid in uids:
                game.emit(Marked(f"lent {uid}", None if uid in game.lent else 1))
            game.contexts = list(game.contexts)  # forks share the list
            for uid in uids:
                game.contexts[uid] = Frame((), holder, uid, "effect")  # its "you" is who holds it
            game.lent ^= frozenset(uids)
        game.emit(replace(moved, cards=uids, holder=holder))
        if holder is not None:
            game.forget_faces()


def seize(game: "Game", card: Card) -> None:
    """It keeps its state and the effects on it, and drops out of any battle."""
    moved = Moved((card.uid,), card.zone, "control", rested=card.rested, same_object=True)
    move(game, replace(moved, holder=1 - card.owner))
    game.left_play(card)
