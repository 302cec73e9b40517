"""Builds what one skill says of how another is used: where from, when, and with which cards."""

from dataclasses import replace
from itertools import takewhile
from typing import Any, NamedTuple

from cardlang.games.dragonball.language.cards import with_both_timings
from cardlang.games.dragonball.language.notation import SKILLS, Skill, colored_names
from cardlang.games.dragonball.language.skills import skill_tag
from cardlang.language import nodes as n
from cardlang.language.english.descriptions import (
    PLACELESS,
    Description,
    placeless,
    with_owner,
)
from cardlang.language.english.events import card_does
from cardlang.language.english.phrases import (
    ITSELF,
    ONE,
    Part,
    Phrase,
    as_pattern,
    as_target,
    located,
    narrowed,
)
from cardlang.language.english.places import Source
from cardlang.language.english.sentences import Tails, finished
from cardlang.language.english.statements import (
    Predicate,
    SkillsOn,
    cards_of,
    changing,
    predicate_of,
)
from cardlang.language.filters import canonical, groups_of, kind_of
from cardlang.language.parsing.registry import Rules
from cardlang.language.parsing.surface import (
    OTHER_THAN_NAMED,
    SIDES,
    UNSAID,
    Clause,
    Events,
    Mention,
    Steps,
    Subject,
)
from cardlang.language.parsing.tokens import Token
from cardlang.language.problems import OtherParse, Refusal
from cardlang.language.tree import rewrite

_CHOOSING = frozenset({
    "Evolve", "EX-Evolve", "Xeno-Evolve", "Union", "Union-Fusion", "Union-Potara", "Z-Stack",
    "Overlord", "Successor", "Swap",
})  # fmt: skip
_SPENDING = ("Union", "Union-Fusion", "Successor")
_STACKING = ("Evolve", "EX-Evolve")

rule = Rules()
rule.constants(
    as_in_hand=True, its_keywords=n.StatOf("keywords", Mention("each")),
    cannot_activate_keywords=predicate_of(n.Cannot(n.When("ability", timing="keyword"))),
)  # fmt: skip


def each_such(cards: Phrase) -> Phrase:
    """ "A red card's skill" is that of every red card."""
    is_described = all(isinstance(pool, n.Group) for part in cards for pool in part.pools)
    return (Part(as_pattern(cards), n.ALL),) if is_described else cards


def _is_placed(cards: Phrase) -> bool:
    return all(getattr(pool, "zones", ()) not in PLACELESS for pool in as_pattern(cards))


# Areas and timings


def lend_area(tokens: list[Token], skills: SkillsOn, as_in_hand: bool | None) -> Steps:
    names = colored_names(tokens)
    is_own = skills[0] == ITSELF
    named = tuple(name if is_own else names.get(name, name) for name in skills[1])
    return lend_area_from((skills[0], named), None, as_in_hand)


def lend_area_from(skills: SkillsOn, where: Source | None, as_in_hand: bool | None) -> Steps:
    cards = located(cards_of(skills), where) if where else cards_of(skills)
    if not (as_in_hand or _is_placed(cards)):
        raise OtherParse("the skill is used at once")
    return changing(each_such(cards), *map(n.Lend, skills[1]))


def lend_for(cards: Phrase, cost: Steps) -> Steps:
    return changing(each_such(cards), n.Lend("use", cost=cost))


def lend_timing(skills: SkillsOn, timing: str) -> Steps:
    if timing not in ("activate_main", "activate_battle"):
        raise Refusal("wrong-timing", "only the timing of an [Activate] skill can be lent")
    return changing(each_such(cards_of(skills)), *(n.Lend(name, timing) for name in skills[1]))


# Further cards to choose


class Choosing(NamedTuple):
    skills: SkillsOn
    sort: tuple[n.Filter, ...] = ()
    """What the words say of the cards that are chosen."""


class Aftermath(NamedTuple):
    to: str = ""
    arrives_active: bool = False
    origins: tuple[Source, ...] = ()


rule.constants(then_active=Aftermath(arrives_active=True))


def _sort_of(groups: tuple[n.Pool, ...]) -> tuple[n.Filter, ...]:
    first, *others = groups
    if others or not isinstance(first, n.Group) or first.owner or first.zones not in PLACELESS:
        raise Refusal("unclear-list", "name one sort of card here")
    return first.filters


def choosing_for(_ending: str, cards: Description, skills: SkillsOn) -> Choosing:
    return Choosing(skills, _sort_of(placeless(cards)))


def using_to_choose(skills: SkillsOn, cards: Phrase | None) -> Choosing:
    return Choosing(skills, _sort_of(as_pattern(cards)) if cards else ())


def then_moved(early: Source | None, to: n.Place, late: Source | None) -> Aftermath:
    if to.zone not in ("drop", "warp") or to.owner is n.Player.OPPONENT:
        raise Refusal("wrong-place", "the cards that a keyword spends go to the Drop or the Warp")
    return Aftermath(to.zone, origins=tuple(filter(None, (early, late))))


