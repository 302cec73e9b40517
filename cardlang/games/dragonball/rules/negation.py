"""A negated card loses for good the skills that it gains or has gained (9-1-2-2-1, 9-1-5)."""

from cardlang.interpreter.game import Game
from cardlang.interpreter.shapes import GIFT
from cardlang.kernel.state import Modifier


def erase_gained_skills(game: Game) -> None:
    """What a [Permanent] gives is no modifier, and so comes back."""
    table = game.effects()
    erased = [
        each.id
        for each in game.state.modifiers
        if each.aspect in ("keyword", "abilities") and game.state.cards[each.card].era == each.era
        if ("negated", each.card) in table or _is_of_a_negated_sort(game, each)
    ]
    game.end_modifiers(erased)


def _is_of_a_negated_sort(game: Game, gain: Modifier) -> bool:
    if not (negated := set(game.effects().get(("negated skill", gain.card), ()))):
        return False
    if gain.aspect == "keyword":
        return not negated.isdisjoint(("keyword", *game.terms.with_family(str(gain.value))))
    rule, memory = game.attachments[gain.id]
    entries = rule.entries(gain.card, memory.frame, gain.id)
    return all(
        negated & {"keyword", *game.terms.with_family(text.keyword)}
        if text.keyword
        else negated & {"non-keyword", *game.compiler.timings(skill)}
        for (aspect, _), text in entries
        if aspect == GIFT
        for skill in text.abilities
    )
