"""Puts markers on cards and takes them off."""

from collections import Counter
from typing import TYPE_CHECKING

from cardlang.interpreter.happenings import ABOUT, Happening
from cardlang.kernel.events import MarkersChanged
from cardlang.kernel.machine import Frame
from cardlang.kernel.state import Card
from cardlang.language.nodes import marker_in
from cardlang.limits import MOST_MARKERS

if TYPE_CHECKING:
    from cardlang.interpreter.game import Game


def tell_of(frame: Frame, name: str, count: int) -> Frame:
    """Say that what the frame does, it does with so many markers of this name."""
    frame.values[ABOUT] = name, (("marked", count),)
    return frame


def removable(game: "Game", card: Card, name: str) -> Counter[str]:
    """With no name, those of every name, unless the rules give the card nameless ones."""
    if name or card.zone in game.terms.marked:
        return +Counter({name: card.markers_named(name)})
    return Counter(card.all_markers)


def change_markers(game: "Game", card: Card, by: int, frame: Frame, name: str = "") -> None:
    """As far as that can be done."""
    held = card.markers_named(name)
    by = min(max(by, -held), MOST_MARKERS - held)
    if by:
        game.emit(MarkersChanged(card.uid, by, name))
        if game.is_heard(kind := "mark" if by > 0 else "unmark"):
            game.notice_done(kind, [card], tell_of(frame.copy(), name, abs(by)))
    if by < 0 and not name:
        game.lost_markers(card)


def arrive_with(game: "Game", card: Card, played: Happening, frame: Frame, plain: int) -> None:
    """The markers that a card has as it enters play: some `plain` ones, and what effects add."""
    if not (plain or game.marks_arrivals):
        return
    due, spent = {"": plain}, []
    for (aspect, kind), found in game.effects().items():
        if kind == "play" and (name := marker_in(aspect)) is not None:
            for fits, context, by, once in found:
                if fits(game, context, played):
                    due[name] = due.get(name, 0) + by
                    spent += [once] * bool(once)
    game.end_modifiers(spent)
    for name, count in due.items():
        if count > 0 and game.allows(("mark",), card, tell_of(Frame((), card.owner), name, count)):
            change_markers(game, card, count, frame, name)
