"""Builds a sentence with the words after it that narrow it: a cap, or an exception to a ban."""

from dataclasses import replace
from typing import Any

from cardlang.language import nodes as n
from cardlang.language.english.descriptions import Description, is_a, narrowed_groups
from cardlang.language.english.events import player_does
from cardlang.language.filters import all_of, groups_of, without
from cardlang.language.parsing import surface as s
from cardlang.language.problems import Refusal
from cardlang.language.tree import rewrite, walk


def capped(said: s.Sentence, most: int, unit: str | None) -> s.Sentence:
    """The cap is on the one number that a "for every" works out."""
    steps = [step for step in walk(said) if isinstance(step, n.Step | n.Modify)]
    rated = [step for step in steps if _rate_of(step)]
    if len(rated) != 1:
        raise Refusal("misplaced-number", 'a maximum follows one number that has a "for every"')
    (step,), rate = rated, _rate_of(rated[0])
    assert rate
    if unit not in (None, _unit_of(step)):
        raise Refusal("wrong-kind", "the maximum is of something that the sentence does not give")
    size = n.Capped(replace(rate, by=abs(rate.by)), most)
    limited = size if rate.by > 0 else n.Scaled(-1, 1, size)
    return rewrite(said, lambda node: limited if node == rate else node)


def _rate_of(step: Any) -> n.Scaled | None:
    count = getattr(getattr(step, "cards", step), "count", None)
    numbers = (getattr(step, "by", 0), getattr(step, "amount", 0), getattr(count, "most", 0))
    return next((number for number in numbers if isinstance(number, n.Scaled)), None)


def _unit_of(step: object) -> str:
    if isinstance(step, n.Modify):
        return step.stat
    return "damage" if isinstance(step, n.Damage) else "" if isinstance(step, n.Mark) else "card"


def cap_unit(word: str) -> str:
    return word


def excepted(said: s.Sentence, player: n.Player, deeds: s.Events) -> s.Sentence:
    allowed, *others = player_does(player, deeds)
    bans = [
        ban
        for ban in walk(said)
        if isinstance(ban, n.Forbid)
        and ban.event.happens == allowed.happens
        and player in (ban.event.player, s.THEY)
    ]
    if others or len(bans) != 1 or allowed != n.When(allowed.happens, allowed.subject, player):
        raise Refusal("no-effect", '"can still" follows one ban, and names cards that it spares')
    spared = is_a(Description(tuple(groups_of(allowed.subject))))
    banned = tuple(groups_of(bans[0].event.subject)) or (n.Group(None, (s.UNSAID,)),)
    telling = [item for item in getattr(spared, "filters", (spared,)) if item not in walk(banned)]
    narrower = narrowed_groups(banned, without(all_of(*telling)))
    event = replace(bans[0].event, subject=narrower)
    return rewrite(said, lambda node: replace(node, event=event) if node == bans[0] else node)
