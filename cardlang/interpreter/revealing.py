"""Shows cards, and proves that a hidden card is of the kind that was searched for (11-2-1)."""

from collections.abc import Callable, Sequence
from typing import TYPE_CHECKING

from cardlang.interpreter.choices import CHOSEN, SHOWN, narrows
from cardlang.kernel.events import Shown
from cardlang.kernel.machine import Frame, Instruction
from cardlang.kernel.state import BOTH_PLAYERS, Card
from cardlang.language import nodes as n
from cardlang.language.tree import walk

if TYPE_CHECKING:
    from cardlang.interpreter.game import Game

SOUGHT = "sought"
"""In `frame.values`: the cards that were last chosen for being of some sort."""


def is_searched_for(target: n.Target) -> bool:
    pools = (pool for node in walk(target) if isinstance(node, n.Select) for pool in node.among)
    return any(map(narrows, pools))


def reveal(game: "Game", frame: Frame, cards: Sequence[Card], to: int) -> None:
    if cards:
        uids = tuple([card.uid for card in cards])
        game.emit(Shown(uids, to))
        held = [card.uid for card in cards if game.state.audience(card.zone, card.owner)]
        frame.cards[SHOWN] = frame.cards.get(SHOWN, ()) + tuple(held)


def taken_freely_from(target: n.Target) -> set[str]:
    """The places from which any card would do, beside those in which it has to be of some kind."""
    groups = [node for node in walk(target) if isinstance(node, n.Group)]
    asked = {zone for group in groups if narrows(group) for zone in group.zones}
    return {zone for group in groups for zone in group.zones} - asked if asked else set()


def proving(target: n.Target) -> Instruction:
    """A hidden card that had to be of some kind is revealed."""
    free = taken_freely_from(target)

    def prove(game: "Game", frame: Frame) -> None:
        _reveal_chosen(game, frame, lambda card: card.zone not in free)

    return prove


def prove_sought(game: "Game", frame: Frame) -> None:
    """Likewise for one that an earlier step has chosen."""
    _reveal_chosen(game, frame, lambda card: card.uid in frame.values.get(SOUGHT, ()))


def _reveal_chosen(game: "Game", frame: Frame, is_due: Callable[[Card], bool]) -> None:
    chosen = [game.state.cards[uid] for uid in frame.cards[CHOSEN]]
    hidden = [card for card in chosen if card.known != BOTH_PLAYERS]
    reveal(game, frame, list(filter(is_due, hidden)), BOTH_PLAYERS)
