"""Says cards: a choice of some, a pattern that they may fit, or those named before."""

from collections.abc import Sequence
from typing import assert_never

from cardlang.language.filters import kind_of
from cardlang.language.mentions import OTHER, SUBJECT
from cardlang.language.nodes import (
    ALL,
    Among,
    Both,
    Group,
    Is,
    Named,
    Pool,
    Quantity,
    Ref,
    Select,
    Target,
    This,
)
from cardlang.language.rendering import amounts, descriptions
from cardlang.language.rendering.english import listed
from cardlang.language.rendering.voice import Unsayable, Voice, label_of
from cardlang.language.unbound import EACH

ENDS = {"top": "the top", "bottom": "the bottom", "either": "the top or bottom"}
_X = Named("x")
_ONE = Quantity(1, 1)
_IN_BATTLE = {Is("state", "attacking"), Is("state", "attacked")}


def target(voice: Voice, cards: Target, is_object: bool = True) -> str:
    """The cards that a step acts on."""
    said = phrase(voice, cards, is_object)
    voice.latest = label_of(cards)
    return said


def phrase(voice: Voice, cards: Target, is_object: bool = False) -> str:
    if own := voice.wording.phrase(voice, cards, is_object):
        return own
    match cards:
        case This():
            return voice.itself
        case Ref():
            return _recalled(voice, cards, is_object)
        case Select():
            return _selection(voice, cards)
        case Both(parts):
            return listed([phrase(voice, part) for part in parts], "and")
        case _:
            assert_never(cards)


def related(voice: Voice, cards: Target | Group) -> str:
    """A card that something is compared with."""
    if isinstance(cards, Group):
        if cards.zones or not cards.owner:
            return f"any {descriptions.located(voice, [cards], plural=False)}"
        such = voice.wording.terms(voice, [cards], plural=False)
        return f"any {such} {amounts.has(voice, cards.owner)} in play"
    if isinstance(cards, Select) and (said := _definite(voice, cards)):
        return said
    if isinstance(cards, Select) and cards.count == ALL:
        return pattern(voice, cards.among)
    return phrase(voice, cards)


def is_plural(voice: Voice, cards: Target) -> bool:
    match cards:
        case This():
            return False
        case Ref(role, _, label):
            named = voice.selections.get(label)
            return role == "rest" or (named is not None and is_plural(voice, named))
        case Select(count, among):
            most = amounts.unscaled(count.most)
            return most != 1 and not (is_definite(voice, cards) or is_itself(among[0]))
        case Both():
            return True
        case _:
            assert_never(cards)


def is_definite(voice: Voice, cards: Select) -> bool:
    """There is only one such card, so that it needs no number."""
    groups = [pool for pool in cards.among if isinstance(pool, Group)]
    if cards.count != ALL or len(groups) < len(cards.among):
        return False
    return all(
        not group.zones
        and (
            (group.owner and kind_of(group) in voice.wording.unique)
            or (_IN_BATTLE & set(group.filters) and (group.owner or _only_a_fighter(group)))
        )
        for group in groups
    )


def _only_a_fighter(group: Group) -> bool:
    return len(group.filters) == 1 + bool(kind_of(group))


def _definite(voice: Voice, cards: Select) -> str | None:
    groups = [pool for pool in cards.among if isinstance(pool, Group)]
    if is_definite(voice, cards) and (said := descriptions.bare(voice, groups, plural=False)):
        return f"{voice.owner(groups[0].owner) if groups[0].owner else 'the'} {said}"
    return None


def is_itself(pool: Pool) -> bool:
    return isinstance(pool, Group) and pool.filters == (Among(This()),)