def widen(cards: Phrase, choosing: Choosing, after: Aftermath | None) -> Steps:
    (part, *more), (name, *others), after = cards, choosing.skills[1], after or Aftermath()
    if others or name not in _CHOOSING:
        raise Refusal("wrong-kind", "name one keyword skill that calls for cards")
    groups = groups_of(part.pools)
    if more or part.position or len(groups) < len(part.pools):
        raise Refusal("unclear-card", "describe the cards that can be chosen")
    zones = {zone for group in groups for zone in group.zones}
    if zones & {"deck", "life"}:
        raise Refusal("wrong-place", "a keyword skill does not search for its cards")
    if any({zone for _, zone in origin.piles} != zones for origin in after.origins):
        raise Refusal("two-places", "this names two places for the same cards")
    if (after.to and name not in _SPENDING) or (after.arrives_active and name not in _STACKING):
        raise Refusal("wrong-kind", f"[{name}] does not do that with its cards")
    count = part.count or n.ALL
    if count.least or (count.most is not None and name != "Z-Stack"):
        raise Refusal("misplaced-number", f"[{name}] says how many cards are chosen")
    assert isinstance(count.most, int | None)
    among = tuple(replace(g, filters=canonical((*g.filters, *choosing.sort))) for g in groups)
    if name != "Z-Stack" and any(kind_of(group) not in ("", "battle") for group in among):
        raise Refusal("wrong-kind", f"[{name}] calls for Battle Cards")
    change = n.Widen(name, among, count.most, after.to, after.arrives_active)
    return changing(each_such(cards_of(choosing.skills)), change)


def widen_inverted(choosing: Choosing, cards: Phrase, after: Aftermath | None) -> Steps:
    return widen(cards, choosing, after)


# Keyword skills with their parts


def gains_skill(skill: Skill) -> Predicate:
    keyword = skill_tag(skill).keyword
    assert keyword is not None
    if SKILLS[skill.name].cards or SKILLS[skill.name].effect:
        raise Refusal("keyword-parts", f"[{skill.name}] is gained with all of its parts")
    return predicate_of(n.Acquire((keyword,)))


def gains_one_keyword(number: int, cards: n.Target) -> Predicate:
    if number != 1 or getattr(cards, "count", ONE).most != 1:
        raise Refusal("misplaced-number", "one keyword skill of one card is chosen at a time")
    return predicate_of(n.Borrow(cards, "one keyword"))


def keyword_choice(count: n.Quantity, cards: Phrase) -> tuple[n.Target, bool]:
    """The card, and whether the player can still decline once it is known."""
    (part, *more), is_named = cards, not isinstance(cards[0].pools[0], n.Group)
    if count.most != 1 or more or (part.count and part.count.most != 1):
        raise Refusal("misplaced-number", "one keyword skill of one card is chosen at a time")
    return as_target(
        (part if is_named else replace(part, count=count),)
    ), is_named and not count.least


def gains_chosen_keyword(choice: tuple[n.Target, bool], cards: Phrase, tails: Tails) -> Clause:
    model, is_optional = choice
    steps = changing(cards, n.Borrow(model, "one keyword"))
    subject = Subject(n.Player.YOU) if is_optional else None
    return finished(Clause(steps, subject, optional=is_optional), tails)


# Activating a card's skill


def skill_timings(*timings: str) -> str:
    return "activate" if timings == ("activate_main", "activate_battle") else "/".join(timings)


def use_skill(*parts: Any) -> Steps:
    *number, cards, timing = parts
    if number not in ([], [1]):
        raise Refusal("misplaced-number", "one skill of a card is activated at a time")
    return (n.Use(as_target(cards), timing),)


def use_skill_of(tokens: list[Token], *parts: Any) -> Steps:
    *number, timing, cards = parts
    named = takewhile(lambda token: token.kind not in ("of", "on"), tokens)
    if timing == "activate" and sum(token.kind == "TIMING" for token in named) > 1:
        cards = narrowed(cards, with_both_timings("activate_main", "activate_battle"))
    return use_skill(*number, cards, timing)


# What a skill keeps from being done


def cannot_evolve(cards: Phrase, *parts: Any) -> Steps:
    *skill, new = parts
    if skill not in ([], [Skill("Evolve")]):
        raise Refusal("wrong-kind", "only [Evolve] turns a card into another")
    others = (n.Group(None, (UNSAID,), (OTHER_THAN_NAMED,)),)
    into = () if as_pattern(new) == others else as_pattern(new)
    evolving = n.Cause("effect", skill="Evolve")
    return (n.Forbid(n.When("play", into, other=as_pattern(cards), cause=evolving)),)


def covers(cards: Phrase, hosts: Phrase) -> Events:
    return card_does(cards, (n.When("play", other=as_pattern(hosts)),))


def energy_limit(player: n.Player, most: int) -> Steps:
    if player not in SIDES:
        raise Refusal("unclear-player", 'write "you" or "your opponent"')
    is_full = n.Compare(n.Count((n.Group(player, ("energy",)),)), ">=", most)
    placing = n.When("move", (n.Group(player, (UNSAID,)),), player, to="energy")
    return (n.If(is_full, (n.Forbid(placing),)),)


def widen_as(choosing: Choosing, uses: n.Uses, cards: Phrase, color: str) -> Steps:
    if choosing.skills[1] != ("Successor",) or color not in ("green", "yellow"):
        raise Refusal("wrong-kind", "only [Successor] asks no more than green or yellow of a card")

    def treated(node: Any) -> Any:
        return replace(node, color=color, uses=uses) if isinstance(node, n.Widen) else node

    return rewrite(widen(cards, choosing, None), treated)


# Limits of the rules that a skill lifts


def twice_with_markers(cards: Phrase) -> Steps:
    return changing(cards, n.Can("use_markers_twice"))


def several_extras(cards: Description) -> Steps:
    if any(kind_of(group) != "extra" for group in cards.groups):
        raise OtherParse("these cards are placed at once")
    yours = Part(with_owner(placeless(cards), n.Player.YOU), n.ALL)
    return changing((yours,), n.Can("share_area", cards.groups))
