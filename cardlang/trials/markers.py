"""Gives a step the markers that it removes or moves, and follows those that it puts."""

from typing import TYPE_CHECKING

from cardlang.language import nodes as n
from cardlang.trials.pieces import Piece, Unbuildable, only
from cardlang.trials.sketch import Sketch

if TYPE_CHECKING:
    from cardlang.trials.action_needs import Supplier

MARKED = n.Named("marked")


def supply_markers(supplier: "Supplier", step: n.Mark) -> None:
    finder, sketch, stat = supplier.finder, supplier.sketch, n.marker_stat(step.name)
    is_loss = step.by < 0 if isinstance(step.by, int) else getattr(step.by, "by", 0) < 0
    usual = finder.stager.marked.get(stat)
    also = [only(usual and sketch.choose(usual, None))]
    if step.source:
        giver = supplier.take(step, step.source, also)[0]
        pieces = supplier.take(step, step.cards, also, avoiding=[giver])
    else:
        pieces = supplier.take(step, step.cards, also)
        giver = pieces[0]
    finder.named[n.EACH] = [giver]
    size = step.by.of if isinstance(step.by, n.Scaled) and is_loss else step.by
    keeps_one = step.up_to and is_loss and sketch.choose(False, True)  # and so stays in play
    lot = step.by.per if isinstance(step.by, n.Scaled) and is_loss else 1
    finder.amounts.raise_to(
        size, supplier.any_number + keeps_one if isinstance(size, n.StatOf) else lot, softly=True
    )
    number = abs(finder.amounts.value(step.by)) - keeps_one
    if keeps_one:
        sketch.amount = number
    pieces = pieces[:1] if step.divided else pieces
    for piece in [giver] if step.source else pieces * is_loss:
        if not lose_markers(sketch, piece, stat, number):
            limit = n.Limit(stat, ">=", number)
            if not (
                finder.stager.arrives_with(finder, piece, limit)
                and lose_markers(sketch, piece, stat, number)
            ):
                raise Unbuildable
    for piece in pieces * bool(step.source or not is_loss):
        piece.bonus[stat] = piece.bonus.get(stat, 0) + number
    finder.amounts.known[MARKED] = number * (1 if step.source else len(pieces))


def lose_markers(sketch: Sketch, piece: Piece, stat: str, number: int) -> bool:
    """Returns whether the piece can have so many to lose."""
    if piece.kind in sketch.stager.marked.get(stat, ()):  # with one left over, it stays in play
        piece.losses[stat] = piece.losses.get(stat, 0) + number
    elif not sketch.narrow(piece, [n.Limit(stat, ">=", number)]):
        return False
    piece.bonus[stat] = piece.bonus.get(stat, 0) - number
    return True