def _recalled(voice: Voice, ref: Ref, is_object: bool) -> str:
    if ref.role == "rest":
        return "the rest" if is_object else "the remaining cards"
    if ref.label == EACH:
        return "it"
    plural = is_plural(voice, ref)
    ending, that, it = ("s", "those", "them") if plural else ("", "that", "it")
    nouns = [noun + ending for noun in recalled_nouns(voice, ref)]
    if ref.role != "that":
        return voice.prefer(*(f"the {voice.done(ref.role)} {noun}" for noun in nouns))
    pointing = [f"{that} {noun}" for noun in nouns]
    if ref.label == OTHER:
        return voice.prefer(f"the {nouns[0]} you battled with", *pointing)
    if ref.label == SUBJECT:
        done = [f"the {voice.event_role} {nouns[0]}"] if voice.event_role else []
        kinds = [f"that {kind}" for kind in voice.wording.kinds.values()]
        return voice.prefer(*pointing, it, *done, *kinds)
    selected = [f"the {voice.done('that')} {noun}" for noun in nouns]
    if ref.label in voice.selected or ref.label != voice.latest:
        options = [*selected, *pointing]
    else:
        options = [*pointing, *selected]
    is_near = is_object and voice.adjacent and ref.label == voice.latest and not ref.kind
    return voice.prefer(*([it, *options] if is_near else [*options, it]))


def recalled_nouns(voice: Voice, ref: Ref) -> list[str]:
    """What the cards can be called, the most natural first."""
    names = voice.wording.kinds
    if ref.kind:
        return [" or ".join(names.get(kind, "card") for kind in ref.kind.split("/"))]
    groups = voice.groups(ref)
    kinds = {kind_of(group) for group in groups}
    if len(kinds) > 1 or not (kind := kinds.pop()):
        return ["card"]
    if kind in voice.wording.resources:
        return [f"{names[kind]} card"]
    return ["card", names[kind]] if groups[0].zones else [names[kind], "card"]


def quantity(count: Quantity) -> str:
    least, most = amounts.unscaled(count.least), amounts.unscaled(count.most)
    if least is None:
        return "all"
    if most is None:
        return f"{least} or more" if least else "any number of"
    if isinstance(least, int) and least and most == least + 1:
        return f"{least} or {most}"
    if most == _X:
        return "X" if least == most else "up to X"
    if not isinstance(most, int) or least not in (0, most):
        raise Unsayable(count)
    return str(most) if least == most else f"up to {most}"


def _selection(voice: Voice, cards: Select) -> str:
    groups = [pool for pool in cards.among if isinstance(pool, Group)]
    if len(cards.among) == 1 and (said := _definite(voice, cards)):
        return said
    most = amounts.unscaled(cards.count.most)
    if len(groups) == len(cards.among) and not (isinstance(most, int | None) or most == _X):
        return amounts.worked_out(voice, cards, groups)
    if len(groups) == len(cards.among) and descriptions.in_one_place(groups):
        compact = len(groups) == 1 or voice.prefer(
            not (apart := _is_leader_or_one(voice, cards)), apart
        )
        if compact and (said := voice.wording.selection(voice, cards, groups)):
            return said
    if cards.position:
        first, *others = groups
        piles = [descriptions.area(voice, group.owner, group.zones) for group in others]
        return " or ".join([voice.wording.selection(voice, cards, [first]) or "", *piles])
    options = [_alternative(voice, cards.count, pool) for pool in cards.among]
    if most not in (1, None):  # a second "up to 2" would be a second choice
        options[1:] = [pattern(voice, [pool], plural=True) for pool in cards.among[1:]]
    return " or ".join(options)


def _is_leader_or_one(voice: Voice, cards: Select) -> bool:
    definite = {is_definite(voice, Select(ALL, (pool,))) for pool in cards.among}
    return cards.count == _ONE and len(definite) > 1


def _alternative(voice: Voice, count: Quantity, pool: Pool) -> str:
    if not isinstance(pool, Group):
        return phrase(voice, pool)
    if count == _ONE and (said := _definite(voice, Select(ALL, (pool,)))):
        return said
    return voice.wording.selection(voice, Select(count, (pool,)), [pool]) or ""


def pattern(
    voice: Voice,
    pools: Sequence[Pool],
    plural: bool = False,
    least: int | None = None,
    cards: bool = False,
) -> str:
    """Cards that a rule is about. With `cards`, they are not said to be on the field."""
    groups = [pool for pool in pools if isinstance(pool, Group)] if pools else [Group()]
    together = len(groups) >= len(pools) and descriptions.in_one_place(groups)
    together = together and (len(groups) == 1 or voice.prefer(True, False))
    if together and (
        said := voice.wording.fitting(voice, groups, plural or bool(least), least, cards)
    ):
        return said
    return " or ".join(
        pattern(voice, [pool], plural, least, cards)
        if isinstance(pool, Group)
        else phrase(voice, pool)
        for pool in pools
    )
