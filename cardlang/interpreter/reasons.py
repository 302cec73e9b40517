"""Why a card has the power that it has."""

from typing import Literal, NamedTuple

from cardlang.interpreter.durations import is_waiting
from cardlang.interpreter.effects import at_work
from cardlang.interpreter.game import Game


class Reason(NamedTuple):
    kind: Literal["printed", "rules", "effect", "other", "battle"]
    """`rules` is what the game itself adds; `other` is a base or a value that an effect has set;
    `battle` is what other cards add while it fights."""
    amount: int
    source: int | None = None
    """The card whose effect it is."""


def power_reasons(game: Game, uid: int) -> list[Reason]:
    """Amounts that add up to the card's current power, the printed one first."""
    card = game.state.cards[uid]
    power = game.stat(card, "power")
    reasons = [Reason("printed", game.faces[uid].power), Reason("rules", game.bonus(card, "power"))]
    for modifier in game.state.modifiers:
        is_on_it = (modifier.aspect, modifier.card, modifier.era) == ("power", uid, card.era)
        if is_on_it and not is_waiting(game.state, modifier):
            amount = modifier.value if isinstance(modifier.value, int) else 0
            reasons.append(Reason("effect", amount, modifier.source))
    for static, source in at_work(game):
        entries = [] if game.is_off(static, source) else static.entries(game, source)
        given = [amount for key, amount in entries if key == ("power", uid)]
        reasons += [Reason("effect", amount, source) for amount in given]
    reasons.append(Reason("other", power - sum(reason.amount for reason in reasons)))
    reasons.append(Reason("battle", game.shown_power(card) - power))
    return [reason for reason in reasons if reason.amount or reason.kind == "printed"]
