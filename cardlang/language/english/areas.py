"""Builds removal from the game, and other ways to pay for a card."""

from cardlang.language import nodes as n
from cardlang.language.english.events import Arrival
from cardlang.language.english.phrases import ITSELF, Phrase, located
from cardlang.language.english.places import Source
from cardlang.language.english.statements import changing
from cardlang.language.english.terms import Noun
from cardlang.language.english.verbs import move
from cardlang.language.filters import negation
from cardlang.language.parsing import surface as s
from cardlang.language.parsing.registry import Rules

_HAND = Source(((n.Player.YOU, "hand"),))

rule = Rules()
rule.constants(
    for_nothing=(), removed=s.Mention("moved", to=n.Place(n.REMOVED)),
    is_removed_for_good=Arrival("move", to=n.REMOVED, place=n.Place(n.REMOVED)),
    among_removed=Source(((None, n.REMOVED),)),
)  # fmt: skip


def remove(cards: Phrase) -> s.Steps:
    return move(cards, n.Place(n.REMOVED))


def gerund(_ending: str, steps: s.Steps) -> s.Steps:
    return steps


def waived_play(cards: Phrase, cost: s.Steps) -> s.Steps:
    return changing(cards, n.Waive("play", cost))


def waived_use(cards: Phrase, cost: s.Steps) -> s.Steps:
    return changing(cards, n.Waive("use", cost))


def waived_by(cost: s.Steps) -> s.Steps:
    return waived_play(ITSELF, cost)


def waived_for(cost: s.Steps, cards: Phrase) -> s.Steps:
    return waived_play(ITSELF if cards[0].pools == (s.IT,) else cards, cost)


def additional_cost(_noun: Noun, cost: s.Steps) -> s.Steps:
    return changing(located(ITSELF, _HAND), n.Cannot(n.When("play"), cost))


def only_played_if(_noun: Noun, condition: n.Condition) -> s.Steps:
    return (n.If(negation(condition), changing(ITSELF, n.Cannot(n.When("play")))),)
