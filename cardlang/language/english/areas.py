"""Builds removal from the game, and other ways to pay for a card."""

from cardlang.language import nodes as n
from cardlang.language.english.descriptions import PLACELESS
from cardlang.language.english.events import Arrival
from cardlang.language.english.phrases import ITSELF, ONE, Phrase, located
from cardlang.language.english.places import Source
from cardlang.language.english.sentences import finished
from cardlang.language.english.statements import changing
from cardlang.language.english.terms import Noun
from cardlang.language.english.verbs import move
from cardlang.language.filters import kind_of, negation
from cardlang.language.parsing import surface as s
from cardlang.language.parsing.registry import Rules
from cardlang.language.problems import OtherParse, Refusal
from cardlang.language.tree import rewrite, walk

_HAND = Source(((n.Player.YOU, "hand"),))

rule = Rules()
rule.constants(
    for_nothing=(), removed=s.Mention("moved", to=n.Place(n.REMOVED)),
    is_removed_for_good=Arrival("move", to=n.REMOVED, place=n.Place(n.REMOVED)),
    among_removed=Source(((None, n.REMOVED),)),
)  # fmt: skip


def remove(cards: Phrase) -> s.Steps:
    return move(cards, n.Place(n.REMOVED))


def gerund(_ending: str, steps: s.Steps, until: n.Moment | None = None) -> s.Steps:
    return finished(s.Clause(steps), (until,)).steps


def waived_play(cards: Phrase, cost: s.Steps) -> s.Steps:
    return changing(cards, n.Waive("play", cost))


def waived_use(cards: Phrase, cost: s.Steps) -> s.Steps:
    return changing(cards, n.Waive("use", cost))


def waived_by(cost: s.Steps) -> s.Steps:
    return waived_play(ITSELF, cost)


def waived_for(cost: s.Steps, cards: Phrase) -> s.Steps:
    return waived_after_all(cards, cost)


def waived_after_all(cards: Phrase, cost: s.Steps) -> s.Steps:
    """After "this card's cost", "it" is this card."""
    itself = rewrite(cards, lambda node: n.This() if node == s.IT else node)
    return waived_play(ITSELF if cards[0].pools == (s.IT,) else itself, cost)


def additional_cost(_noun: Noun, cost: s.Steps) -> s.Steps:
    return changing(located(ITSELF, _HAND), n.Cannot(n.When("play"), cost))


def only_played_if(_noun: Noun, condition: n.Condition) -> s.Steps:
    return (n.If(negation(condition), changing(ITSELF, n.Cannot(n.When("play")))),)


def leave_to_play(cards: Phrase) -> s.Steps:
    (part, *more), piles = cards, [getattr(pool, "zones", ()) for pool in cards[0].pools]
    is_itself = n.Among(n.This()) in walk(part)
    if more or any(zones in (*PLACELESS, ("hand",)) for zones in piles):
        raise OtherParse("these cards are not in a pile")
    if not (is_itself or (part.plural and not part.count)):
        raise OtherParse("these cards are counted")
    if not (is_itself or all(isinstance(pool, n.Group) and kind_of(pool) for pool in part.pools)):
        raise Refusal("missing-noun", "say which kind of card can be played from there")
    return (s.LeaveToPlay(n.Select(part.count or ONE, part.pools)),)
